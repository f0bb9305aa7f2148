#include "core/io/experiment/table_latex.h"

#include <QHash>
#include <QString>
#include <algorithm>
#include <span>

#include <fmt/format.h>

namespace loupe {
namespace {

/// LaTeX stops at a letter that it has no glyph for, so those outside its Latin range are looked up or spelt out.
std::string escapeLatex(const std::string& text) {
  static const QHash<char32_t, QString> commands = {{U'\\', R"(\textbackslash{})"},
                                                    {U'~', R"(\textasciitilde{})"},
                                                    {U'^', R"(\textasciicircum{})"},
                                                    {U'<', R"(\textless{})"},
                                                    {U'>', R"(\textgreater{})"},
                                                    {U'|', R"(\textbar{})"},
                                                    {U'[', "{[}"},
                                                    {U']', "{]}"},
                                                    {U'*', "{*}"},
                                                    {U'−', "$-$"},
                                                    {U'–', "--"},
                                                    {U'—', "---"},
                                                    {U'’', "'"},
                                                    {U'†', R"(\dag{})"},
                                                    {U'α', R"($\alpha$)"},
                                                    {U'ε', R"($\varepsilon$)"},
                                                    {U'♯', R"($\sharp$)"}};
  QString escaped;
  for (const char32_t letter : QString::fromStdString(text).normalized(QString::NormalizationForm_C).toUcs4()) {
    if (commands.contains(letter)) {
      escaped += commands[letter];
    } else if (QChar::category(letter) == QChar::Other_Control) {
      escaped += ' ';
    } else if (letter > 0xff) {
      escaped += QString(R"(\ifcsname u8:\detokenize{%1}\endcsname %1\else{[U+%2]}\fi{})")
                     .arg(QString::fromUcs4(&letter, 1), QString::number(letter, 16).toUpper());
    } else {
      if (QStringView(u"#$%&_{}").contains(QChar(letter))) escaped += '\\';
      escaped += QChar(letter);
    }
  }
  return escaped.replace(R"( \%)", R"(\,\%)").toStdString();
}

/// A difference takes two lines, which keeps its table within the page.
std::string latexHeading(const std::string& column) {
  const std::size_t minus = column.find(" − ");
  if (minus == std::string::npos) return escapeLatex(column);
  return fmt::format(R"(\shortstack{{{}\strut\\{}\strut}})", escapeLatex(column.substr(0, minus)),
                     escapeLatex(column.substr(minus + 1)));
}

/// Room for the longest of this part of the entries, at `size` em a character.
std::string widthOf(const Table& table, std::string Table::Entry::*part, double size) {
  qsizetype longest = 0;
  for (const Table::Line& line : table.lines) {
    for (const Table::Entry& entry : line.entries)
      longest = std::max(longest, QString::fromStdString(entry.*part).size());
  }
  return fmt::format("{:.1f}em", size * static_cast<double>(longest));
}

/// \entry sets every number and margin in boxes of one width, so that a column lines up.
std::string latexEntry(const Table::Entry& entry) {
  const std::string text = escapeLatex(entry.text);
  return fmt::format(R"(\entry{{{}}}{{{}{}}})", entry.strong ? fmt::format(R"(\textbf{{{}}})", text) : text,
                     entry.margin.empty() ? "" : fmt::format(R"(\,$\pm${})", entry.margin),
                     entry.doubtful ? R"(\dag)" : "");
}

std::string latexRows(const Table& table, std::span<const Table::Line> lines) {
  const bool grouped = std::ranges::any_of(lines, &Table::Line::secondary);
  std::string text = fmt::format("\\begin{{tabular}}{{l{}}}\n\\toprule\n", std::string(table.columns.size(), 'c'));
  for (const std::string& column : table.columns) text += fmt::format(" & {}", latexHeading(column));
  text += " \\\\\n\\midrule\n";
  for (const Table::Line& line : lines) {
    if (grouped && !line.secondary && &line != &lines.front()) text += "\\addlinespace\n";
    text += line.secondary ? fmt::format(R"(\quad\emph{{{}}})", escapeLatex(line.label)) : escapeLatex(line.label);
    for (const Table::Entry& entry : line.entries) text += " & " + latexEntry(entry);
    text += " \\\\\n";
  }
  return text + "\\bottomrule\n\\end{tabular}";
}

/// A float for each page's worth of lines.
std::string latexFloats(const Table& table) {
  constexpr std::ptrdiff_t kLinesOnAPage = 36;
  const std::string entryMacro =
      fmt::format(R"(\def\entry#1#2{{\makebox[{}][r]{{#1}}\makebox[{}][l]{{\scriptsize#2}}}})",
                  widthOf(table, &Table::Entry::text, 0.5), widthOf(table, &Table::Entry::margin, 0.6));
  std::string text;
  for (auto first = table.lines.begin(); first != table.lines.end();) {
    const auto last = std::find_if(first + std::min(kLinesOnAPage, table.lines.end() - first), table.lines.end(),
                                   [](const Table::Line& line) { return !line.secondary; });
    text += fmt::format(
        "\\begin{{table}}[htbp]\n\\centering\\small\n{}\n\\caption{{{}{}}}\n\\smallskip\n"
        "\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{%\n{}}}\n",
        entryMacro, escapeLatex(table.caption), first == table.lines.begin() ? "" : " Continued.",
        latexRows(table, {first, last}));
    for (const std::string& note : table.footnotes)
      text += fmt::format("\\par\\smallskip\\parbox{{\\linewidth}}{{\\footnotesize {}}}\n", escapeLatex(note));
    text += "\\end{table}\n\\faceloupebreak\n";
    first = last;
  }
  return text;
}

}  // namespace

std::string toLatex(const std::vector<Table>& tables) {
  std::string floats;
  for (const Table& table : tables) floats += latexFloats(table);
  return R"(% Compile this file, or \input it in a document that uses the packages booktabs and graphicx.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \let\faceloupebreak\relax \let\faceloupeend\relax
\else
  \documentclass{article} \usepackage{booktabs,graphicx} \usepackage[margin=2cm]{geometry}
  \usepackage[T1]{fontenc} \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
  \let\faceloupebreak\clearpage \def\faceloupeend{\end{document}} \begin{document}
\fi
)" + floats +
         "\\faceloupeend\n";
}

}  // namespace loupe

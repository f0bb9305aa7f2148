#include "core/io/experiment/table_text.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>

#include <fmt/format.h>

namespace loupe {
namespace {

QString escapeMarkdown(const std::string& text) {
  static const QRegularExpression special(R"(([\\`*_<>\[\]|]))");
  static const QRegularExpression control(R"(\p{Cc})");
  return QString::fromStdString(text).replace(special, R"(\\1)").replace(control, " ");
}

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
  return escaped.toStdString();
}

std::string latexEntry(const Table::Entry& entry) {
  std::string text = escapeLatex(entry.text);
  if (entry.strong) text = R"(\textbf{)" + text + '}';
  if (!entry.margin.empty()) text += fmt::format(R"(\,{{\scriptsize$\pm${}}})", entry.margin);
  return entry.doubtful ? text + R"(\rlap{$^\dag$})" : text;
}

std::string latexRows(const Table& table, std::span<const Table::Line> lines) {
  const bool grouped = std::ranges::any_of(lines, &Table::Line::secondary);
  std::string text = fmt::format("\\begin{{tabular}}{{l{}}}\n\\toprule\n", std::string(table.columns.size(), 'c'));
  for (const std::string& column : table.columns) text += " & " + escapeLatex(column);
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
  std::string text;
  for (auto first = table.lines.begin(); first != table.lines.end();) {
    const auto last = std::find_if(first + std::min(kLinesOnAPage, table.lines.end() - first), table.lines.end(),
                                   [](const Table::Line& line) { return !line.secondary; });
    text += fmt::format(
        "\\begin{{table}}[htbp]\n\\centering\\small\n\\caption{{{}{}}}\n\\smallskip\n"
        "\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{%\n{}}}\n",
        escapeLatex(table.caption), first == table.lines.begin() ? "" : " Continued.", latexRows(table, {first, last}));
    for (const std::string& note : table.footnotes)
      text += fmt::format("\\par\\smallskip\\parbox{{\\linewidth}}{{\\footnotesize {}}}\n", escapeLatex(note));
    text += "\\end{table}\n\\faceloupebreak\n";
    first = last;
  }
  return text;
}

}  // namespace

std::string toMarkdown(const Table& table) {
  QList<QStringList> rows = {{""}};
  for (const std::string& column : table.columns) rows.back().append(escapeMarkdown(column));
  for (const Table::Line& line : table.lines) {
    rows.append({(line.secondary ? "· " : "") + escapeMarkdown(line.label)});
    for (const Table::Entry& entry : line.entries) {
      rows.back().append(QString::fromStdString(entry.strong ? "**" + entry.plain() + "**" : entry.plain()));
    }
  }
  QStringList rule;
  for (qsizetype column = 0; column < rows.front().size(); ++column) {
    qsizetype width = 3;
    for (const QStringList& row : rows) width = std::max(width, row[column].size());
    for (QStringList& row : rows) row[column] = row[column].leftJustified(width);
    rule.append(QString(width, '-'));
  }
  rows.insert(1, rule);
  QString text = escapeMarkdown(table.caption) + "\n\n";
  for (const QStringList& row : rows) text += "| " + row.join(" | ") + " |\n";
  if (!table.footnotes.empty()) text += '\n';
  for (const std::string& note : table.footnotes) text += escapeMarkdown(note) + '\n';
  return text.toStdString();
}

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

std::string toHtml(const Table& table) {
  std::string text = fmt::format("<table>\n<caption>{}</caption>\n<thead><tr><td></td>", escapeHtml(table.caption));
  for (const std::string& column : table.columns) text += fmt::format("<th>{}</th>", escapeHtml(column));
  text += "</tr></thead>\n";
  for (const Table::Line& line : table.lines) {
    text += fmt::format(R"(<tr{}><th scope="row">{}</th>)", line.secondary ? R"( class="secondary")" : "",
                        escapeHtml(line.label));
    for (const Table::Entry& entry : line.entries)
      text += fmt::format("<td>{}</td>", entry.strong ? "<b>" + entry.plain() + "</b>" : entry.plain());
    text += "</tr>\n";
  }
  text += "</table>\n";
  for (const std::string& note : table.footnotes) text += fmt::format("<p class=\"note\">{}</p>\n", escapeHtml(note));
  return text;
}

std::string escapeHtml(const std::string& text) { return QString::fromStdString(text).toHtmlEscaped().toStdString(); }

}  // namespace loupe

#include "core/io/experiment/table_text.h"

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

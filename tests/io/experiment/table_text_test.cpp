#include "core/io/experiment/table_text.h"

#include <QProcess>
#include <QStandardPaths>

#include <gmock/gmock.h>

#include "core/io/experiment/table_latex.h"
#include "core/io/files.h"
#include "tests/support/scratch_folder.h"

namespace loupe::testing {
namespace {

using ::testing::HasSubstr;

Table awkwardTable() {
  Table table{R"(100% of $a_b & #1 {x} ~^ \input{x} 顔 Łódź α ε °)", {"<b>|", "[1]"}};
  for (int row = 0; row < 40; ++row) {
    table.lines.push_back({"[*row", false, {{"−1.5", "0.2", true}, {}}});
    table.lines.push_back({"published", true, {{"2.0", "", false, true}, {}}});
  }
  table.footnotes = {"† odd\n\nreally"};
  return table;
}

TEST(TableText, UsersTextStaysTextInHtmlAndMarkdown) {
  EXPECT_THAT(toHtml(awkwardTable()), HasSubstr("<th>&lt;b&gt;|</th>"));
  EXPECT_THAT(toMarkdown(awkwardTable()), HasSubstr(R"(| \<b\>\|)"));
  EXPECT_THAT(toMarkdown(awkwardTable()), HasSubstr("| **−1.5 ± 0.2** |"));
}

TEST(TableText, TheLatexCompilesAloneAndInADocument) {
  if (QStandardPaths::findExecutable("pdflatex").isEmpty()) GTEST_SKIP() << "pdflatex is not installed";
  const ScratchFolder scratch;
  saveFile(scratch / "table.tex", toLatex({awkwardTable()}));
  saveFile(
      scratch / "thesis.tex",
      R"(\documentclass{report}\usepackage{booktabs,graphicx}\begin{document}\input{table}\typeout{Went on}\end{document})");
  for (const QString name : {"table", "thesis"}) {
    QProcess latex;
    latex.setWorkingDirectory(scratch.path().c_str());
    latex.start("pdflatex", {"-halt-on-error", "-interaction=nonstopmode", name});
    ASSERT_TRUE(latex.waitForFinished(120'000));
    const std::string log = latex.readAllStandardOutput().toStdString();
    EXPECT_EQ(latex.exitCode(), 0) << log;
    EXPECT_THAT(log, HasSubstr(name == "thesis" ? "Went on" : "Output written"));
    EXPECT_THAT(log, ::testing::Not(HasSubstr("Float too large")));
  }
}

}  // namespace
}  // namespace loupe::testing

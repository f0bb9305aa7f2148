#include "widgets/shell/model_summary.h"

#include <QLabel>

#include <fmt/format.h>

#include "widgets/controls/notice.h"
#include "widgets/session/session.h"

namespace loupe {
namespace {

std::vector<std::string> summaryPartsOf(const Trained& trained) {
  const Dataset& dataset = trained.dataset();
  const Loaded& loaded = *trained.divided->loaded;
  const Subspace& subspace = trained.model().subspace;
  std::vector<std::string> parts = {
      fmt::format("{}: {} faces of {} subjects at {}",
                  loaded.source == kDemoSource ? "Synthetic faces" : loaded.source.filename().string(),
                  dataset.faces.size(), dataset.subjects.size(), toString(dataset.size())),
      fmt::format("{} for training, {} probes", trained.divided->split.training.size(),
                  trained.divided->split.probes.size()),
      fmt::format("{}: {} columns in W, {} in W♯", findSubspaceMethod(trained.options.subspace.method).label,
                  subspace.dimension(), subspace.complement.cols())};
  const ImportReport& report = loaded.imported.report;
  if (!report.skipped.empty() || !report.warnings.empty()) {
    parts.push_back(fmt::format("{} skipped, {} flagged (see Data)", report.skipped.size(), report.warnings.size()));
  }
  for (const std::string& note : trained.training.notes) parts.push_back("⚠ " + note);
  return parts;
}

}  // namespace

QWidget* makeModelSummary(Session& session) {
  auto* label = new QLabel;
  label->setObjectName(QStringLiteral("modelSummary"));
  label->setTextFormat(Qt::PlainText);
  label->setIndent(6);
  label->setForegroundRole(QPalette::PlaceholderText);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QObject::connect(&session, &Session::resultsChanged, label, [label, &session] {
    if (!session.trained()) return;
    const std::vector<std::string> parts = summaryPartsOf(*session.trained());
    label->setText(QString::fromStdString(fmt::format("{}", fmt::join(parts, "  ·  "))));
    label->setToolTip(plainTip(QString::fromStdString(fmt::format("{}", fmt::join(parts, "\n")))));
  });
  return label;
}

}  // namespace loupe

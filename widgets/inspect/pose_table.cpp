#include "widgets/inspect/pose_table.h"

#include <QPainter>
#include <cmath>

#include "core/base/csv.h"
#include "widgets/views/picture_export.h"

namespace loupe {
namespace {

struct PoseRow {
  const char* key;
  const char* label;
  int decimals;
};
constexpr std::array<PoseRow, 4> kPoseRows = {
    {{"tx", "Tx (px)", 2}, {"ty", "Ty (px)", 2}, {"scale", "r", 3}, {"angle", "α (°)", 1}}};
constexpr std::array kPoseColumns = {"applied", "estimate", "relative", "error"};
constexpr int kStatusLines = 2;

Eigen::Array4d numbersOf(const Pose& pose) { return {pose.tx, pose.ty, pose.scale, pose.angle}; }

QString cellText(double number, int decimals) {
  if (std::isnan(number)) return QStringLiteral("–");
  const bool showsAsZero = std::abs(number) < 0.5 * std::pow(10, -decimals);
  return QString::number(showsAsZero ? 0 : number, 'f', decimals).replace(u'-', u'−');
}

}  // namespace

PoseTable::PoseTable() {
  setToolTip(
      tr("<p>A photo has some misalignment of its own, which the <b>estimate</b> includes. <b>Relative</b> takes "
         "out what is estimated for the unperturbed probe, and <b>error</b> is that less the <b>applied</b> pose."));
  offerExport(this, QStringLiteral("pose"), [this] { return csv(); });
}

void PoseTable::showAttempt(const Attempt& attempt, const RecoveryStep* step) {
  const Recovery& recovery = attempt.recovery();
  const Pose estimate = step != nullptr ? step->pose : recovery.pose;
  numbers_.col(0) = numbersOf(attempt.setup.perturbation.pose);
  numbers_.col(1) = numbersOf(estimate);
  numbers_.col(2) = numbersOf(estimate * attempt.ownPose.inverse());
  numbers_.col(3) = numbers_.col(2) - numbers_.col(0);
  const bool estimates = attempt.method() != RecoveryMethod::None && attempt.refusal.empty();
  if (!estimates) numbers_.rightCols(3).setConstant(std::numeric_limits<double>::quiet_NaN());

  const std::string warning = attempt.warning();
  warns_ = !warning.empty();
  status_ = warns_ ? "⚠ " + QString::fromStdString(warning) : QString::fromUtf8(describe(recovery.status));
  if (estimates) {
    status_ += tr(" %1\u00a0iterations, %2\u00a0ms.")
                   .arg(recovery.iterations)
                   .arg(attempt.recognition.milliseconds, 0, 'f', 1);
  }
  setAccessibleDescription(status_);
  update();
}

std::string PoseTable::csv() const {
  CsvWriter writer;
  writer << "parameter";
  for (const char* column : kPoseColumns) writer << column;
  writer.endRow();
  for (int row = 0; row < 4; ++row) {
    writer << kPoseRows.at(row).key;
    for (const double number : numbers_.row(row)) writer << number;
    writer.endRow();
  }
  return writer.text();
}

QSize PoseTable::minimumSizeHint() const {
  return {5 * fontMetrics().horizontalAdvance(QStringLiteral("estimate ")),
          (5 + kStatusLines) * fontMetrics().height() + 16};
}

void PoseTable::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const int statusHeight = kStatusLines * fontMetrics().height();
  const QSizeF cell(width() / 5.0, std::min((height() - statusHeight - 4) / 5.0, 2.0 * fontMetrics().height()));
  const auto cellAt = [&cell](int row, int column) {
    return QRectF(QPointF(column * cell.width(), row * cell.height()), cell);
  };
  for (int i = 0; i < 4; ++i) {
    painter.setPen(inkOf(Ink::Muted, *this));
    painter.drawText(cellAt(0, i + 1), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, kPoseColumns.at(i));
    painter.drawText(cellAt(i + 1, 0), Qt::AlignVCenter, kPoseRows.at(i).label);
    painter.setPen(palette().color(QPalette::Text));
    for (int column = 0; column < 4; ++column) {
      painter.drawText(cellAt(i + 1, column + 1), Qt::AlignRight | Qt::AlignVCenter,
                       cellText(numbers_(i, column), kPoseRows.at(i).decimals));
    }
  }
  // The headings' rules are the key to the frames on the probe.
  const auto rule = [&](int first, int last, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(cellAt(1, first).topLeft() + QPointF(first > 0 ? 8 : 0, 0), cellAt(1, last).topRight());
  };
  rule(0, 4, inkOf(Ink::Rule, *this));
  rule(1, 1, QPen(inkOf(Ink::Applied, *this), 2));
  rule(3, 3, QPen(inkOf(Ink::Estimated, *this), 2, Qt::DashLine, Qt::FlatCap));

  painter.setPen(inkOf(warns_ ? Ink::Warning : Ink::Muted, *this));
  painter.drawText(QRectF(0, 5 * cell.height() + 4, width(), height()), Qt::TextWordWrap, status_);
}

}  // namespace loupe

#include "widgets/inspect/match_rows.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "core/base/csv.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/theme.h"
#include "widgets/inspect/inspector.h"
#include "widgets/views/picture_export.h"
#include "widgets/views/pictures.h"

namespace loupe {
namespace {

constexpr int kShownMatches = 5;

int shownMatchesOf(const Attempt& attempt) {
  return std::min(kShownMatches, static_cast<int>(attempt.recognition.ranking.size()));
}

}  // namespace

QString verdictMark(std::optional<bool> right) {
  if (!right) return {};
  return *right ? QStringLiteral("✓") : QStringLiteral("✗");
}

MatchRows::MatchRows(const Inspector& inspector) : inspector_(inspector) {
  setCursor(Qt::PointingHandCursor);
  offerExport(this, QStringLiteral("matches"), [this] { return csv(); });
  connect(&inspector, &Inspector::waited, this, qOverload<>(&QWidget::update));
  connect(&inspector, &Inspector::attemptArrived, this,
          [this](RecoveryMethod method) { update(rowOf(method).toAlignedRect()); });
}

QSize MatchRows::minimumSizeHint() const { return {300, 3 * (2 * fontMetrics().height() + 16)}; }

RecoveryMethod MatchRows::methodAt(int y) const { return kRecoveryMethods.at(std::clamp(3 * y / height(), 0, 2)); }

QRectF MatchRows::rowOf(RecoveryMethod method) const {
  const int rowHeight = height() / 3;
  return QRect(0, static_cast<int>(method) * rowHeight, width(), rowHeight);
}

QRectF MatchRows::cellOf(RecoveryMethod method, int rank) const {
  const QRectF row = rowOf(method);
  const qreal left = fontMetrics().horizontalAdvance(QStringLiteral("✓ Robust ⚠")) + 22;
  const qreal cellWidth = (row.width() - left) / kShownMatches;
  return {left + rank * cellWidth, row.top(), cellWidth, row.height()};
}

void MatchRows::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QColor wash = palette().color(QPalette::Highlight);
  wash.setAlpha(32);
  painter.setPen(Qt::NoPen);
  painter.setBrush(wash);
  painter.drawRoundedRect(rowOf(inspector_.chosenMethod()), 4, 4);
  for (const SharedAttempt& attempt : inspector_.attempts()) {
    if (!attempt) continue;
    painter.setOpacity(inspector_.isAttemptOverdue(attempt->method()) ? 0.35 : 1);
    paintVerdict(painter, *attempt);
    for (int rank = 0; rank < shownMatchesOf(*attempt); ++rank) paintMatch(painter, *attempt, rank);
    painter.setPen(inkOf(Ink::Warning, *this));
    const QRectF cells = cellOf(attempt->method(), 0) | cellOf(attempt->method(), kShownMatches - 1);
    painter.drawText(cells, Qt::AlignVCenter | Qt::TextWordWrap, QString::fromStdString(attempt->refusal));
  }
}

void MatchRows::paintVerdict(QPainter& painter, const Attempt& attempt) const {
  const QRectF row = rowOf(attempt.method());
  const qreal line = fontMetrics().height();
  const QRectF upper(6, row.center().y() - line, cellOf(attempt.method(), 0).left() - 8, line);
  const std::optional<bool> right = attempt.isRight();
  QFont bold = font();
  bold.setBold(true);
  painter.setFont(bold);
  painter.setPen(right ? inkOf(*right ? Ink::Right : Ink::Wrong, *this) : palette().color(QPalette::Text));
  painter.drawText(upper, (verdictMark(right) + u' ' + QString::fromStdString(labelOf(attempt.method()))).trimmed());
  painter.setFont(font());
  if (!attempt.refusal.empty()) return;
  const bool warns = !attempt.warning().empty();
  painter.setPen(inkOf(warns ? Ink::Warning : Ink::Muted, *this));
  const QString detail =
      attempt.recognition.accepted ? tr("%1 ms").arg(attempt.recognition.milliseconds, 0, 'f', 1) : tr("unknown");
  painter.drawText(upper.translated(0, line), Qt::TextSingleLine, warns ? "⚠ " + detail : detail);
}

void MatchRows::paintMatch(QPainter& painter, const Attempt& attempt, int rank) const {
  const Match& match = attempt.recognition.ranking[rank];
  const Dataset& gallery = *attempt.trained->model().gallery.dataset;
  QFont small = font();
  small.setPointSizeF(0.85 * small.pointSizeF());
  const QFontMetrics metrics(small);
  const QRectF cell = cellOf(attempt.method(), rank).adjusted(2, 4, -2, 0);
  const QImage picture = toQImage(gallery.faces[match.face].image);
  const QRectF target = fitInside(picture.size(), cell.adjusted(0, 0, 0, -metrics.height() - 2)).toRect();

  const bool isTruth = match.subject == attempt.face.subject;
  const bool marked = isTruth || (rank == 0 && attempt.isRight());
  const QColor colour = inkOf(!marked ? Ink::Muted : isTruth ? Ink::Right : Ink::Wrong, *this);
  if (marked) painter.fillRect(target.adjusted(-2, -2, 2, 2), colour);
  drawSharp(painter, target, picture);
  const QString name =
      (marked ? verdictMark(isTruth) + u' ' : QString()) + QString::fromStdString(gallery.subjects[match.subject]);
  painter.setFont(small);
  painter.setPen(colour);
  painter.drawText(QRectF(cell.left(), target.bottom() + 2, cell.width(), metrics.height()), Qt::AlignCenter,
                   metrics.elidedText(name, Qt::ElideMiddle, qRound(cell.width())));
  painter.setFont(font());
}

void MatchRows::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) emit chosen(methodAt(event->pos().y()));
}

QString MatchRows::tipAt(QPoint position) const {
  const SharedAttempt& attempt = inspector_.attempts()[methodAt(position.y())];
  if (!attempt) return {};
  for (int rank = 0; rank < shownMatchesOf(*attempt); ++rank) {
    if (!cellOf(attempt->method(), rank).contains(position)) continue;
    const Match& match = attempt->recognition.ranking[rank];
    const Face& face = attempt->trained->model().gallery.dataset->faces[match.face];
    return QString::fromStdString(face.origin) + tr("\nDistance %1").arg(match.distance, 0, 'g', 4);
  }
  const std::string warning = attempt->warning();
  return warning.empty() ? QString::fromUtf8(describe(attempt->recovery().status)) : QString::fromStdString(warning);
}

bool MatchRows::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto& help = *static_cast<QHelpEvent*>(event);
  QToolTip::showText(help.globalPos(), plainTip(tipAt(help.pos())), this);
  return true;
}

std::string MatchRows::csv() const {
  CsvWriter writer;
  (writer << "recovery"
          << "rank"
          << "subject"
          << "distance")
      .endRow();
  for (const SharedAttempt& attempt : inspector_.attempts()) {
    for (int rank = 0; attempt && rank < shownMatchesOf(*attempt); ++rank) {
      const Match& match = attempt->recognition.ranking[rank];
      writer << labelOf(attempt->method()) << rank + 1 << attempt->trained->model().subjects()[match.subject];
      (writer << match.distance).endRow();
    }
  }
  return writer.text();
}

}  // namespace loupe

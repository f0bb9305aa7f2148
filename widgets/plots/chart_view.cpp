#include "widgets/plots/chart_view.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QMessageBox>
#include <QMetaMethod>
#include <QToolTip>

#include "core/base/error.h"
#include "widgets/plots/chart_canvas.h"
#include "widgets/plots/chart_export.h"

namespace loupe {

ChartView::ChartView(QWidget* parent) : QWidget(parent), canvas_(std::make_unique<ChartCanvas>()) {
  canvas_->widget().setParent(this);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setContextMenuPolicy(Qt::ActionsContextMenu);
  addAction(tr("&Copy Picture"), QKeySequence::Copy, this, [this] {
    QGuiApplication::clipboard()->setImage(PaintedSheet({{chart_}}).image());
  })->setShortcutContext(Qt::WidgetShortcut);
  addAction(tr("Copy &Numbers"), this,
            [this] { QGuiApplication::clipboard()->setText(QString::fromStdString(toCsv(chart_))); });
  addAction(tr("&Export…"), this, &ChartView::exportToFile);
}

ChartView::~ChartView() = default;

void ChartView::setChart(Chart chart) {
  chart_ = std::move(chart);
  setAccessibleName(QString::fromStdString(chart_.title.empty() ? chart_.y.label : chart_.title));
  invalidate();
}

QPoint ChartView::positionOf(ChartPoint point) {
  drawIfStale();
  return canvas_->positionOf(drawn_, point).toPoint();
}

QPicture ChartView::picture() {
  drawIfStale();
  return canvas_->picture();
}

bool ChartView::event(QEvent* event) {
  switch (event->type()) {
    case QEvent::Show:
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FontChange:
      invalidate();
      break;
    case QEvent::ToolTip: {
      const auto* help = static_cast<QHelpEvent*>(event);
      const std::optional<ChartPoint> point = pointAt(help->pos());
      if (!point) break;
      const QString text = QString::fromStdString(describe(drawn_, *point)).toHtmlEscaped();
      QToolTip::showText(help->globalPos(), "<p style='white-space:pre'>" + text + "</p>", this);
      return true;
    }
    default:
      break;
  }
  return QWidget::event(event);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  if (const std::optional<ChartPoint> point = pointAt(event->position())) emit pointClicked(*point);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  const bool clickable = isSignalConnected(QMetaMethod::fromSignal(&ChartView::pointClicked));
  setCursor(clickable && pointAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ChartView::invalidate() {
  stale_ = true;
  QMetaObject::invokeMethod(this, &ChartView::drawIfStale, Qt::QueuedConnection);
}

void ChartView::drawIfStale() {
  if (!stale_ || !isVisible()) return;
  stale_ = false;
  drawn_ = chart_;
  canvas_->draw(drawn_, ChartColors::of(palette()), font(), size());
}

std::optional<ChartPoint> ChartView::pointAt(QPointF position) {
  drawIfStale();
  return canvas_->pointAt(drawn_, position);
}

void ChartView::exportToFile() {
  const Chart chart = chart_;  // As it is now: a job may replace it while the dialog is open.
  QFileDialog dialog(this, tr("Export Plot"));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters({tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)"), tr("Numbers (*.csv)")});
  dialog.setDefaultSuffix("pdf");
  connect(&dialog, &QFileDialog::filterSelected, this,
          [&dialog](const QString& filter) { dialog.setDefaultSuffix(filter.right(4).left(3)); });
  if (dialog.exec() != QDialog::Accepted) return;
  try {
    saveSheet(dialog.selectedFiles().front().toStdString(), {{chart}});
  } catch (const InputError& error) {
    QMessageBox box(QMessageBox::Warning, tr("Export Plot"), QString::fromUtf8(error.what()), QMessageBox::Ok, this);
    box.setTextFormat(Qt::PlainText);
    box.exec();
  }
}

}  // namespace loupe

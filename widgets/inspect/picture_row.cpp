#include "widgets/inspect/picture_row.h"

#include <QHBoxLayout>
#include <QPainter>

#include "core/image/warp.h"
#include "widgets/controls/theme.h"
#include "widgets/views/picture_export.h"

namespace loupe {
namespace {

void paintArrow(QPainter& painter, const QLineF& shaft) {
  painter.drawLine(shaft);
  for (const double side : {-150, 150}) {
    painter.drawLine(
        QLineF::fromPolar(std::min(4.0, 0.6 * shaft.length()), shaft.angle() + side).translated(shaft.p2()));
  }
}

/// Arrows are lengthened so that the longest possible one reaches the edge of its block.
int arrowGainOf(const Attempt& attempt) {
  const ProgramOptions& options = attempt.setup.settings.recognition.program;
  return std::max(1, options.block / std::max(2, options.neighborhood - 1));
}

QRectF blockArea(const BlockMotion& block, const ImageView& view) {
  const Point half{block.size.width / 2.0, block.size.height / 2.0};
  return {view.toWidget({block.centre.x - half.x, block.centre.y - half.y}),
          view.toWidget({block.centre.x + half.x, block.centre.y + half.y})};
}

/// The block's row of P, in percent, in the corner away from the block.
void paintWeights(QPainter& painter, const BlockMotion& block, const ImageView& view) {
  const QRectF frame = view.frame();
  QRectF inset(frame.topLeft(), QSizeF(frame.width(), frame.width()) * 0.48);
  if (block.centre.x < 0) inset.moveRight(frame.right());
  if (block.centre.y < 0) inset.moveBottom(frame.bottom());
  drawSharp(painter, inset, signedPicture(block.weights, 1));
  painter.drawRect(inset);
  painter.drawRect(blockArea(block, view));

  const qreal cell = inset.width() / static_cast<qreal>(block.weights.cols());
  if (cell < 16) return;
  QFont digits = painter.font();
  digits.setPixelSize(qRound(cell / 2));
  painter.setFont(digits);
  for (int y = 0; y < block.weights.rows(); ++y) {
    for (int x = 0; x < block.weights.cols(); ++x) {
      painter.setPen(std::abs(block.weights(y, x)) > 0.6F ? Qt::white : Qt::black);
      painter.drawText(QRectF(inset.left() + x * cell, inset.top() + y * cell, cell, cell), Qt::AlignCenter,
                       QString::number(qRound(100 * block.weights(y, x))));
    }
  }
}

}  // namespace

PictureRow::PictureRow(const std::shared_ptr<ViewLink>& link, ImageView* probe)
    : original_(new ImageView(tr("Original"), link)),
      probe_(probe),
      amended_(new ImageView(tr("Amended"), link)),
      recovered_(new ImageView(tr("Recovered x̂"), link)),
      error_(new ImageView(tr("Error ε"), link)),
      mask_(new ImageView(tr("Mask"), link)) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(4);
  offerExport(this, QStringLiteral("recovery"));
  QAction* copyRow = actions().at(0);
  QAction* saveRow = actions().at(1);
  copyRow->setText(tr("Copy All Six Pictures"));
  copyRow->setShortcut({});
  setFocusPolicy(Qt::NoFocus);
  saveRow->setText(tr("Save All Six Pictures…"));
  for (const auto& [view, name] : {std::pair{original_, "original"},
                                   {probe_, "probe"},
                                   {amended_, "amended"},
                                   {recovered_, "recovered"},
                                   {error_, "error"},
                                   {mask_, "mask"}}) {
    view->setObjectName(name);
    view->addActions({copyRow, saveRow});
    row->addWidget(view, 1);
  }
  amended_->setOverlay([this](QPainter& painter, const ImageView& /*view*/) { paintBlocks(painter); });
}

void PictureRow::showProbe(const Face& face, const Image& probe) {
  original_->setImage(face.image);
  original_->setCaption(shortName(face.origin));
  probe_->setImage(probe);
}

void PictureRow::showRecovery(SharedAttempt attempt, const RecoveryStep* step) {
  attempt_ = std::move(attempt);
  const Recovery& recovery = attempt_->recovery();
  const RecoveryStep state =
      step != nullptr ? *step
                      : RecoveryStep{{}, recovery.pose, recovery.amended, recovery.reconstruction, recovery.mask};
  const bool recovers = attempt_->method() != RecoveryMethod::None;
  amended_->setImage(state.amended, attempt_->greys);
  amended_->setCaption(!recovers                          ? tr("no recovery")
                       : recovery.program && blocksShown_ ? tr("arrows ×%1").arg(arrowGainOf(*attempt_))
                                                          : tr("motion undone"));
  recovered_->setImage(state.reconstruction, attempt_->greys);
  recovered_->setCaption(!attempt_->refusal.empty()                  ? tr("refused")
                         : !recovers                                 ? tr("least squares, ℓ₂")
                         : attempt_->method() == RecoveryMethod::Mar ? tr("least ℓ₁ error")
                                                                     : tr("robust fit"));
  error_->setSigned(step != nullptr ? Image(state.amended - state.reconstruction) : recovery.error,
                    errorLimitOf(attempt_->greys));
  showMask(state);
}

void PictureRow::showMask(const RecoveryStep& state) {
  const GreyRange greys = attempt_->greys;
  // The face stays, dimmed, to show where the mask lies.
  QImage picture = toQImage(state.amended, {greys.black, 2.5F * greys.white - 1.5F * greys.black})
                       .convertToFormat(QImage::Format_RGB32);
  const QRgb covered = inkOf(Ink::Estimated, *this).rgb();
  for (int y = 0; y < state.mask.rows(); ++y) {
    for (int x = 0; x < state.mask.cols(); ++x) {
      if (state.mask(y, x)) picture.setPixel(x, y, covered);
    }
  }
  const Image values = state.mask.cast<float>();
  mask_->setPicture(picture, values);

  QString caption = tr("%1 %").arg(qRound(100 * values.mean()));
  const Mask truth = fitted(attempt_->setup.perturbation, sizeOf(values)).occluder.mask;
  caption += truth.size() == 0 ? tr(" occluded")
                               : tr(", IoU %1").arg(overlap(state.mask, undoPose(truth, state.pose)), 0, 'f', 2);
  mask_->setCaption(attempt_->method() == RecoveryMethod::None ? tr("none sought") : caption);
}

void PictureRow::setBlocksShown(bool shown) {
  blocksShown_ = shown;
  amended_->update();
}

void PictureRow::paintBlocks(QPainter& painter) const {
  if (!blocksShown_ || !attempt_) return;
  const std::optional<ProgramDetails>& program = attempt_->recovery().program;
  if (!program) return;
  const qreal width = std::max(1.5, amended_->frame().width() / 110);
  // A dark edge first, which keeps the arrows in sight on a bright face.
  for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), width + 1.5), QPen(inkOf(Ink::Estimated, *this), width)}) {
    painter.setPen(pen);
    for (const BlockMotion& block : program->blocks) {
      QLineF arrow(amended_->toWidget(block.centre), amended_->toWidget(block.source));
      arrow.setP2(arrow.pointAt(arrowGainOf(*attempt_)));
      paintArrow(painter, arrow);
    }
  }
  const std::optional<QPoint> pixel = amended_->link().pixel;
  if (!pixel) return;
  const Point centre = centreOf(sizeOf(attempt_->probe));
  const QPointF pointer = amended_->toWidget({pixel->x() - centre.x, pixel->y() - centre.y});
  const auto pointed = std::ranges::find_if(
      program->blocks, [&](const BlockMotion& block) { return blockArea(block, *amended_).contains(pointer); });
  if (pointed != program->blocks.end()) paintWeights(painter, *pointed, *amended_);
}

}  // namespace loupe

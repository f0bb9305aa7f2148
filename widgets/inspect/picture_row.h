#pragma once

#include <QWidget>

#include "widgets/inspect/attempt.h"
#include "widgets/views/image_view.h"

namespace loupe {

/// The error map's fixed scale: half the range from black to white.
[[nodiscard]] inline float errorLimitOf(GreyRange greys) { return (greys.white - greys.black) / 2; }

/// The six linked pictures of an attempt: original, probe, amended, x̂, ε and mask.
class PictureRow : public QWidget {
 public:
  /// Takes over `probe`, the view that shows the probe.
  PictureRow(const std::shared_ptr<ViewLink>& link, ImageView* probe);

  void showProbe(const Face& face, const Image& probe);
  /// With a `step`, the state after that iteration instead of the result.
  void showRecovery(SharedAttempt attempt, const RecoveryStep* step = nullptr);
  void setBlocksShown(bool shown);

 private:
  void showMask(const RecoveryStep& state);
  void paintBlocks(QPainter& painter) const;

  ImageView* original_;
  ImageView* probe_;
  ImageView* amended_;
  ImageView* recovered_;
  ImageView* error_;
  ImageView* mask_;
  SharedAttempt attempt_;
  bool blocksShown_ = true;
};

}  // namespace loupe

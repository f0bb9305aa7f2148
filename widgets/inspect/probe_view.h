#pragma once

#include "core/data/perturbation.h"
#include "widgets/views/image_view.h"

namespace loupe {

class Session;

/// The probe, which the pointer and the arrow keys perturb.
class ProbeView : public ImageView {
 public:
  enum class Tool { Move, Rectangle, Brush, Eraser };

  ProbeView(Session& session, std::shared_ptr<ViewLink> link);

  void setTool(Tool tool);
  /// Draws the applied frame with its handles and, if there is one, the estimated frame.
  void setFrames(bool shown, std::optional<Pose> estimated);

  /// In the widget's coordinates.
  [[nodiscard]] QPointF turnHandle() const;
  [[nodiscard]] QPointF scaleHandle() const;

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;

 private:
  enum class Gesture { Shift, Turn, Scale, Paint };
  struct Drag {
    Gesture gesture;
    Point start;
    Point last;
    Perturbation before;
  };

  [[nodiscard]] Gesture gestureAt(const QMouseEvent& event) const;
  [[nodiscard]] QPointF onFrame(const Pose& pose, double across, double down) const;
  void dragTo(Point point);
  void paintTo(Point point);
  void setPose(const QString& step, const Pose& pose);
  void paintFrames(QPainter& painter) const;

  Session& session_;
  Tool tool_ = Tool::Move;
  bool framesShown_ = true;
  std::optional<Pose> estimated_;
  std::optional<Drag> drag_;
};

}  // namespace loupe

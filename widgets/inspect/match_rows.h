#pragma once

#include <QWidget>

#include "widgets/inspect/attempt.h"

namespace loupe {

class Inspector;

/// "✓" or "✗", or nothing where the truth is not known.
[[nodiscard]] QString verdictMark(std::optional<bool> right);

/// The five best matches without recovery, after MAR and after robust recovery. A click chooses the row's method.
class MatchRows : public QWidget {
  Q_OBJECT

 public:
  explicit MatchRows(const Inspector& inspector);

  [[nodiscard]] std::string csv() const;
  [[nodiscard]] QSize minimumSizeHint() const override;
  [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

 signals:
  void chosen(loupe::RecoveryMethod method);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  [[nodiscard]] RecoveryMethod methodAt(int y) const;
  [[nodiscard]] QRectF rowOf(RecoveryMethod method) const;
  [[nodiscard]] QRectF cellOf(RecoveryMethod method, int rank) const;
  [[nodiscard]] QString tipAt(QPoint position) const;
  void paintVerdict(QPainter& painter, const Attempt& attempt) const;
  void paintMatch(QPainter& painter, const Attempt& attempt, int rank) const;

  const Inspector& inspector_;
};

}  // namespace loupe

#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace loupe {

/// A rounded panel with a heading, around one part of a page.
class Card : public QWidget {
 public:
  /// An empty title leaves the heading out.
  Card(const QString& title, QWidget* body);

  void setTitle(const QString& title);
  /// Adds a control at the right of the heading.
  void addTool(QWidget* tool);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QHBoxLayout* heading_;
  QLabel* title_;
};

}  // namespace loupe

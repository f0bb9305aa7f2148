#pragma once

#include <QWidget>
#include <functional>
#include <vector>

class QLabel;
class QHBoxLayout;

namespace loupe {

/// A line above the page that tells of a problem and offers remedies, in place of a modal box.
class Banner : public QWidget {
 public:
  struct Remedy {
    QString label;
    std::function<void()> act;
  };

  /// Its object name is `name`. It starts hidden.
  explicit Banner(const QString& name);

  /// Choosing a remedy closes the banner.
  void tell(const QString& text, const std::vector<Remedy>& remedies = {});
  [[nodiscard]] QString text() const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QLabel* label_;
  QHBoxLayout* remedies_;
};

}  // namespace loupe

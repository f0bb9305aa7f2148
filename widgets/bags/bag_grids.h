#pragma once

#include <QImage>
#include <QWidget>
#include <string>
#include <vector>

namespace loupe {

/// Bags side by side, each a grid of its instances. Kept ones are framed, dropped ones faded.
class BagGrids : public QWidget {
 public:
  struct Instance {
    QImage picture;
    double misalignment = 0;
    bool kept = true;
  };
  struct Bag {
    QString name;
    std::vector<Instance> instances;
  };

  BagGrids();

  /// The bags are of one size, and so are their pictures.
  void setBags(std::vector<Bag> bags);
  [[nodiscard]] const std::vector<Bag>& bags() const { return bags_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;

 private:
  struct Arrangement {
    int bagsAcross = 1;
    int cellsAcross = 1;
    QSizeF cell;
    QSizeF bag;  // With its heading and the gap to the next.
    QPointF origin;
  };
  [[nodiscard]] Arrangement arrange() const;
  [[nodiscard]] QRectF cellOf(const Arrangement& arrangement, int bag, int instance) const;
  [[nodiscard]] QString tipAt(QPointF position) const;
  [[nodiscard]] std::string numbers() const;

  std::vector<Bag> bags_;
};

}  // namespace loupe

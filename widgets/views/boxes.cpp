#include "widgets/views/boxes.h"

#include <QBoxLayout>
#include <QWidget>

namespace loupe {
namespace {

constexpr int kBoxGap = 6;

QWidget* fillBox(QWidget* box, QBoxLayout::Direction direction, std::initializer_list<BoxPart> parts) {
  auto* layout = new QBoxLayout(direction, box);
  layout->setContentsMargins({});
  layout->setSpacing(kBoxGap);
  for (const auto& [widget, share] : parts) {
    // Or what a part happens to hold would move the others.
    widget->setSizePolicy(QSizePolicy::Ignored, share > 0 ? QSizePolicy::Ignored : QSizePolicy::Fixed);
    layout->addWidget(widget, share);
  }
  return box;
}

}  // namespace

QWidget* sideBySide(std::initializer_list<BoxPart> parts) {
  return fillBox(new QWidget, QBoxLayout::LeftToRight, parts);
}

QWidget* stacked(std::initializer_list<BoxPart> parts) { return fillBox(new QWidget, QBoxLayout::TopToBottom, parts); }

void fillPage(QWidget& content, std::initializer_list<BoxPart> parts) {
  fillBox(&content, QBoxLayout::TopToBottom, parts)->layout()->setContentsMargins(kBoxGap, kBoxGap, kBoxGap, 0);
}

}  // namespace loupe

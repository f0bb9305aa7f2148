#pragma once

#include <initializer_list>

class QWidget;

namespace loupe {

/// A widget in a row or column. Parts share the room as their shares say; one with a share of 0 has its own size.
struct BoxPart {
  QWidget* widget;
  int share;
};

[[nodiscard]] QWidget* sideBySide(std::initializer_list<BoxPart> parts);
[[nodiscard]] QWidget* stacked(std::initializer_list<BoxPart> parts);
/// Stacks the parts in a page's content, with a margin around them.
void fillPage(QWidget& content, std::initializer_list<BoxPart> parts);

}  // namespace loupe

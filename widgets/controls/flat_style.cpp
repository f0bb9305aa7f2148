#include "widgets/controls/flat_style.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace loupe {
namespace {

void paintRounded(QPainter& painter, const QRect& area, const QPen& pen, const QBrush& brush, qreal radius) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(pen);
  painter.setBrush(brush);
  painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
  painter.restore();
}

class FlatStyle : public QProxyStyle {
 public:
  FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    if (element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise)) {
      const bool on = option->state.testAnyFlags(State_On | State_Sunken);
      QColor wash = option->palette.color(on ? QPalette::Highlight : QPalette::PlaceholderText);
      wash.setAlpha(on ? 56 : 32);
      return paintRounded(*painter, option->rect, Qt::NoPen, wash, 5);
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox && !option->state.testFlag(State_HasFocus)) {
      const QColor outline = option->palette.color(QPalette::Disabled, QPalette::Text);
      paintRounded(*painter, option->rect, outline, Qt::NoBrush, 0);
    }
  }

  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    if (element != CE_ToolBar) QProxyStyle::drawControl(element, option, painter, widget);
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* details) const override {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, details);
  }
};

}  // namespace

QStyle* makeFlatStyle() { return new FlatStyle; }

}  // namespace loupe

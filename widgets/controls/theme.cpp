#include "widgets/controls/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolTip>
#include <QWidget>
#include <mutex>

#include "widgets/controls/flat_style.h"

namespace loupe {
namespace {

bool isDark(const QPalette& palette) { return palette.color(QPalette::Window).lightness() < 128; }

QPalette paletteFor(bool dark) {
  const auto shade = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
  QPalette palette(shade(0xf6f7f9, 0x363a42), shade(0xeff1f4, 0x1f2227));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, shade(0x1c2026, 0xe4e7eb));
    palette.setColor(QPalette::Disabled, role, shade(0xa3a9b2, 0x6c727c));
  }
  palette.setColor(QPalette::Base, shade(0xffffff, 0x292d33));
  palette.setColor(QPalette::AlternateBase, shade(0xf5f6f8, 0x2f333a));
  palette.setColor(QPalette::ToolTipBase, shade(0xffffff, 0x363a42));
  palette.setColor(QPalette::PlaceholderText, shade(0x5f6773, 0x9ba3ae));
  palette.setColor(QPalette::Mid, shade(0xd5d9df, 0x41464f));
  palette.setColor(QPalette::Highlight, shade(0x0b6bb5, 0x3585c9));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, shade(0x0b6bb5, 0x6cb8f0));
  return palette;
}

class LineIconEngine : public QIconEngine {
 public:
  explicit LineIconEngine(QString file) : file_(std::move(file)) {}

  [[nodiscard]] QIconEngine* clone() const override { return new LineIconEngine(file_); }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
    const QPalette palette = QApplication::palette();
    const QColor colour = mode == QIcon::Disabled   ? palette.color(QPalette::Mid)
                          : mode == QIcon::Selected ? palette.color(QPalette::HighlightedText)
                                                    : palette.color(QPalette::PlaceholderText);
    if (drawn_.size() == size && colour == colour_) return drawn_;
    colour_ = colour;
    drawn_ = QPixmap(size);
    drawn_.fill(Qt::transparent);
    QPainter painter(&drawn_);
    QSvgRenderer(file_).render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(drawn_.rect(), colour);
    painter.end();
    return drawn_;
  }

  void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
    painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
  }

 private:
  QString file_;
  QPixmap drawn_;
  QColor colour_;
};

}  // namespace

void applyTheme(Theme theme) {
  static const bool systemIsDark = isDark(QApplication::palette());
  static std::once_flag styled;
  std::call_once(styled, [] { QApplication::setStyle(makeFlatStyle()); });
  const QPalette palette = paletteFor(theme == Theme::System ? systemIsDark : theme == Theme::Dark);
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

QPalette paperPalette() { return paletteFor(false); }

QColor inkOf(Ink ink, const QWidget& widget) {
  const bool dark = isDark(widget.palette());
  switch (ink) {
    case Ink::Right:
      return dark ? 0x35c79f : 0x00805d;
    case Ink::Wrong:
      return dark ? 0xff8a4c : 0xc24e00;
    case Ink::Warning:
      return dark ? 0xf0b840 : 0x966300;
    case Ink::Applied:
      return 0x56b4e9;
    case Ink::Estimated:
      return 0xe69f00;
    case Ink::Muted:
      return widget.palette().color(QPalette::PlaceholderText);
    case Ink::Rule:
      break;
  }
  return widget.palette().color(QPalette::Mid);
}

QIcon lineIcon(const QString& name) { return QIcon(new LineIconEngine(QStringLiteral(":/icons/%1.svg").arg(name))); }

}  // namespace loupe

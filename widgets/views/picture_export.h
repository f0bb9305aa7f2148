#pragma once

#include <QImage>
#include <filesystem>
#include <functional>
#include <string>

class QPainter;
class QWidget;

namespace loupe {

/// For askToSave: what saveDrawing can write.
inline constexpr const char* kPictureFilter = "PNG (*.png);;PDF (*.pdf);;SVG (*.svg)";

/// Something that can be painted on a screen or on paper.
struct Drawing {
  QSize size;
  std::function<void(QPainter&)> paint;
  QColor paper = Qt::white;
  int dotsPerInch = 96;
};

/// Saves PNG at three times the size, or vector PDF or SVG, as the extension says. Throws InputError.
void saveDrawing(const std::filesystem::path& file, const Drawing& drawing);

/// Asks for a file, suggesting `name`, and saves the widget as it is drawn.
void askToSavePicture(QWidget* widget, const QString& name);

/// Gives a widget a context menu that copies or saves its picture and, if it has any, its numbers as CSV.
void offerExport(QWidget* widget, const QString& name, const std::function<std::string()>& numbers = {});

}  // namespace loupe

#pragma once

#include <QImage>
#include <filesystem>
#include <functional>
#include <string>

class QPainter;
class QWidget;

namespace loupe {

/// For askToSave: what saveArtwork can write.
inline constexpr const char* kPictureFilter = "PNG (*.png);;PDF (*.pdf);;SVG (*.svg)";

/// Something that can be painted on a screen or on paper.
struct Artwork {
  QSize size;
  std::function<void(QPainter&)> paint;
  int dotsPerInch = 96;
};

/// Saves PNG at three times the size, or vector PDF or SVG, as the extension says. Throws InputError.
void saveArtwork(const std::filesystem::path& file, const Artwork& artwork);

/// The widget as it is on the screen, but on white and without its buttons, sliders and tabs.
[[nodiscard]] Artwork artworkOf(QWidget& widget);
/// True while a widget is painted for artworkOf, when it should leave out what only serves the pointer.
[[nodiscard]] bool isBeingExported(const QWidget& widget);
/// Leaves the widget out of artworkOf.
void keepOutOfPictures(QWidget& widget);

/// Asks for a file, suggesting `name`, and saves what `draw` gives then.
void askToSaveArtwork(QWidget* parent, const QString& name, const std::function<Artwork()>& draw);
/// The same for artworkOf(*widget).
void askToSavePicture(QWidget* widget, const QString& name);

/// Gives a widget a place in the tab order, and a context menu that copies or saves its picture and, if it has any, its
/// numbers as CSV.
void offerExport(QWidget* widget, const QString& name, const std::function<std::string()>& numbers = {});

}  // namespace loupe

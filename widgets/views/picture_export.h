#pragma once

#include <QImage>
#include <filesystem>
#include <functional>
#include <string>

class QWidget;

namespace loupe {

/// The widget as it is drawn, at three times its size.
[[nodiscard]] QImage renderWidget(QWidget& widget);
/// Saves PNG, PDF or SVG, as the extension says. Throws InputError.
void saveWidgetPicture(QWidget& widget, const std::filesystem::path& file);

/// Gives a widget a context menu that copies or saves its picture and, if it has any, its numbers as CSV.
/// `name` is suggested for the files.
void offerExport(QWidget* widget, const QString& name, const std::function<std::string()>& numbers = {});

}  // namespace loupe

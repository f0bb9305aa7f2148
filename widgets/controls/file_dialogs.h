#pragma once

#include <QString>
#include <filesystem>
#include <functional>

class QWidget;

namespace loupe {

// These return at once, and call back unless the user cancels. What the callback throws is shown as a problem.
// A filter is as in QFileDialog: "PNG (*.png);;PDF (*.pdf)".

using PathCallback = std::function<void(const std::filesystem::path&)>;

void askToOpen(QWidget* parent, const QString& title, const QString& filter, PathCallback chosen);
void askForFolder(QWidget* parent, const QString& title, PathCallback chosen);
/// A name typed without an extension gets that of the selected filter.
void askToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name, PathCallback chosen);

[[nodiscard]] QString toQString(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path toPath(const QString& text);

}  // namespace loupe

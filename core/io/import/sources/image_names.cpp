#include "core/io/import/sources/image_names.h"

#include <QByteArrayView>
#include <QRegularExpression>
#include <algorithm>
#include <array>

namespace loupe {

std::string_view withoutImageExtension(std::string_view name) {
  constexpr std::array kExtensions = {"pgm", "ppm",  "pnm", "pbm", "png", "jpg",  "jpeg",
                                      "jpe", "jfif", "bmp", "gif", "tif", "tiff", "webp"};
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return name;
  const QByteArrayView extension(name.substr(dot + 1));
  const auto matches = [extension](const char* known) { return extension.compare(known, Qt::CaseInsensitive) == 0; };
  return std::ranges::any_of(kExtensions, matches) ? name.substr(0, dot) : name;
}

bool isHiddenName(std::string_view name) {
  return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX" || name == "@eaDir";
}

std::string nameAsText(const std::string& name) {
  return QByteArrayView(name).isValidUtf8() ? name : QString::fromLatin1(QByteArrayView(name)).toStdString();
}

std::string composed(const std::string& name) {
  return QString::fromStdString(name).normalized(QString::NormalizationForm_C).toStdString();
}

std::string looseSpelling(const std::string& name) {
  static const QRegularExpression trimming(R"(^[\s.,;:'"]+|[.,;:'"]$)");
  return QString::fromStdString(name)
      .normalized(QString::NormalizationForm_KC)
      .replace('_', ' ')
      .simplified()
      .remove(trimming)
      .toCaseFolded()
      .toStdString();
}

}  // namespace loupe

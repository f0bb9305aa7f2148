#include "widgets/plots/chart_export.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <future>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/files.h"
#include "widgets/plots/chart_canvas.h"

namespace loupe {
namespace {

constexpr int kLayoutDotsPerInch = 96;
constexpr double kMillimetresPerInch = 25.4;

QSize layoutSize(const Sheet& sheet) {
  return (QSizeF(sheet.width, sheet.height) * kLayoutDotsPerInch / kMillimetresPerInch).toSize();
}

void paintSheet(const Sheet& sheet, QPaintDevice& device, double scale) {
  QFont font("DejaVu Sans");
  font.setStyleHint(QFont::SansSerif);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setPixelSize(9 * kLayoutDotsPerInch / 72);
  ChartCanvas().paintGrid(sheet.panels, sheet.columns, font, layoutSize(sheet), device, scale);
}

void writePdf(const Sheet& sheet, QIODevice& file) {
  QPdfWriter pdf(&file);
  pdf.setCreator("Faceloupe");
  pdf.setTitle(QString::fromStdString(sheet.title));
  pdf.setResolution(kLayoutDotsPerInch);
  pdf.setPageSize(QPageSize({sheet.width, sheet.height}, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paintSheet(sheet, pdf, 1);
}

void writeSvg(const Sheet& sheet, QIODevice& file) {
  QSvgGenerator svg;
  svg.setOutputDevice(&file);
  // Qt 6.4 writes the title as it is.
  svg.setTitle(QString::fromStdString(sheet.title).toHtmlEscaped());
  svg.setDescription("Made by Faceloupe");
  svg.setResolution(kLayoutDotsPerInch);
  svg.setSize(layoutSize(sheet));
  svg.setViewBox(QRect({}, layoutSize(sheet)));
  paintSheet(sheet, svg, 1);
}

template <void (*Write)(const Sheet&, QIODevice&)>
std::string bytesOf(const Sheet& sheet) {
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  Write(sheet, file);
  return file.data().toStdString();
}

QImage imageOf(const Sheet& sheet) {
  constexpr double kDotsPerInch = 300;
  const double scale = kDotsPerInch / kLayoutDotsPerInch;
  QImage image(layoutSize(sheet) * scale, QImage::Format_RGB32);
  image.fill(Qt::white);
  paintSheet(sheet, image, scale);
  const int dotsPerMetre = qRound(kDotsPerInch * 1000 / kMillimetresPerInch);
  image.setDotsPerMeterX(dotsPerMetre);
  image.setDotsPerMeterY(dotsPerMetre);
  return image;
}

/// QCustomPlot is a widget, so only the application's thread may use it. That thread may itself be waiting for this
/// job to stop, which is why the wait can be cancelled.
template <typename Result>
Result onApplicationThread(Result (*paint)(const Sheet&), const Sheet& sheet, const Progress& progress) {
  const auto task = std::make_shared<std::packaged_task<Result()>>([paint, sheet] { return paint(sheet); });
  std::future<Result> result = task->get_future();
  QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
  while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) progress.throwIfCancelled();
  return result.get();
}

void writePng(const Sheet& sheet, QIODevice& file) { imageOf(sheet).save(&file, "PNG"); }

}  // namespace

QImage renderSheet(const Sheet& sheet, const Progress& progress) {
  return onApplicationThread(imageOf, sheet, progress);
}

std::string encodeSheet(const Sheet& sheet, std::string_view extension, const Progress& progress) {
  const QString format = QString::fromUtf8(extension).toLower();
  if (format == ".csv") return toCsv(sheet.panels);
  if (format == ".pdf") return onApplicationThread(bytesOf<writePdf>, sheet, progress);
  if (format == ".svg") return onApplicationThread(bytesOf<writeSvg>, sheet, progress);
  if (format == ".png") return onApplicationThread(bytesOf<writePng>, sheet, progress);
  throw InputError(fmt::format(R"(a plot cannot be saved as "{}"; use .pdf, .svg, .png or .csv)", extension));
}

void saveSheet(const std::filesystem::path& path, const Sheet& sheet) {
  saveFile(path, encodeSheet(sheet, path.extension().string()));
}

}  // namespace loupe

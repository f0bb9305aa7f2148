#include "widgets/plots/chart_export.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/files.h"
#include "widgets/plots/chart_canvas.h"

namespace loupe {
namespace {

constexpr int kLayoutDotsPerInch = 96;
constexpr double kMillimetresPerInch = 25.4;

QSize layoutSize(FigureSize size) {
  return (QSizeF(size.width, size.height) * kLayoutDotsPerInch / kMillimetresPerInch).toSize();
}

void paintChart(const Chart& chart, FigureSize size, QPaintDevice& device, double scale) {
  QFont font("DejaVu Sans");
  font.setStyleHint(QFont::SansSerif);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setPixelSize(9 * kLayoutDotsPerInch / 72);
  ChartCanvas canvas;
  canvas.draw(chart, {}, font, layoutSize(size));
  canvas.paintOn(device, scale);
}

void writePdf(const Chart& chart, FigureSize size, QIODevice& file) {
  QPdfWriter pdf(&file);
  pdf.setCreator("Faceloupe");
  pdf.setTitle(QString::fromStdString(chart.title));
  pdf.setResolution(kLayoutDotsPerInch);
  pdf.setPageSize(QPageSize({size.width, size.height}, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paintChart(chart, size, pdf, 1);
}

void writeSvg(const Chart& chart, FigureSize size, QIODevice& file) {
  QSvgGenerator svg;
  svg.setOutputDevice(&file);
  // Qt 6.4 writes the title as it is.
  svg.setTitle(QString::fromStdString(chart.title).toHtmlEscaped());
  svg.setDescription("Made by Faceloupe");
  svg.setResolution(kLayoutDotsPerInch);
  svg.setSize(layoutSize(size));
  svg.setViewBox(QRect({}, layoutSize(size)));
  paintChart(chart, size, svg, 1);
}

}  // namespace

QImage renderChart(const Chart& chart, FigureSize size, double dotsPerInch) {
  const double scale = dotsPerInch / kLayoutDotsPerInch;
  QImage image(layoutSize(size) * scale, QImage::Format_RGB32);
  image.fill(Qt::white);
  paintChart(chart, size, image, scale);
  const int dotsPerMetre = qRound(dotsPerInch * 1000 / kMillimetresPerInch);
  image.setDotsPerMeterX(dotsPerMetre);
  image.setDotsPerMeterY(dotsPerMetre);
  return image;
}

std::string encodeChart(const Chart& chart, std::string_view extension, FigureSize size) {
  const QString format = QString::fromUtf8(extension).toLower();
  if (format == ".csv") return toCsv(chart);
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  if (format == ".pdf") {
    writePdf(chart, size, file);
  } else if (format == ".svg") {
    writeSvg(chart, size, file);
  } else if (format == ".png") {
    renderChart(chart, size).save(&file, "PNG");
  } else {
    throw InputError(fmt::format(R"(a plot cannot be saved as "{}"; use .pdf, .svg, .png or .csv)", extension));
  }
  return file.data().toStdString();
}

void saveChart(const std::filesystem::path& path, const Chart& chart, FigureSize size) {
  saveFile(path, encodeChart(chart, path.extension().string(), size));
}

}  // namespace loupe

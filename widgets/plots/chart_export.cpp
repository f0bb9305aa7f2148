#include "widgets/plots/chart_export.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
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

QPicture pictureOf(const Chart& chart, QSize size) {
  QFont font("DejaVu Sans");
  font.setStyleHint(QFont::SansSerif);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setPixelSize(9 * kLayoutDotsPerInch / 72);
  ChartCanvas canvas;
  canvas.draw(chart, {}, font, size);
  return canvas.picture();
}

/// QCustomPlot is a widget, so only the application's thread may use it. That thread may itself be waiting for this
/// job to stop, which is why the wait can be cancelled.
QPicture pictureFromApplicationThread(const Chart& chart, QSize size, const Progress& progress) {
  const auto task = std::make_shared<std::packaged_task<QPicture()>>([chart, size] { return pictureOf(chart, size); });
  std::future<QPicture> result = task->get_future();
  QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
  while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) progress.throwIfCancelled();
  return result.get();
}

}  // namespace

PaintedSheet::PaintedSheet(Sheet sheet, const Progress& progress)
    : sheet_(std::move(sheet)),
      size_((QSizeF(sheet_.width, sheet_.height) * kLayoutDotsPerInch / kMillimetresPerInch).toSize()) {
  const int rows = (static_cast<int>(sheet_.panels.size()) + sheet_.columns - 1) / sheet_.columns;
  const QSize each(size_.width() / sheet_.columns, size_.height() / rows);
  for (const Chart& chart : sheet_.panels) panels_.push_back(pictureFromApplicationThread(chart, each, progress));
}

void PaintedSheet::paintOn(QPaintDevice& device, double scale) const {
  QPainter painter(&device);
  painter.setRenderHint(QPainter::LosslessImageRendering);  // Or a PDF would hold faces as JPEG.
  for (int i = 0; const QPicture& panel : panels_) {
    const QSize each = panel.boundingRect().size();
    const QPoint corner(i % sheet_.columns * each.width(), i / sheet_.columns * each.height());
    painter.setTransform(QTransform::fromScale(scale, scale).translate(corner.x(), corner.y()));
    // A picture is magnified from the screen's resolution to the device's, which has to be undone.
    painter.scale(1.0 * panel.logicalDpiX() / device.logicalDpiX(), 1.0 * panel.logicalDpiY() / device.logicalDpiY());
    painter.drawPicture(0, 0, panel);
    ++i;
  }
}

void PaintedSheet::writePdf(QIODevice& file) const {
  QPdfWriter pdf(&file);
  pdf.setCreator("Faceloupe");
  pdf.setTitle(QString::fromStdString(sheet_.title));
  pdf.setResolution(kLayoutDotsPerInch);
  pdf.setPageSize(QPageSize({sheet_.width, sheet_.height}, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paintOn(pdf);
}

void PaintedSheet::writeSvg(QIODevice& file) const {
  QSvgGenerator svg;
  svg.setOutputDevice(&file);
  // Qt 6.4 writes the title as it is.
  svg.setTitle(QString::fromStdString(sheet_.title).toHtmlEscaped());
  svg.setDescription("Made by Faceloupe");
  svg.setResolution(kLayoutDotsPerInch);
  svg.setSize(size_);
  svg.setViewBox(QRect({}, size_));
  paintOn(svg);
}

QImage PaintedSheet::image() const {
  constexpr double kDotsPerInch = 300;
  constexpr double kScale = kDotsPerInch / kLayoutDotsPerInch;
  QImage image(size_ * kScale, QImage::Format_RGB32);
  image.fill(Qt::white);
  paintOn(image, kScale);
  const int dotsPerMetre = qRound(kDotsPerInch * 1000 / kMillimetresPerInch);
  image.setDotsPerMeterX(dotsPerMetre);
  image.setDotsPerMeterY(dotsPerMetre);
  return image;
}

std::string PaintedSheet::encode(std::string_view extension) const {
  const QString format = QString::fromUtf8(extension).toLower();
  if (format == ".csv") return toCsv(sheet_.panels);
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  if (format == ".pdf") {
    writePdf(file);
  } else if (format == ".svg") {
    writeSvg(file);
  } else if (format != ".png" || !image().save(&file, "PNG")) {
    throw InputError(fmt::format(R"(a plot cannot be saved as "{}"; use .pdf, .svg, .png or .csv)", extension));
  }
  return file.data().toStdString();
}

void saveSheet(const std::filesystem::path& path, const Sheet& sheet, const Progress& progress) {
  saveFile(path, PaintedSheet(sheet, progress).encode(path.extension().string()));
}

}  // namespace loupe

#include "widgets/views/picture_export.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QWidget>

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/qt_image.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"

namespace loupe {
namespace {

constexpr int kExportScale = 3;

Drawing drawingOf(QWidget& widget) {
  return {widget.size(), [&widget](QPainter& painter) { widget.render(&painter, {}, {}, QWidget::DrawChildren); },
          widget.palette().color(QPalette::Base), widget.logicalDpiX()};
}

void paintOn(QPaintDevice& device, const Drawing& drawing) {
  QPainter painter(&device);
  painter.fillRect(QRect({}, drawing.size), drawing.paper);
  drawing.paint(painter);
}

QImage rasterize(const Drawing& drawing) {
  QImage picture(drawing.size * kExportScale, QImage::Format_RGB32);
  picture.setDevicePixelRatio(kExportScale);
  paintOn(picture, drawing);
  picture.setDevicePixelRatio(1);
  return picture;
}

void writePdf(QIODevice& output, const Drawing& drawing) {
  QPdfWriter pdf(&output);
  pdf.setResolution(drawing.dotsPerInch);
  pdf.setPageSize(QPageSize(QSizeF(drawing.size) / drawing.dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paintOn(pdf, drawing);
}

void writeSvg(QIODevice& output, const Drawing& drawing) {
  QSvgGenerator svg;
  svg.setOutputDevice(&output);
  svg.setResolution(drawing.dotsPerInch);
  svg.setSize(drawing.size);
  svg.setViewBox(QRect({}, drawing.size));
  paintOn(svg, drawing);
}

void offerNumbers(QWidget* widget, const QString& name, const std::function<std::string()>& numbers) {
  widget->addAction(QWidget::tr("Copy Numbers"), widget, [widget, numbers] {
    QGuiApplication::clipboard()->setText(QString::fromStdString(numbers()));
    announce(widget, QWidget::tr("Copied the numbers."));
  });
  widget->addAction(QWidget::tr("Save Numbers…"), widget, [widget, name, numbers] {
    askToSave(widget, QWidget::tr("Save numbers"), QStringLiteral("CSV (*.csv)"), name,
              [numbers](const std::filesystem::path& file) { saveFile(file, numbers()); });
  });
}

}  // namespace

void saveDrawing(const std::filesystem::path& file, const Drawing& drawing) {
  const QString extension = toQString(file.extension()).toLower();
  if (extension == QLatin1String(".png")) return savePng(file, rasterize(drawing));
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (extension == QLatin1String(".pdf")) {
    writePdf(bytes, drawing);
  } else if (extension == QLatin1String(".svg")) {
    writeSvg(bytes, drawing);
  } else {
    throw InputError(file.string() + ": a picture's name must end in .png, .pdf or .svg");
  }
  saveFile(file, bytes.data().toStdString());
}

void askToSavePicture(QWidget* widget, const QString& name) {
  askToSave(widget, QWidget::tr("Save picture"), kPictureFilter, name, [widget](const std::filesystem::path& file) {
    saveDrawing(file, drawingOf(*widget));
    announce(widget, QWidget::tr("Saved %1.").arg(toQString(file)));
  });
}

void offerExport(QWidget* widget, const QString& name, const std::function<std::string()>& numbers) {
  widget->setContextMenuPolicy(Qt::ActionsContextMenu);
  widget->addAction(QWidget::tr("Copy Picture"), widget, [widget] {
    QGuiApplication::clipboard()->setImage(rasterize(drawingOf(*widget)));
    announce(widget, QWidget::tr("Copied the picture."));
  });
  widget->addAction(QWidget::tr("Save Picture…"), widget, [widget, name] { askToSavePicture(widget, name); });
  if (numbers) offerNumbers(widget, name, numbers);
}

}  // namespace loupe

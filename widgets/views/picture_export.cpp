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

void paintWidgetOn(QPaintDevice& device, QWidget& widget) {
  QPainter painter(&device);
  painter.fillRect(widget.rect(), widget.palette().base());
  widget.render(&painter, {}, {}, QWidget::DrawChildren);
}

void writePdf(QIODevice& output, QWidget& widget) {
  QPdfWriter pdf(&output);
  pdf.setResolution(widget.logicalDpiX());
  pdf.setPageSize(QPageSize(QSizeF(widget.size()) / widget.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paintWidgetOn(pdf, widget);
}

void writeSvg(QIODevice& output, QWidget& widget) {
  QSvgGenerator svg;
  svg.setOutputDevice(&output);
  svg.setResolution(widget.logicalDpiX());
  svg.setSize(widget.size());
  svg.setViewBox(widget.rect());
  paintWidgetOn(svg, widget);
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

QImage renderWidget(QWidget& widget) {
  QImage picture(widget.size() * kExportScale, QImage::Format_RGB32);
  picture.setDevicePixelRatio(kExportScale);
  paintWidgetOn(picture, widget);
  picture.setDevicePixelRatio(1);
  return picture;
}

void saveWidgetPicture(QWidget& widget, const std::filesystem::path& file) {
  const QString extension = toQString(file.extension()).toLower();
  if (extension == QLatin1String(".png")) return savePng(file, renderWidget(widget));
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (extension == QLatin1String(".pdf")) {
    writePdf(bytes, widget);
  } else if (extension == QLatin1String(".svg")) {
    writeSvg(bytes, widget);
  } else {
    throw InputError(file.string() + ": a picture's name must end in .png, .pdf or .svg");
  }
  saveFile(file, bytes.data().toStdString());
}

void offerExport(QWidget* widget, const QString& name, const std::function<std::string()>& numbers) {
  widget->setContextMenuPolicy(Qt::ActionsContextMenu);
  widget->addAction(QWidget::tr("Copy Picture"), widget, [widget] {
    QGuiApplication::clipboard()->setImage(renderWidget(*widget));
    announce(widget, QWidget::tr("Copied the picture."));
  });
  widget->addAction(QWidget::tr("Save Picture…"), widget, [widget, name] {
    askToSave(widget, QWidget::tr("Save picture"), QStringLiteral("PNG (*.png);;PDF (*.pdf);;SVG (*.svg)"), name,
              [widget](const std::filesystem::path& file) { saveWidgetPicture(*widget, file); });
  });
  if (numbers) offerNumbers(widget, name, numbers);
}

}  // namespace loupe

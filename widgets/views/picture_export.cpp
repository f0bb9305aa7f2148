#include "widgets/views/picture_export.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QScopeGuard>
#include <QSvgGenerator>
#include <QWidget>

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/qt_image.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/theme.h"
#include "widgets/plots/chart_view.h"

namespace loupe {
namespace {

constexpr int kExportScale = 3;
constexpr auto kExportedProperty = "beingExported";
constexpr auto kScreenOnlyProperty = "screenOnly";

bool belongsInPicture(const QWidget& part) {
  const bool isControl =
      part.inherits("QAbstractButton") || part.inherits("QAbstractSlider") || part.inherits("QTabBar");
  return part.isVisible() && !part.isWindow() && !isControl && !part.property(kScreenOnlyProperty).toBool();
}

void paintWithParts(QPainter& painter, QWidget& widget) {
  // On the screen it is a bitmap.
  if (auto* chart = qobject_cast<ChartView*>(&widget)) return painter.drawPicture(0, 0, chart->picture());
  widget.setProperty(kExportedProperty, true);
  const QRect visible = widget.visibleRegion().boundingRect();
  if (!visible.isEmpty()) widget.render(&painter, visible.topLeft(), visible, {});
  widget.setProperty(kExportedProperty, {});
  for (QWidget* part : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    if (!belongsInPicture(*part)) continue;
    painter.translate(part->pos());
    paintWithParts(painter, *part);
    painter.translate(-part->pos());
  }
}

void paintOn(QPaintDevice& device, const Artwork& artwork) {
  QPainter painter(&device);
  painter.fillRect(QRect({}, artwork.size), Qt::white);
  artwork.paint(painter);
}

QImage rasterize(const Artwork& artwork) {
  QImage picture(artwork.size * kExportScale, QImage::Format_RGB32);
  picture.setDevicePixelRatio(kExportScale);
  paintOn(picture, artwork);
  picture.setDevicePixelRatio(1);
  return picture;
}

void writePdf(QIODevice& output, const Artwork& artwork) {
  QPdfWriter pdf(&output);
  pdf.setResolution(artwork.dotsPerInch);
  pdf.setPageSize(QPageSize(QSizeF(artwork.size) / artwork.dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paintOn(pdf, artwork);
}

void writeSvg(QIODevice& output, const Artwork& artwork) {
  QSvgGenerator svg;
  svg.setOutputDevice(&output);
  svg.setResolution(artwork.dotsPerInch);
  svg.setSize(artwork.size);
  svg.setViewBox(QRect({}, artwork.size));
  paintOn(svg, artwork);
}

void offerNumbers(QWidget* widget, const QString& name, const std::function<std::string()>& numbers) {
  widget->addAction(QWidget::tr("Copy Numbers"), widget, [widget, numbers] {
    QGuiApplication::clipboard()->setText(QString::fromStdString(numbers()));
    announce(widget, QWidget::tr("Copied the numbers."));
  });
  widget->addAction(QWidget::tr("Save Numbers…"), widget, [widget, name, numbers] {
    askToSave(widget, QWidget::tr("Save numbers"), QStringLiteral("CSV (*.csv)"), name,
              [widget, numbers](const std::filesystem::path& file) {
                saveFile(file, numbers());
                announce(widget, QWidget::tr("Saved %1.").arg(toQString(file)));
              });
  });
}

}  // namespace

void saveArtwork(const std::filesystem::path& file, const Artwork& artwork) {
  const QString extension = toQString(file.extension()).toLower();
  if (extension == QLatin1String(".png")) return savePng(file, rasterize(artwork));
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (extension == QLatin1String(".pdf")) {
    writePdf(bytes, artwork);
  } else if (extension == QLatin1String(".svg")) {
    writeSvg(bytes, artwork);
  } else {
    throw InputError(file.string() + ": a picture's name must end in .png, .pdf or .svg");
  }
  saveFile(file, bytes.data().toStdString());
}

Artwork artworkOf(QWidget& widget) {
  const auto paint = [&widget](QPainter& painter) {
    widget.setPalette(paperPalette());
    const auto restore = qScopeGuard([&widget] { widget.setPalette({}); });
    paintWithParts(painter, widget);
  };
  return {widget.size(), paint, widget.logicalDpiX()};
}

bool isBeingExported(const QWidget& widget) { return widget.property(kExportedProperty).toBool(); }

void keepOutOfPictures(QWidget& widget) { widget.setProperty(kScreenOnlyProperty, true); }

void askToSaveArtwork(QWidget* parent, const QString& name, const std::function<Artwork()>& draw) {
  askToSave(parent, QWidget::tr("Save picture"), kPictureFilter, name,
            [parent, draw](const std::filesystem::path& file) {
              saveArtwork(file, draw());
              announce(parent, QWidget::tr("Saved %1.").arg(toQString(file)));
            });
}

void askToSavePicture(QWidget* widget, const QString& name) {
  askToSaveArtwork(widget, name, [widget] { return artworkOf(*widget); });
}

void offerExport(QWidget* widget, const QString& name, const std::function<std::string()>& numbers) {
  widget->setContextMenuPolicy(Qt::ActionsContextMenu);
  widget->setFocusPolicy(static_cast<Qt::FocusPolicy>(widget->focusPolicy() | Qt::TabFocus));
  QAction* copy = widget->addAction(QWidget::tr("Copy Picture"), QKeySequence::Copy, widget, [widget] {
    QGuiApplication::clipboard()->setImage(rasterize(artworkOf(*widget)));
    announce(widget, QWidget::tr("Copied the picture."));
  });
  copy->setShortcutContext(Qt::WidgetShortcut);
  widget->addAction(QWidget::tr("Save Picture…"), widget, [widget, name] { askToSavePicture(widget, name); });
  if (numbers) offerNumbers(widget, name, numbers);
}

}  // namespace loupe

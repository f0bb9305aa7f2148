#include "widgets/sweep/sweep_pictures.h"

#include <QPainter>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "widgets/inspect/match_rows.h"
#include "widgets/inspect/picture_row.h"
#include "widgets/plots/chart_colors.h"
#include "widgets/views/picture_export.h"

namespace loupe {
namespace {

constexpr int kTile = 96;
constexpr int kTileGap = 6;
constexpr int kTextLine = 18;
constexpr std::array kTileNames = {"Probe x", "Amended", "Recovered x̂", "Error ε"};
constexpr int kTiles = kTileNames.size();

std::array<QImage, kTiles> tilesOf(const Attempt& attempt) {
  const Recovery& recovery = attempt.recovery();
  return {toQImage(attempt.probe), toQImage(recovery.amended, attempt.greys),
          toQImage(recovery.reconstruction, attempt.greys), signedPicture(recovery.error, errorLimitOf(attempt.greys))};
}

void writeOnPaper(QPainter& painter, const QRect& box, const QString& text, const QColor& ink = Qt::black,
                  Qt::Alignment alignment = Qt::AlignCenter) {
  QFont font = painter.font();
  font.setPixelSize(12);
  painter.setFont(font);
  painter.setPen(ink);
  drawLabel(painter, box, alignment, text);
}

void writeAnswer(QPainter& painter, const QRect& box, const Attempt& attempt, const std::string& prefix = {}) {
  const std::optional<bool> right = attempt.isRight();
  const QColor ink = !right ? Qt::black : *right ? ChartColors().right() : ChartColors().wrong();
  writeOnPaper(painter, box,
               QString::fromStdString(prefix) + verdictMark(right) + u' ' + QString::fromStdString(attempt.answer()),
               ink);
}

void paintFilmstrip(QPainter& painter, std::span<const SweepStep> steps, RecoveryMethod shown) {
  const auto tile = [](int column, int row) {
    return QRect(column * (kTile + kTileGap), kTextLine + kTileGap + row * (kTile + kTileGap), kTile, kTile);
  };
  const auto line = [&tile](int column, RecoveryMethod method) {
    return QRect(tile(column, kTiles).topLeft() + QPoint(0, static_cast<int>(method) * kTextLine),
                 QSize(kTile, kTextLine));
  };
  const Qt::Alignment beside = Qt::AlignRight | Qt::AlignVCenter;
  for (int row = 0; row < kTiles; ++row) writeOnPaper(painter, tile(0, row), kTileNames.at(row), Qt::black, beside);
  for (const RecoveryMethod method : kRecoveryMethods) {
    const std::string name = labelOf(method) + (method == shown ? " (shown)" : "");
    writeOnPaper(painter, line(0, method), QString::fromStdString(name), Qt::black, beside);
  }
  for (int column = 1; const SweepStep& step : steps) {
    writeOnPaper(painter, {tile(column, 0).left(), kTileGap, kTile, kTextLine}, QString::fromStdString(step.label));
    for (int row = 0; const QImage& picture : tilesOf(step.attempts[shown])) {
      drawSharp(painter, fitInside(picture.size(), tile(column, row++)), picture);
    }
    for (const RecoveryMethod method : kRecoveryMethods)
      writeAnswer(painter, line(column, method), step.attempts[method]);
    ++column;
  }
}

constexpr QSize kFrameSize(kTiles*(kTile + kTileGap) + kTileGap, kTile + 3 * kTextLine + 3 * kTileGap);

void paintFrame(QPainter& painter, const SweepStep& step, RecoveryMethod shown) {
  writeOnPaper(painter, {0, kTileGap, kFrameSize.width(), kTextLine},
               QString::fromStdString(step.label + ", " + labelOf(shown)));
  for (int column = 0; const QImage& picture : tilesOf(step.attempts[shown])) {
    const QRect tile(kTileGap + column * (kTile + kTileGap), kTileGap + 2 * kTextLine, kTile, kTile);
    writeOnPaper(painter, {tile.left(), tile.top() - kTextLine, kTile, kTextLine}, kTileNames.at(column++),
                 Qt::darkGray);
    drawSharp(painter, fitInside(picture.size(), tile), picture);
  }
  const int third = kFrameSize.width() / 3;
  for (const RecoveryMethod method : kRecoveryMethods) {
    const QRect box(static_cast<int>(method) * third, kFrameSize.height() - kTextLine - kTileGap, third, kTextLine);
    writeAnswer(painter, box, step.attempts[method], labelOf(method) + ": ");
  }
}

}  // namespace

void saveFilmstrip(const std::filesystem::path& file, std::span<const SweepStep> steps, RecoveryMethod shown) {
  const QSize size((static_cast<int>(steps.size()) + 1) * (kTile + kTileGap),
                   kTiles * (kTile + kTileGap) + 4 * kTextLine + 2 * kTileGap);
  saveArtwork(file, {size, [&](QPainter& painter) { paintFilmstrip(painter, steps, shown); }});
}

void saveFrames(const std::filesystem::path& file, std::span<const SweepStep> steps, RecoveryMethod shown,
                const Progress& progress) {
  const auto frameFile = [&file](Index i) {
    return file.parent_path() / fmt::format("{}-{:03}.png", file.stem().string(), i + 1);
  };
  // The file dialog has asked about replacing `file` only.
  for (Index i = 0; i < std::ssize(steps); ++i) {
    if (exists(frameFile(i)))
      throw InputError(frameFile(i).string() + ": exists already; give the frames another name");
  }
  parallelFor(std::ssize(steps), progress, "Saving", [&](Index i) {
    saveArtwork(frameFile(i), {kFrameSize, [&](QPainter& painter) { paintFrame(painter, steps[i], shown); }});
  });
}

}  // namespace loupe

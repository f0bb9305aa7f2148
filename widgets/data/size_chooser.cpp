#include "widgets/data/size_chooser.h"

#include "widgets/views/pictures.h"

namespace loupe {
namespace {

constexpr int kCandidateHeight = 112;

}  // namespace

SizeChooser::SizeChooser() {
  setAccessibleName(tr("Possible image sizes"));
  setFrameShape(QFrame::NoFrame);
  setViewMode(IconMode);
  setMovement(Static);
  setResizeMode(Adjust);
  setSpacing(8);
  setIconSize({3 * kCandidateHeight, kCandidateHeight});
  const auto choose = [this](const QListWidgetItem* item) { emit sizeChosen(parseSize(item->text().toStdString())); };
  connect(this, &QListWidget::itemClicked, this, choose);
  connect(this, &QListWidget::itemActivated, this, choose);
}

void SizeChooser::offer(std::span<const SizeCandidate> candidates) {
  clear();
  for (const auto& [size, picture] : candidates) {
    addItem(new QListWidgetItem(thumbnail(toQImage(picture), kCandidateHeight, devicePixelRatioF()),
                                QString::fromStdString(toString(size))));
  }
}

}  // namespace loupe

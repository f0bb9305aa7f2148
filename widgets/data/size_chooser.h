#pragma once

#include <QListWidget>
#include <span>

#include "core/io/import/sources/stored_size.h"

namespace loupe {

/// A matrix file's first image at each size that it could have, for the user to pick the one that shows a face.
class SizeChooser : public QListWidget {
  Q_OBJECT

 public:
  SizeChooser();
  void offer(std::span<const SizeCandidate> candidates);

 signals:
  void sizeChosen(loupe::Size size);
};

}  // namespace loupe

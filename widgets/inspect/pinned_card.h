#pragma once

#include "widgets/inspect/picture_row.h"
#include "widgets/views/card.h"

namespace loupe {

/// An attempt kept as A, to compare with the live one, B. Hidden while nothing is pinned.
class PinnedCard : public Card {
 public:
  explicit PinnedCard(const std::shared_ptr<ViewLink>& link);

  void pin(SharedAttempt attempt);
  /// Names the settings in which A differs from B.
  void compareWith(const Attempt& live);

 private:
  explicit PinnedCard(PictureRow* pictures);

  PictureRow* pictures_;
  SharedAttempt pinned_;
};

/// Such as "Robust: ✓ s12".
[[nodiscard]] QString summaryOf(const Attempt& attempt);

}  // namespace loupe

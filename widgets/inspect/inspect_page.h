#pragma once

#include "widgets/controls/page.h"

namespace loupe {

class ImageView;

/// One probe, perturbed by hand and recovered as it moves.
class InspectPage : public Page {
 public:
  explicit InspectPage(Session& session);

 protected:
  void refresh() override;

 private:
  ImageView* probe_;
};

}  // namespace loupe

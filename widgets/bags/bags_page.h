#pragma once

#include "widgets/bags/bags_study.h"
#include "widgets/controls/page.h"

class QLabel;

namespace loupe {

class BagGrids;
class Card;
class ChartView;

/// Multiple-instance training: a subject's bags, what each round keeps of them, and whether those are the aligned ones.
class BagsPage : public Page {
 public:
  explicit BagsPage(Session& session);

  [[nodiscard]] Section::Keys usualControls() const override { return {"grids", "misalignment", "bag-round"}; }

 protected:
  void refresh() override;
  [[nodiscard]] bool isStale() const override {
    return Page::isStale() || training_.isBusy() || training_.wasCancelled();
  }
  void hideEvent(QHideEvent* event) override;

 private:
  void addSections();
  void dropStudy();
  void cutBags();
  void showRound();

  BagGrids* grids_;
  Card* gridsCard_;
  QLabel* preview_;
  ChartView* byRound_;
  ChartView* distances_;
  Section* view_ = nullptr;

  ViewOptions shownView_;
  std::shared_ptr<const Trained> asked_;
  std::shared_ptr<const BagsStudy> study_;

  struct Shown {
    std::shared_ptr<const BagsStudy> study;
    int subject = 0;
    SubjectBags bags;
  };
  Shown shown_;
  Job training_;
  Job cutting_;
};

}  // namespace loupe

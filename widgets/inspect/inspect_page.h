#pragma once

#include "widgets/controls/page.h"
#include "widgets/inspect/inspector.h"

namespace loupe {

class Card;
class ChartView;
class MatchRows;
class PictureRow;
class PinnedCard;
class PoseTable;
class ProbeChooser;
class ProbeStrip;
class ProbeView;
class StepBar;
class ViewLink;

/// One probe, perturbed by hand and recovered as it moves.
class InspectPage : public Page {
 public:
  explicit InspectPage(Session& session);

  [[nodiscard]] std::vector<QStringList> commands() const override;
  bool takeDrop(const std::filesystem::path& file, const QPoint& globalPosition) override;
  [[nodiscard]] Section::Keys usualControls() const override { return {"numbers", "tools", "recovery"}; }

  [[nodiscard]] const Inspector& inspector() const { return inspector_; }

 protected:
  void refresh() override;
  [[nodiscard]] bool isStale() const override;
  void arrangeParts() override;
  void hideEvent(QHideEvent* event) override;

 private:
  void layOut();
  void addControls();
  void addTools();
  void chooseNextWrong();
  void showProbe();
  void showAttempt();
  void showStep();
  void showSurveys();
  void limitControls();

  Inspector inspector_;
  std::shared_ptr<ViewLink> link_;
  ProbeView* probe_;
  PictureRow* pictures_;
  PinnedCard* pinned_;
  PoseTable* pose_;
  StepBar* steps_;
  MatchRows* matches_;
  ChartView* distances_;
  ChartView* curves_;
  ProbeStrip* strip_;
  ProbeChooser* chooser_;
  Card* pictureCard_ = nullptr;
  Card* distanceCard_ = nullptr;
  Card* curveCard_ = nullptr;
  Card* stripCard_ = nullptr;
  QWidget* chartRow_ = nullptr;
  Section* perturbation_ = nullptr;

  SharedAttempt shown_;
  PerMethod<SharedSurvey> shownSurveys_;
  ViewOptions shownView_;
  QString tally_;
};

}  // namespace loupe

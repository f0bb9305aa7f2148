#pragma once

#include <vector>

#include "widgets/controls/page.h"
#include "widgets/subspace/subspace_study.h"

namespace loupe {

class ChartView;
class ImageView;

/// What training has learnt: the basis, what it can reconstruct, and where it puts the faces.
class SubspacePage : public Page {
 public:
  explicit SubspacePage(Session& session);

  [[nodiscard]] Section::Keys usualControls() const override { return {"basis", "subspace"}; }

 protected:
  void refresh() override;
  [[nodiscard]] bool isStale() const override;

 private:
  [[nodiscard]] QWidget* makeBasisCard();
  [[nodiscard]] QWidget* makeReconstructionCard();
  void addSections();
  void showBasis(const Model& model);
  void showStudy(const Model& model, SubspaceStudy study);

  ImageView* mean_ = nullptr;
  std::vector<ImageView*> directions_;
  std::vector<ImageView*> complement_;
  ImageView* face_ = nullptr;
  ImageView* fromW_ = nullptr;
  ImageView* fromBoth_ = nullptr;
  ChartView* spectrum_;
  ChartView* scatter_;
  Section* learning_ = nullptr;
  Section* perturbation_ = nullptr;

  SubspaceQuestion asked_;
  Job job_;
};

}  // namespace loupe

#include "core/io/import/sources/matrix_labels.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace loupe {
namespace {

bool couldLabel(const MatVariable& variable, Index count) {
  if (variable.kind == MatVariable::Kind::Text) return variable.rows() == count;
  if (variable.kind == MatVariable::Kind::Other) return false;
  if (variable.rows() != count && variable.columns() != count) return false;
  const bool couldBeOneHot = variable.kind == MatVariable::Kind::Sparse || labelLikeness(variable) > 0;
  return variable.elements() == count || (variable.holdsNumbers() && couldBeOneHot);
}

/// Marks are positive; the rest may be 0 or -1.
std::string oneHotLabel(const Eigen::Ref<const Vector, 0, Eigen::InnerStride<>>& marks) {
  Index marked = 0;
  marks.maxCoeff(&marked);
  return marks.allFinite() && (marks.array() > 0).count() == 1 ? std::to_string(marked + 1) : "";
}

}  // namespace

int labelLikeness(const MatVariable& variable) {
  static const QRegularExpression filler("train(ing)?|test(ing)?|_");
  // "pose_label" may be the labels, but not beside "labels", nor that beside "subject_id".
  static const std::array kinds = {
      QRegularExpression("label|class|subject|target|identit|person|^gnd|^names?$"),
      QRegularExpression("^(gnd|y|gt|truth|ids?|labels?|class(es)?|targets?)$"),
      QRegularExpression("^(subjects?|persons?|identity|identities)(ids?|labels?)?$"),
  };
  const QString name = QString::fromStdString(variable.name).toLower().remove(filler);
  int likeness = kinds.size();
  while (likeness > 0 && !name.contains(kinds[likeness - 1])) --likeness;
  return likeness;
}

SplitSide sideOf(const MatVariable& variable) {
  const QString name = QString::fromStdString(variable.name).toLower();
  return name.contains("train") ? SplitSide::Training : name.contains("test") ? SplitSide::Test : SplitSide::Neither;
}

const MatVariable* findLabels(const MatReader& file, const MatVariable& images, Index count) {
  std::vector<const MatVariable*> candidates;
  int best = 0;
  for (const MatVariable& variable : file.variables()) {
    const auto [lower, higher] = std::minmax({sideOf(variable), sideOf(images)});
    const bool otherSide = lower == SplitSide::Training && higher == SplitSide::Test;
    if (&variable == &images || otherSide || !couldLabel(variable, count)) continue;
    candidates.push_back(&variable);
    best = std::max(best, labelLikeness(variable));
  }
  std::erase_if(candidates, [best](const MatVariable* it) { return labelLikeness(*it) < best; });
  if (candidates.size() < 2) return candidates.empty() ? nullptr : candidates.front();
  std::vector<std::string> names;
  std::ranges::transform(candidates, std::back_inserter(names), &MatVariable::name);
  throw InputError(fmt::format("the labels could be {}; rename the right one to subject", listAlternatives(names)));
}

std::vector<std::string> readLabels(const MatReader& file, const MatVariable& labels, Index count) {
  std::vector<std::string> names;
  if (!labels.holdsNumbers()) {
    names = file.readTexts(labels.name);
  } else if (labels.elements() == count) {
    const Eigen::MatrixXd numbers = file.readDoubles(labels.name);
    for (const double number : numbers.reshaped())
      names.push_back(std::abs(number) < 0x1p53 ? fmt::format("{}", number + 0.0) : "");
  } else {
    const Matrix marks = file.readFloats(labels.name);
    for (Index i = 0; i < count && marks.size() > 0; ++i) {
      names.push_back(marks.rows() == count ? oneHotLabel(marks.row(i)) : oneHotLabel(marks.col(i)));
    }
  }
  names.resize(count);
  return names;
}

std::optional<int> evidentRunLength(const Matrix& images) {
  const Index steps = images.cols() - 1;
  if (steps < 5) return std::nullopt;
  Eigen::ArrayXd change = (images.leftCols(steps) - images.rightCols(steps)).colwise().norm().cast<double>();
  change = change.isFinite().select(change, 0);
  change -= change.mean();
  const double deviation = std::sqrt(change.square().mean());

  // The z-score of the changes at the ends of runs. Half or twice the true length scores only about 0.7 of it.
  double bestScore = 3;
  std::optional<int> best;
  for (int length = 2; 2 * length <= images.cols(); ++length) {
    if (images.cols() % length != 0) continue;
    const auto atEnds = change(Eigen::seq(length - 1, steps - 1, length));
    const auto ends = static_cast<double>(atEnds.size());
    const double score = atEnds.sum() / (deviation * std::sqrt(ends * (1 - ends / steps)));
    if (score > bestScore) {
      bestScore = score;
      best = length;
    }
  }
  return best;
}

}  // namespace loupe

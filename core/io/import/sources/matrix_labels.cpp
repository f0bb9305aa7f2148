#include "core/io/import/sources/matrix_labels.h"

#include <QRegularExpression>
#include <algorithm>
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
  const bool couldBeOneHot = variable.kind == MatVariable::Kind::Sparse || isNamedAsLabels(variable);
  return variable.elements() == count || (variable.holdsNumbers() && couldBeOneHot);
}

/// Marks are positive; the rest may be 0 or -1.
std::string oneHotLabel(const Eigen::Ref<const Vector, 0, Eigen::InnerStride<>>& marks) {
  Index marked = 0;
  marks.maxCoeff(&marked);
  return marks.allFinite() && (marks.array() > 0).count() == 1 ? std::to_string(marked + 1) : "";
}

}  // namespace

bool isNamedAsLabels(const MatVariable& variable) {
  static const QRegularExpression usual("^(gnd|y|gt|ids?|truth)($|_)|label|class|subject|target|identit",
                                        QRegularExpression::CaseInsensitiveOption);
  return QString::fromStdString(variable.name).contains(usual);
}

const MatVariable* findLabels(const MatReader& file, const MatVariable& images, Index count) {
  std::vector<const MatVariable*> candidates;
  for (const MatVariable& variable : file.variables()) {
    if (&variable != &images && couldLabel(variable, count)) candidates.push_back(&variable);
  }
  const auto named = std::ranges::find_if(candidates, [](const MatVariable* it) { return isNamedAsLabels(*it); });
  if (named != candidates.end()) return *named;
  if (candidates.size() < 2) return candidates.empty() ? nullptr : candidates.front();
  std::vector<std::string> names;
  std::ranges::transform(candidates, std::back_inserter(names), &MatVariable::name);
  throw InputError(fmt::format("the labels could be {}; rename the right one to gnd", listAlternatives(names)));
}

std::vector<std::string> readLabels(const MatReader& file, const MatVariable& labels, Index count) {
  std::vector<std::string> names;
  if (!labels.holdsNumbers()) {
    names = file.readTexts(labels.name);
  } else if (labels.elements() == count) {
    const Eigen::MatrixXd numbers = file.readDoubles(labels.name);
    for (const double number : numbers.reshaped())
      names.push_back(std::isfinite(number) ? fmt::format("{}", number + 0.0) : "");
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

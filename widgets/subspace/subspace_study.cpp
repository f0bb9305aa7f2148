#include "widgets/subspace/subspace_study.h"

#include <algorithm>
#include <array>

#include "core/base/linear_algebra.h"
#include "core/recognition/recognize.h"

namespace loupe {
namespace {

// More would be a blot, and slow to draw.
constexpr std::size_t kMostPoints = 1000;
constexpr std::size_t kMostEdges = 2000;
constexpr int kGrey = kCategoryColors - 1;

/// Two columns of [W, W♯], as a plane to draw images on.
class Plane {
 public:
  Plane(const Subspace& subspace, const ViewOptions& options) : mean_(subspace.mean), axes_(mean_.size(), 2) {
    const Index d = subspace.directions.cols();
    const Index last = d + subspace.complement.cols() - 1;
    for (const int axis : {0, 1}) {
      const Index column = std::min<Index>((axis == 0 ? options.across : options.up) - 1, last);
      if (column < 0) {
        axes_.col(axis).setZero();
      } else {
        axes_.col(axis) = column < d ? subspace.directions.col(column) : subspace.complement.col(column - d);
      }
      labels_.at(axis) = "Along " + (column < d ? withSubscript("w", column + 1) : withSubscript("w♯", column - d + 1));
    }
  }

  [[nodiscard]] Chart emptyChart() const { return {.x = {labels_[0]}, .y = {labels_[1]}}; }

  void add(const Image& normalised, std::string tip, Series& series) const {
    const Matrix point = multiplyTransposed(axes_, asVector(normalised) - mean_);
    series.x.push_back(point(0));
    series.y.push_back(point(1));
    series.tips.push_back(std::move(tip));
  }

 private:
  Vector mean_;
  Matrix axes_;
  std::array<std::string, 2> labels_;
};

Series galleryPoints(const Model& model, const Plane& plane, bool thumbnails) {
  const std::vector<Face>& faces = model.gallery.dataset->faces;
  Series points{.kind = Series::Kind::Points};
  for (const Face& face : std::span(faces).first(std::min(faces.size(), kMostPoints))) {
    plane.add(normalize(face.image, model.settings.training.normalization),
              model.subjects()[face.subject] + ": " + face.origin, points);
    const bool firstOfSubject = std::ranges::count(points.groups, face.subject) == 0;
    if (thumbnails) points.thumbnails.push_back(firstOfSubject ? face.image : Image());
    points.groups.push_back(face.subject);
  }
  return points;
}

void addGraph(const std::vector<Graph::Edge>& edges, std::string name, int color, const Series& points, Chart& chart) {
  Series lines{.name = std::move(name), .kind = Series::Kind::Points, .color = color};
  for (const Graph::Edge& edge : std::span(edges).first(std::min(edges.size(), kMostEdges))) {
    if (std::max(edge.from, edge.to) < std::ssize(points.x)) lines.edges.emplace_back(edge.from, edge.to);
  }
  if (lines.edges.empty()) return;
  lines.x = points.x;
  lines.y = points.y;
  lines.tips = points.tips;
  chart.series.push_back(std::move(lines));
}

Series probePath(const SubspaceQuestion& question, const Face& face, const Plane& plane, const Progress& progress) {
  const Model& model = question.trained->model();
  const Normalization normalization = model.settings.training.normalization;
  const Image probe = perturb(face, fitted(question.setup.perturbation, model.size()));
  const Recovery recovery = recover(model, probe, question.setup.settings.recognition, true, progress);
  const auto normalised = [&](const Image& image) {
    return recovery.program ? image : normalize(image, normalization);
  };

  Series path{.name = "Probe: perturbed → recovered", .kind = Series::Kind::Path, .color = Series::kInk};
  plane.add(normalize(probe, normalization), "Perturbed", path);
  for (std::size_t i = 1; i < recovery.steps.size(); ++i) {
    const RecoveryStep& before = recovery.steps[i - 1];  // One point for each stage: where it ended.
    if (before.stage != recovery.steps[i].stage) plane.add(normalised(before.amended), before.stage, path);
  }
  plane.add(normalised(recovery.restored), "Recovered", path);
  path.markers = true;
  return path;
}

Chart scatterChart(const SubspaceQuestion& question, const Face& face, const Progress& progress) {
  using Graphs = ViewOptions::Graphs;
  const Trained& trained = *question.trained;
  const Plane plane(trained.model().subspace, question.setup.view);
  Chart chart = plane.emptyChart();
  Series points = galleryPoints(trained.model(), plane, question.setup.view.thumbnails);
  // Otherwise the edges join instances or training faces, which are not what is drawn.
  if (trained.options.mode == TrainingMode::Single && trained.divided->split.gallery.empty()) {
    const Graphs graphs = question.setup.view.graphs;
    if (graphs == Graphs::Penalty || graphs == Graphs::Both) {
      addGraph(trained.training.penaltyEdges, "Pushed apart", kGrey, points, chart);
    }
    if (graphs == Graphs::Intrinsic || graphs == Graphs::Both) {
      addGraph(trained.training.intrinsicEdges, "Kept close", 0, points, chart);
    }
  }
  chart.series.push_back(std::move(points));
  chart.series.push_back(probePath(question, face, plane, progress));
  return chart;
}

Chart spectrumChart(const Subspace& subspace) {
  Chart chart{.x = {.label = "Column", .whole = true}, .y = {.label = "Eigenvalue λ", .logarithmic = true}};
  const auto add = [&](std::string name, const Vector& values, int color) {
    Series line{.name = std::move(name), .color = color, .markers = values.size() < 12};
    for (Index i = 0; i < values.size() && values[i] > 0; ++i) {
      line.x.push_back(static_cast<double>(i + 1));
      line.y.push_back(values[i]);
    }
    if (!line.x.empty()) chart.series.push_back(std::move(line));
  };
  add("W", subspace.spectrum, 0);
  add("W♯: variance", subspace.complementSpectrum, 1);
  return chart;
}

Vector projectOnto(const Matrix& orthonormal, const Vector& centred) {
  return multiply(orthonormal, multiplyTransposed(orthonormal, centred));
}

}  // namespace

SubspaceStudy studySubspace(const SubspaceQuestion& question, const Progress& progress) {
  const Model& model = question.trained->model();
  const Subspace& subspace = model.subspace;
  const Face face = question.trained->divided->probeOf(question.setup);
  SubspaceStudy study;
  study.face = normalize(face.image, model.settings.training.normalization);
  const Vector centred = asVector(study.face) - subspace.mean;
  const Vector fromW = subspace.mean + projectOnto(subspace.orthonormalDirections(), centred);
  study.fromW = toImage(fromW, model.size());
  study.fromBoth = toImage(fromW + projectOnto(subspace.complement, centred), model.size());
  study.spectrum = spectrumChart(subspace);
  study.scatter = scatterChart(question, face, progress);
  return study;
}

std::string withSubscript(std::string symbol, Index number) {
  constexpr std::array kDigits = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  for (const char digit : std::to_string(number)) symbol += kDigits.at(digit - '0');
  return symbol;
}

}  // namespace loupe

#include "core/recovery/robust/identification.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/recovery/robust/appearance.h"

namespace loupe::robust {
namespace {

constexpr int kHypotheses = 4;
constexpr int kGenericIterations = 4;
constexpr int kContenders = 64;
constexpr int kShortlist = 4;
constexpr float kShortlistShare = 0.4F;
constexpr int kSubjectIterations = 4;
constexpr int kFinalIterations = 10;
constexpr double kSamePose = 0.1;
constexpr float kSoftness = 0.05F;
constexpr int kPasses = 2;
constexpr float kMuchHidden = 0.05F;
constexpr float kClearLead = 0.6F;
constexpr float kMaskGrowth = 2.0F;
constexpr float kRenorm = 0.0F;
constexpr float kQuality = 0.0F;
constexpr double kAsCropped = 0;
constexpr float kUnmasked = 0.0F;

/// A pose in play, as the trail that led to it.
using Trail = std::vector<Waypoint>;

/// The positions of the `count` largest values, largest first.
std::vector<Index> largest(const Vector& values, Index count) {
  std::vector<Index> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  const auto end = order.begin() + std::min(count, values.size());
  std::partial_sort(order.begin(), end, order.end(),
                    [&](Index a, Index b) { return std::pair(-values[a], a) < std::pair(-values[b], b); });
  order.erase(end, order.end());
  return order;
}

/// A soft maximum of each row: a subject that fits at several poses is likelier than one that fits at one by chance.
Vector overPoses(const Matrix& scores) {
  const Vector best = scores.rowwise().maxCoeff();
  return best.array() + kSoftness * ((scores.colwise() - best) / kSoftness).array().exp().rowwise().mean().log();
}

class Identifier {
 public:
  Identifier(const RobustModel& model, const Image& probe)
      : model_(model), face_(model.frame, probe), grey_(resize(probe, model.frame.canvas)) {}

  Identification run(const PoseRange& range, const Progress& progress) {
    proposePoses(range, progress);
    chooseContenders();
    for (int pass = 0; pass < kPasses; ++pass) {
      progress.throwIfCancelled();
      refineForShortlist();
      if (pass == 0) plain_ = overPoses(scores_);
      const Index leader = ranking(1).front();
      explain(leader);
      rescore();
      if (result_.trail.back().occluded.mean() < kMuchHidden || hasClearLead(leader)) break;
    }
    return conclude();
  }

 private:
  void proposePoses(const PoseRange& range, const Progress& progress) {
    trails_.push_back({{"As given", {}}});
    for (const Pose& pose : searchPoses(model_.searchFilters, face_.at({}).pixels, range, kHypotheses, progress)) {
      Trail trail{{"As given", {}}, {"Search", pose}};
      refine(trail, model_.fields, "Fit to the average face", kGenericIterations);
      keep(std::move(trail));
    }
  }

  /// Scores the whole gallery once, and goes on with the subjects that stand a chance.
  void chooseContenders() {
    const Matrix scores = model_.templates.transpose() * signaturesFrom(0);
    result_.scores = overPoses(scores);
    for (Index label = 0; label < scores.rows(); ++label) {
      if (model_.subjects[label].exemplars.empty()) result_.scores[label] = -std::numeric_limits<float>::infinity();
    }
    contenders_ = largest(result_.scores, kContenders);
    std::erase_if(contenders_, [&](Index label) { return std::isinf(result_.scores[label]); });
    scores_ = scores(contenders_, Eigen::all);
  }

  void refineForShortlist() {
    const Vector standing = scores_.rowwise().maxCoeff();
    const std::vector<Index> shortlist = largest(standing, kShortlist);
    quality_.clear();
    for (const Index contender : shortlist) {
      if (contender != shortlist.front() && standing[contender] < kShortlistShare * standing.maxCoeff()) break;
      Trail trail = bestTrailOf(contender);
      quality_[contender] = refine(trail, fieldsOf(contender), "Fit to the subject", kSubjectIterations).agreement;
      const Pose offset = model_.subjects[contenders_[contender]].offset;
      if (separation(trail.back().pose, offset) < kAsCropped) keep({{"As given", offset}});
      keep(std::move(trail));
    }
    scoreNewPoses();
  }

  /// Settles the pose for one subject, finds what that subject does not explain, and hides it.
  void explain(Index contender) {
    const Subject& subject = model_.subjects[contenders_[contender]];
    if (explained_ != contender) result_.appearance = appearanceOf(model_.frame, subject, model_.appearance);
    explained_ = contender;
    result_.trail = bestTrailOf(contender);
    const PoseFit fit = refine(result_.trail, fieldsOf(contender), "Fit to the subject", kSubjectIterations);

    const Pose inCrop = fit.pose * subject.offset.inverse();
    const View view = grey_(inCrop);
    const Image correlation = Sampler(model_.occlusionFinder.correlation(fit))(subject.offset.inverse()).pixels;
    const std::vector<Image> rounds =
        model_.occlusionFinder.find(view, correlation, onCanvas(model_.frame, result_.appearance));
    for (const Image& occluded : rounds) {
      result_.trail.push_back({"Find the occluder", fit.pose, Sampler(occluded)(inCrop.inverse()).pixels});
    }
    // An occluder's edge spoils the gradients beside it too.
    face_.hide((kMaskGrowth * Smoother(model_.frame.canvas, 0.8)(rounds.back())).min(1), inCrop);
    keep(result_.trail);
  }

  Identification conclude() {
    Vector scores = overPoses(scores_) + kUnmasked * plain_;
    {
      float lo = 9;
      for (auto [s, q] : quality_) lo = std::min(lo, q);
      for (auto [s, q] : quality_) scores[s] += kQuality * (q - lo);
    }
    const Index winner = largest(scores, 1).front();
    if (winner != explained_) explain(winner);
    const PoseFit fit = refine(result_.trail, fieldsOf(winner), "Fit what is visible", kFinalIterations);
    result_.subject = static_cast<int>(contenders_[winner]);
    result_.agreement = fit.agreement;
    result_.converged = fit.converged;
    // The others had only a first look, which must not put them ahead.
    result_.scores = result_.scores.cwiseMin(scores.minCoeff());
    result_.scores(contenders_) = scores;
    return std::move(result_);
  }

  PoseFit refine(Trail& trail, const LinearModel& fields, std::string_view stage, int iterations) const {
    PoseFit fit = model_.aligner.refiner().refine(face_, fields, trail.back().pose, iterations);
    for (const Pose& pose : fit.path) trail.push_back({stage, pose, trail.back().occluded});
    return fit;
  }

  /// Puts a pose in play, unless it is already.
  void keep(Trail trail) {
    const auto isSame = [&](const Trail& other) {
      return separation(other.back().pose, trail.back().pose) < kSamePose;
    };
    if (std::ranges::none_of(trails_, isSame)) trails_.push_back(std::move(trail));
  }

  Matrix signaturesFrom(Index firstTrail) const {
    std::vector<Description> views;
    for (const Trail& trail : std::span(trails_).subspan(firstTrail)) {
      views.push_back(model_.descriptor.describe(face_, trail.back().pose));
    }
    Matrix s = signaturesOf(model_.descriptor, model_.discriminant, views);
    for (Index i = 0; i < s.cols(); ++i) s.col(i) *= std::pow(s.col(i).norm() + 1e-3F, -kRenorm);
    return s;
  }

  void scoreNewPoses() {
    const Matrix signatures = signaturesFrom(scores_.cols());
    scores_.conservativeResize(Eigen::NoChange, std::ssize(trails_));
    for (Index i = 0; i < scores_.rows(); ++i) {
      scores_.row(i).tail(signatures.cols()) = model_.templates.col(contenders_[i]).transpose() * signatures;
    }
  }

  void rescore() {
    scores_.resize(scores_.rows(), 0);
    scoreNewPoses();
  }

  std::vector<Index> ranking(Index count) const { return largest(overPoses(scores_), count); }

  bool hasClearLead(Index contender) const {
    Vector others = overPoses(scores_);
    const float own = std::exchange(others[contender], 0);
    return others.maxCoeff() < kClearLead * own;
  }

  const Trail& bestTrailOf(Index contender) const {
    Index best = 0;
    scores_.row(contender).maxCoeff(&best);
    return trails_[best];
  }

  const LinearModel& fieldsOf(Index contender) {
    const auto [place, isNew] = fields_.try_emplace(contender);
    if (isNew) place->second = model_.aligner.fieldsOf(model_.subjects[contenders_[contender]], model_.fields);
    return place->second;
  }

  const RobustModel& model_;
  FaceSampler face_;
  Sampler grey_;
  std::vector<Trail> trails_;
  std::vector<Index> contenders_;  // Labels.
  Matrix scores_;                  // Contenders x trails.
  std::map<Index, LinearModel> fields_;
  std::map<Index, float> quality_;
  Vector plain_;
  std::optional<Index> explained_;
  Identification result_;
};

}  // namespace

Identification identify(const RobustModel& model, const Image& probe, const PoseRange& range,
                        const Progress& progress) {
  return Identifier(model, probe).run(range, progress);
}

}  // namespace loupe::robust

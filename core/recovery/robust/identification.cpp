#include "core/recovery/robust/identification.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "core/recovery/robust/appearance.h"

namespace loupe::robust {
namespace {

// Poses.
constexpr int kFirstHypotheses = 3;
constexpr int kHypotheses = 10;
constexpr int kOuterHypotheses = 3;
constexpr int kGenericIterations = 4;
constexpr int kSubjectIterations = 4;
constexpr int kFinalIterations = 15;
constexpr double kSamePose = 0.1;
constexpr double kNearCrop = 2;
constexpr float kLikenessPower = 4;
constexpr float kClearlyLiker = 0.07F;

// Subjects. A lead is the share of the leader's score that the others must stay below.
constexpr int kContenders = 64;
constexpr int kShortlist = 4;
constexpr float kShortlistShare = 0.4F;
constexpr float kSoftness = 0.03F;
constexpr float kFirstLead = 0.5F;
constexpr float kLaterLead = 0.6F;
constexpr float kPoorScore = 0.15F;

// Occlusion.
constexpr int kPasses = 2;
constexpr float kMuchHidden = 0.05F;
constexpr float kMaskGrowth = 2;
constexpr double kMaskBlur = 0.8;

constexpr float kNoScore = -std::numeric_limits<float>::infinity();

/// A pose in play.
struct Hypothesis {
  std::vector<Waypoint> trail = {{"As given", {}}};
  /// The agreement with the average face of the searched pose that it came from.
  std::optional<float> likeness = {};

  [[nodiscard]] const Pose& pose() const { return trail.back().pose; }
};

PoseRange widened(const PoseRange& range) {
  return {range.shift + 4, std::min(range.angle + 22, 180.0), range.scale * 1.25};
}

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
    for (int pass = 0; pass < kPasses; ++pass) {
      progress.throwIfCancelled();
      refineForShortlist();
      const Index first = leader();
      explain(first);
      scores_.resize(scores_.rows(), 0);
      scoreNewPoses();
      if (result_.trail.back().occluded.mean() < kMuchHidden || leads(first, kLaterLead)) break;
    }
    return conclude();
  }

 private:
  void proposePoses(const PoseRange& range, const Progress& progress) {
    const Image asGiven = face_.at({}).pixels;
    const std::vector<Pose> starts = searchPoses(model_.searchFilters, asGiven, range, kHypotheses, progress);
    const auto rest = starts.begin() + std::min<Index>(kFirstHypotheses, std::ssize(starts));
    poses_.emplace_back();
    tryPoses({starts.begin(), rest});
    if (leads(leader(), kFirstLead)) return;
    tryPoses({rest, starts.end()});
    if (scores_.maxCoeff() > kPoorScore) return;
    tryPoses(searchPoses(model_.searchFilters, asGiven, widened(range), kOuterHypotheses, progress),
             bestLikeness_ + kClearlyLiker);
  }

  void tryPoses(std::span<const Pose> starts, float leastLikeness = -1) {
    for (const Pose& start : starts) {
      Hypothesis next;
      next.trail.push_back({"Search", start});
      const float likeness = refine(next.trail, model_.fields, "Fit to the average face", kGenericIterations).agreement;
      if (likeness < leastLikeness) continue;
      next.likeness = likeness;
      bestLikeness_ = std::max(bestLikeness_, likeness);
      keep(std::move(next));
    }
    chooseContenders();
  }

  /// Scores the whole gallery at the new poses, and goes on with the subjects that stand a chance.
  void chooseContenders() {
    const Matrix signatures = signaturesFrom(galleryScores_.cols());
    galleryScores_.conservativeResize(model_.templates.cols(), std::ssize(poses_));
    galleryScores_.rightCols(signatures.cols()) = model_.templates.transpose() * signatures;
    const Matrix scores = galleryScores_ * credenceFrom(0).asDiagonal();
    result_.scores = overPoses(scores);
    for (Index label = 0; label < scores.rows(); ++label) {
      if (model_.subjects[label].exemplars.empty()) result_.scores[label] = kNoScore;
    }
    contenders_ = largest(result_.scores, kContenders);
    std::erase_if(contenders_, [&](Index label) { return result_.scores[label] == kNoScore; });
    scores_ = scores(contenders_, Eigen::all);
  }

  void refineForShortlist() {
    const Vector standing = scores_.rowwise().maxCoeff();
    const std::vector<Index> shortlist = largest(standing, kShortlist);
    for (const Index contender : shortlist) {
      if (contender != shortlist.front() && standing[contender] < kShortlistShare * standing.maxCoeff()) break;
      Hypothesis next = bestPoseOf(contender);
      refine(next.trail, fieldsOf(contender), "Fit to the subject", kSubjectIterations);
      // A probe that was cropped as the gallery was may be better aligned than any fit can make it.
      const Pose& crop = subjectOf(contender).offset;
      if (separation(next.pose(), crop) < kNearCrop) keep({{{"As given", crop}}});
      keep(std::move(next));
    }
    scoreNewPoses();
  }

  /// Settles the pose for one subject, finds what that subject does not explain, and hides it.
  void explain(Index contender) {
    const Subject& subject = subjectOf(contender);
    if (explained_ != contender) result_.appearance = appearanceOf(model_.frame, subject, model_.appearance);
    explained_ = contender;
    Hypothesis next = bestPoseOf(contender);
    const PoseFit fit = refine(next.trail, fieldsOf(contender), "Fit to the subject", kSubjectIterations);

    const Pose inCrop = fit.pose * subject.offset.inverse();
    const View view = grey_(inCrop);
    const Image correlation = Sampler(model_.occlusionFinder.correlation(fit))(subject.offset.inverse()).pixels;
    const std::vector<Image> rounds =
        model_.occlusionFinder.find(view, correlation, onCanvas(model_.frame, result_.appearance));
    for (const Image& occluded : rounds) {
      next.trail.push_back({"Find the occluder", fit.pose, Sampler(occluded)(inCrop.inverse()).pixels});
    }
    // An occluder's edge spoils the gradients beside it too.
    face_.hide((kMaskGrowth * Smoother(model_.frame.canvas, kMaskBlur)(rounds.back())).min(1), inCrop);
    result_.trail = next.trail;
    keep(std::move(next));
  }

  Identification conclude() {
    const Vector scores = overPoses(scores_);
    const Index winner = leader();
    if (winner != explained_) explain(winner);
    const PoseFit fit = refine(result_.trail, fieldsOf(winner), "Fit what is visible", kFinalIterations);
    result_.subject = static_cast<int>(contenders_[winner]);
    result_.explained = fit.agreement * face_.at(fit.pose).inside.mean();
    result_.converged = fit.converged;
    // The others had only a first look, which must not put them ahead.
    result_.scores = result_.scores.cwiseMin(scores.minCoeff());
    result_.scores(contenders_) = scores;
    return std::move(result_);
  }

  PoseFit refine(std::vector<Waypoint>& trail, const LinearModel& fields, std::string_view stage,
                 int iterations) const {
    PoseFit fit = model_.aligner.refiner().refine(face_, fields, trail.back().pose, iterations);
    for (const Pose& pose : fit.path) trail.push_back({stage, pose, trail.back().occluded});
    return fit;
  }

  /// Puts a pose in play, unless it is already.
  void keep(Hypothesis next) {
    const auto isSame = [&](const Hypothesis& other) { return separation(other.pose(), next.pose()) < kSamePose; };
    if (std::ranges::none_of(poses_, isSame)) poses_.push_back(std::move(next));
  }

  Matrix signaturesFrom(Index firstPose) const {
    std::vector<Description> views;
    for (const Hypothesis& each : std::span(poses_).subspan(firstPose)) {
      views.push_back(model_.descriptor.describe(face_, each.pose()));
    }
    return signaturesOf(model_.descriptor, model_.discriminant, views);
  }

  /// The more poses are tried, the likelier a high score by chance, so those that look less like a face count less.
  Vector credenceFrom(Index firstPose) const {
    return Vector::NullaryExpr(std::ssize(poses_) - firstPose, [&](Index i) {
      return std::exp(kLikenessPower * (poses_[firstPose + i].likeness.value_or(bestLikeness_) - bestLikeness_));
    });
  }

  void scoreNewPoses() {
    const Matrix signatures = signaturesFrom(scores_.cols()) * credenceFrom(scores_.cols()).asDiagonal();
    scores_.conservativeResize(Eigen::NoChange, std::ssize(poses_));
    for (Index i = 0; i < scores_.rows(); ++i) {
      scores_.row(i).tail(signatures.cols()) = model_.templates.col(contenders_[i]).transpose() * signatures;
    }
  }

  Index leader() const { return largest(overPoses(scores_), 1).front(); }

  bool leads(Index contender, float lead) const {
    Vector others = overPoses(scores_);
    const float own = std::exchange(others[contender], 0);
    return own > kPoorScore && others.maxCoeff() < lead * own;
  }

  const Hypothesis& bestPoseOf(Index contender) const {
    Index best = 0;
    scores_.row(contender).maxCoeff(&best);
    return poses_[best];
  }

  const Subject& subjectOf(Index contender) const { return model_.subjects[contenders_[contender]]; }

  const LinearModel& fieldsOf(Index contender) {
    const auto [place, isNew] = fields_.try_emplace(contender);
    if (isNew) place->second = model_.aligner.fieldsOf(subjectOf(contender), model_.fields);
    return place->second;
  }

  const RobustModel& model_;
  FaceSampler face_;
  Sampler grey_;
  std::vector<Hypothesis> poses_;
  float bestLikeness_ = 0;
  Matrix galleryScores_;           // Labels x the searched poses.
  std::vector<Index> contenders_;  // Labels.
  Matrix scores_;                  // Contenders x poses.
  std::map<Index, LinearModel> fields_;
  std::optional<Index> explained_;
  Identification result_;
};

}  // namespace

Identification identify(const RobustModel& model, const Image& probe, const PoseRange& range,
                        const Progress& progress) {
  return Identifier(model, probe).run(range, progress);
}

}  // namespace loupe::robust

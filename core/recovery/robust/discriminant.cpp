#include "core/recovery/robust/discriminant.h"

#include <cmath>

#include <Eigen/Cholesky>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace loupe::robust {
namespace {

constexpr int kScatterSamples = 600;
constexpr float kShrinkage = 0.15F;
constexpr float kLeastVariance = 1e-4F;
constexpr float kMirrorWeight = 0.5F;
constexpr float kJitterWeight = 0.3F;
constexpr double kJitter = 0.6;
constexpr float kVotePower = 1.0F;
constexpr float kSoftUnit = 0.001F;

/// The rows of descriptions' values that belong to a region's cells.
Matrix rowsOfRegion(const Matrix& values, const std::vector<Index>& cells) {
  const Index channels = Descriptor::channels();
  Matrix rows(Descriptor::regionLength(), values.cols());
  for (Index column = 0; column < values.cols(); ++column) {
    for (Index i = 0; i < std::ssize(cells); ++i) {
      std::copy_n(&values(cells[i] * channels, column), channels, &rows(i * channels, column));
    }
  }
  return rows;
}

Pose drawJitter(Random random) {
  const double turn = kJitter / kCanvasRadius;
  return Pose::fromCoefficients(1 + 0.65 * turn * random.normal(), turn * random.normal(), kJitter * random.normal(),
                                kJitter * random.normal());
}

/// Subtracts from each column the mean of its subject's columns, which are adjacent.
void centreWithinSubjects(Eigen::Ref<Matrix> values, const std::vector<Member>& members) {
  for (Index first = 0, end = 0; first < values.cols(); first = end) {
    while (end < values.cols() && members[end].subject == members[first].subject) ++end;
    auto own = values.middleCols(first, end - first);
    own.colwise() -= own.rowwise().mean().eval();
  }
}

Matrix whiteningOf(const Matrix& variations) {
  const Index length = variations.rows();
  Matrix scatter = Matrix::Zero(length, length);
  scatter.selfadjointView<Eigen::Lower>().rankUpdate(variations, 1.0F / variations.cols());
  scatter.diagonal().array() += kShrinkage * scatter.diagonal().mean() + kLeastVariance;
  return scatter.llt().matrixL().solve(Matrix::Identity(length, length));
}

}  // namespace

Discriminant learnDiscriminant(const Descriptor& descriptor, const Subjects& subjects, const Progress& progress) {
  constexpr std::string_view kStage = "Learning how a face varies";
  const std::vector<Member> members = sampleGallery(subjects, kScatterSamples);
  const Index count = std::ssize(members);
  Matrix variations(descriptor.length(), 4 * count);
  auto faces = variations.leftCols(count);
  auto mirrors = variations.middleCols(count, count);
  parallelFor(count, progress.part(0, 0.6), kStage, [&](Index i) {
    const FaceSampler face(descriptor.frame(), members[i].exemplar->image());
    const Image aligned = face.detailAt(members[i].commonPose());
    const Image moved = face.detailAt(members[i].commonPose() * drawJitter({Seed{1}, static_cast<Seed>(i)}));
    faces.col(i) = descriptor.valuesOf(aligned);
    mirrors.col(i) = descriptor.valuesOf(mirrored(aligned));
    variations.col(2 * count + i) = kMirrorWeight * (mirrors.col(i) - faces.col(i));
    variations.col(3 * count + i) = kJitterWeight * (descriptor.valuesOf(moved) - faces.col(i));
  });

  const Index length = Descriptor::regionLength();
  const auto& regions = descriptor.regions();
  Discriminant discriminant{faces.rowwise().mean(), Matrix(length, descriptor.signatureLength())};
  centreWithinSubjects(faces, members);
  centreWithinSubjects(mirrors, members);
  parallelFor(std::ssize(regions), progress.part(0.6, 1), kStage, [&](Index r) {
    discriminant.whitening.middleCols(r * length, length) = whiteningOf(rowsOfRegion(variations, regions[r]));
  });
  return discriminant;
}

Matrix signaturesOf(const Descriptor& descriptor, const Discriminant& discriminant,
                    std::span<const Description> faces) {
  Matrix centred(descriptor.length(), std::ssize(faces));
  for (Index i = 0; i < centred.cols(); ++i) {
    centred.col(i) = faces[i].values - discriminant.mean;
    Matrix::Map(centred.col(i).data(), Descriptor::channels(), faces[i].visible.size()) *=
        faces[i].visible.asDiagonal();
  }
  const Index length = Descriptor::regionLength();
  const auto& regions = descriptor.regions();
  const float vote = 1 / std::sqrt(static_cast<float>(regions.size()));
  Matrix signatures(descriptor.signatureLength(), centred.cols());
  for (Index r = 0; r < std::ssize(regions); ++r) {
    auto part = signatures.middleRows(r * length, length);
    part.noalias() = discriminant.whitening.middleCols(r * length, length) * rowsOfRegion(centred, regions[r]);
    for (Index i = 0; i < part.cols(); ++i) {
      float visible = 0;
      for (const Index cell : regions[r]) visible += faces[i].visible[cell];
      part.col(i) *= vote * std::pow(visible / regions[r].size(), kVotePower) / (part.col(i).norm() + kSoftUnit);
    }
  }
  return signatures;
}

}  // namespace loupe::robust

#include "core/recovery/robust/discriminant.h"

#include <cmath>

#include <Eigen/Cholesky>

#include "core/base/parallel.h"

namespace loupe::robust {
namespace {

constexpr int kScatterSamples = 600;
constexpr float kShrinkage = 0.3F;
constexpr float kLeastVariance = 1e-4F;
constexpr float kMirrorWeight = 0.5F;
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

/// Subtracts from each column the mean of its subject's columns, which are adjacent.
void centreWithinSubjects(Eigen::Ref<Matrix> values, const std::vector<Member>& members) {
  for (Index first = 0, end = 0; first < values.cols(); first = end) {
    while (end < values.cols() && members[end].subject == members[first].subject) ++end;
    auto own = values.middleCols(first, end - first);
    own.colwise() -= own.rowwise().mean().eval();
  }
}

/// A, transposed, which is triangular.
Matrix whiteningOf(const Matrix& variations) {
  const Index length = variations.rows();
  Matrix scatter = Matrix::Zero(length, length);
  scatter.selfadjointView<Eigen::Lower>().rankUpdate(variations, 1.0F / variations.cols());
  scatter.diagonal().array() += kShrinkage * scatter.diagonal().mean() + kLeastVariance;
  return scatter.llt().matrixU().solve(Matrix::Identity(length, length));
}

}  // namespace

Discriminant learnDiscriminant(const Descriptor& descriptor, const Subjects& subjects, const Progress& progress) {
  constexpr std::string_view kStage = "Learning how a face varies";
  const std::vector<Member> members = sampleGallery(subjects, kScatterSamples);
  const Index count = std::ssize(members);
  Matrix variations(descriptor.length(), 3 * count);
  auto faces = variations.leftCols(count);
  auto mirrors = variations.middleCols(count, count);
  parallelFor(count, progress.part(0, 0.6), kStage, [&](Index i) {
    faces.col(i) = descriptor.describe(*members[i].exemplar, members[i].commonPose(), false).values;
    mirrors.col(i) = descriptor.describe(*members[i].exemplar, members[i].commonPose(), true).values;
    variations.col(2 * count + i) = kMirrorWeight * (mirrors.col(i) - faces.col(i));
  });

  const auto& regions = descriptor.regions();
  Discriminant discriminant{faces.rowwise().mean(), {regions.size(), PackedMatrix(Matrix())}};
  centreWithinSubjects(faces, members);
  centreWithinSubjects(mirrors, members);
  parallelFor(std::ssize(regions), progress.part(0.6, 1), kStage, [&](Index r) {
    discriminant.whitening[r] = PackedMatrix(whiteningOf(rowsOfRegion(variations, regions[r])));
  });
  return discriminant;
}

Matrix signaturesOf(const Descriptor& descriptor, const Discriminant& discriminant,
                    std::span<const Description> faces) {
  Matrix centred(descriptor.length(), std::ssize(faces));
  for (Index i = 0; i < centred.cols(); ++i) {
    centred.col(i) = faces[i].values - discriminant.mean;
    Eigen::ArrayXXf::Map(centred.col(i).data(), Descriptor::channels(), faces[i].visible.size()).rowwise() *=
        faces[i].visible.array().transpose();
  }
  const Index length = Descriptor::regionLength();
  const auto& regions = descriptor.regions();
  const float vote = 1 / std::sqrt(static_cast<float>(regions.size()));
  Matrix signatures(descriptor.signatureLength(), centred.cols());
  for (Index r = 0; r < std::ssize(regions); ++r) {
    auto part = signatures.middleRows(r * length, length);
    part = discriminant.whitening[r].transposeTimes(rowsOfRegion(centred, regions[r])).transpose();
    for (Index i = 0; i < part.cols(); ++i) {
      float visible = 0;
      for (const Index cell : regions[r]) visible += faces[i].visible[cell];
      part.col(i) *= vote * visible / regions[r].size() / (part.col(i).norm() + kSoftUnit);
    }
  }
  return signatures;
}

}  // namespace loupe::robust

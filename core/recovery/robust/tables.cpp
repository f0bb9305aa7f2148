#include <algorithm>

#include "core/recovery/robust/pose_search.h"
#include "core/recovery/robust/robust_model.h"

namespace loupe {
namespace {

// Raise it with any change to what training computes or to what the tables mean.
constexpr Index kRevision = 2;

Index countPoses(const RobustModel& model) {
  Index count = 0;
  forEachPose(model.subjects, [&](const Pose&) { ++count; });
  return count;
}

/// Calls visit(name, table, rows, columns) for each learnt matrix, with the shape that it must have.
template <typename Model, typename Visit>
void forEachTable(Model& model, Visit visit) {
  const Index fieldLength = 2 * model.frame.canvas.pixels();
  const Index signatureLength = model.descriptor.signatureLength();
  visit("search_filters", model.searchFilters, robust::searchFilterLength(model.frame.canvas), Eigen::Dynamic);
  visit("field_mean", model.fields.mean, fieldLength, 1);
  visit("field_basis", model.fields.basis, fieldLength, Eigen::Dynamic);
  visit("appearance_mean", model.appearance.mean, model.frame.detail.pixels(), 1);
  visit("appearance_basis", model.appearance.basis, model.frame.detail.pixels(), Eigen::Dynamic);
  visit("descriptor_mean", model.discriminant.mean, model.descriptor.length(), 1);
  visit("templates", model.templates, signatureLength, std::ssize(model.subjects));
}

/// Null unless the table is there, finite and of this shape.
const Matrix* findTable(const RobustTables& tables, const std::string& name, Index rows, Index columns) {
  const auto found = tables.find(name);
  if (found == tables.end()) return nullptr;
  const Matrix& table = found->second;
  const bool fits = table.rows() == rows && (columns == Eigen::Dynamic ? table.cols() > 0 : table.cols() == columns);
  return fits && table.allFinite() ? &table : nullptr;
}

}  // namespace

RobustTables toTables(const RobustModel& model) {
  RobustTables tables{{"revision", Matrix::Constant(1, 1, kRevision)}};
  forEachTable(model, [&](const char* name, const auto& table, Index, Index) { tables[name] = table; });
  const Index length = robust::Descriptor::regionLength();
  Matrix& whitening = tables["whitening"] = Matrix(length, model.descriptor.signatureLength());
  for (Index r = 0; r < std::ssize(model.discriminant.whitening); ++r) {
    whitening.middleCols(r * length, length) = model.discriminant.whitening[r].unpacked();
  }
  Matrix& poses = tables["poses"] = Matrix(4, countPoses(model));
  Index column = 0;
  forEachPose(model.subjects, [&](const Pose& pose) { poses.col(column++).head<4>() = robust::toFloats(pose); });
  return tables;
}

SharedRobustModel robustModelFromTables(const RobustTables& tables, std::span<const Image> images,
                                        const Labels& labels) {
  const Matrix* revision = findTable(tables, "revision", 1, 1);
  if (revision == nullptr || revision->value() != kRevision || images.empty()) return nullptr;
  auto model = std::make_shared<RobustModel>(sizeOf(images.front()));
  robust::addExemplars(model->subjects, model->frame, images, labels);

  bool complete = true;
  forEachTable(*model, [&](const char* name, auto& table, Index rows, Index columns) {
    const Matrix* found = findTable(tables, name, rows, columns);
    if (found != nullptr) table = *found;
    complete = complete && found != nullptr;
  });
  const Matrix* poses = findTable(tables, "poses", 4, countPoses(*model));
  const Index length = robust::Descriptor::regionLength();
  const Matrix* whitening = findTable(tables, "whitening", length, model->descriptor.signatureLength());
  if (!complete || whitening == nullptr || poses == nullptr || poses->row(2).minCoeff() <= 0) return nullptr;
  for (Index first = 0; first < whitening->cols(); first += length) {
    model->discriminant.whitening.emplace_back(whitening->middleCols(first, length));
  }
  Index column = 0;
  forEachPose(model->subjects, [&](Pose& pose) { pose = robust::fromFloats(poses->col(column++).head<4>()); });
  return model;
}

}  // namespace loupe

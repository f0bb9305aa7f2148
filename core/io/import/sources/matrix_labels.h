#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/io/mat/mat_reader.h"

namespace loupe {

/// The variable that labels `count` images: a vector of numbers or texts, or a one-hot matrix. Null if there is none.
/// Throws InputError with the bare cause when the names do not single one out.
[[nodiscard]] const MatVariable* findLabels(const MatReader& file, const MatVariable& images, Index count);

/// How surely a variable's name means the subjects' labels: 0 for not at all, kUsualLabels or more for gnd or Y.
[[nodiscard]] int labelLikeness(const MatVariable& variable);
inline constexpr int kUsualLabels = 2;

enum class SplitSide { Neither, Training, Test };
/// The side of a split that a variable is named for, as Xtrain and test_labels are.
[[nodiscard]] SplitSide sideOf(const MatVariable& variable);

/// A label an image; empty where it is NaN or too large to be exact, or its one-hot row does not have exactly one mark.
[[nodiscard]] std::vector<std::string> readLabels(const MatReader& file, const MatVariable& labels, Index count);

/// For unlabelled images (columns) stored person after person: how many each has, if the images clearly change at
/// regular intervals.
[[nodiscard]] std::optional<int> evidentRunLength(const Matrix& images);

}  // namespace loupe

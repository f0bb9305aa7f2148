#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/io/mat/mat_reader.h"

namespace loupe {

/// The variable that labels `count` images: a vector of numbers or texts, or a one-hot matrix. Null if there is none.
/// Throws InputError with the bare cause when several could, and none is named as labels are.
[[nodiscard]] const MatVariable* findLabels(const MatReader& file, const MatVariable& images, Index count);

/// Whether a variable is named as labels are, such as gnd or Y.
[[nodiscard]] bool isNamedAsLabels(const MatVariable& variable);

/// A label an image; empty where it is not a number, or its one-hot row does not have exactly one mark.
[[nodiscard]] std::vector<std::string> readLabels(const MatReader& file, const MatVariable& labels, Index count);

/// For unlabelled images (columns) stored person after person: how many each has, if the images clearly change at
/// regular intervals.
[[nodiscard]] std::optional<int> evidentRunLength(const Matrix& images);

}  // namespace loupe

#pragma once

#include "core/recovery/robust/robust_model.h"

namespace loupe::robust {

/// Learns the templates of these labels. A subject's template t gives t'z near 1 for the signatures z of its own
/// faces, somewhat less for their mirror images, and near 0 for other subjects' and for misaligned faces:
///
///     T = Z (Z'Z + γ I)⁻¹ Y
///
/// for signatures Z and those targets Y. A large gallery is solved in groups of subjects, so the cost is linear.
void learnTemplates(RobustModel& model, const Labels& labels, const Progress& progress);

/// The labels, and as many of the model's others as fill one group: those that a newcomer is learnt against.
[[nodiscard]] Labels withCompany(const RobustModel& model, Labels labels);

}  // namespace loupe::robust

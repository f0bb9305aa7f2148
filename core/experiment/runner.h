#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/experiment/results.h"

namespace loupe {

/// Runs the splits that are still missing, and calls `afterSplit` as each is added. The stages that it reports say
/// how long it will take. Apart from the times, the results are the same on any number of threads.
[[nodiscard]] Run finishRun(Run run, const Progress& progress = {},
                            const std::function<void(const Run&)>& afterSplit = {});

}  // namespace loupe

#pragma once

#include "core/data/demo/canvas.h"
#include "core/data/demo/traits.h"

namespace loupe::demo {

/// What no expression changes: shoulders, head, nose and hair.
void sculptHead(Canvas& canvas, const Person& person);

/// Eyes, brows, mouth and glasses, on a sculpted head.
void paintFeatures(Canvas& canvas, const Person& person, const Expression& expression);

/// The canvas lit and turned, as grey levels. The eyes stay where they are.
[[nodiscard]] Image photograph(const Canvas& canvas, const Scene& scene);

}  // namespace loupe::demo

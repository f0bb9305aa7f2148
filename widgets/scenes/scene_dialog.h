#pragma once

#include <functional>
#include <vector>

#include "core/io/project/document.h"

class QWidget;

namespace loupe {

/// Asks for a scene's caption, and which of the page's `controls` presenter mode shows with it. Returns at once.
void askAboutScene(QWidget* parent, Scene scene, const std::vector<Choice>& controls,
                   std::function<void(const Scene&)> accepted);

}  // namespace loupe

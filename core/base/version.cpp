#include "core/base/version.h"

namespace loupe {

std::string_view version() { return FACELOUPE_VERSION; }

}  // namespace loupe

#pragma once

#include "ui/window/window_parts.h"

namespace plab {

/// Opening, pasting, saving, test files and predictions. Call it after the Edit and Data menus are
/// filled, since it adds to both.
void installFileActions(const WindowParts& parts);

} // namespace plab

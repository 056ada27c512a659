#pragma once

#include "ui/window/window_parts.h"

namespace plab {

/// New and the examples.
void installFileActions(const WindowParts& parts);

} // namespace plab

#pragma once

#include "core/engine/moment.h"

namespace plab {

/// Where a moment lies: "Start", "After epoch 3 of 9", "Epoch 4 of 9, sample 2 of 6".
QString positionText(const Moment& moment);

/// How the run ended if the moment is its last, and otherwise its position.
QString momentHeading(const Moment& moment);

} // namespace plab

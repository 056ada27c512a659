#pragma once

#include "core/data/dataset.h"

namespace plab {

/// Marks a seeded share of each class's training rows as test rows. Each class keeps at least one
/// training row, and a share too small for any class still takes one row.
Dataset withSplit(const Dataset& data, double share, std::uint64_t seed);

} // namespace plab

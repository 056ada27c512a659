#pragma once

#include "core/base/result.h"

#include <cstdint>

namespace plab {

constexpr int maxRows = 20'000'000;
constexpr int maxFeatures = 20'000;
constexpr std::int64_t maxValues = 250'000'000;
constexpr int maxClasses = 128;
constexpr int maxLabelColumns = 7;

/// Refuses a table past the limits. Call it before allocating.
Status checkSize(std::int64_t rows, std::int64_t features);

} // namespace plab

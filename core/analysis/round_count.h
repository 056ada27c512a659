#pragma once

#include <cstdint>

namespace plab {

/// The first of 1, 2, 5, 10, 20, … that is not below `least`.
constexpr std::int64_t roundCountFrom(double least) {
    std::int64_t round = 1;
    for (int place = 0; double(round) < least; ++place) {
        round = place % 3 == 1 ? round / 2 * 5 : round * 2;
    }
    return round;
}

} // namespace plab

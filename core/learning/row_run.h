#pragma once

#include "core/data/dataset.h"

#include <algorithm>

namespace plab {

/// A view of rows that lie one after the other in memory.
struct RowRun {
    const double* values;
    const Tag* tags;
    int count;
    int width;
    /// No value in a column is larger than its entry here.
    const double* sizes;
    /// Where the rows stand in their dataset: at `places`, or else from `first` on.
    Row first = 0;
    const Row* places = nullptr;

    static RowRun of(const Block& block, Row first = 0) {
        return {block.values(), block.tags(), block.rows(), block.width(), block.sizes(), first};
    }

    const double* row(int offset) const { return values + std::ptrdiff_t(offset) * width; }
    Row place(int offset) const { return places != nullptr ? places[offset] : first + offset; }
    /// At most `most` rows, from `offset` on.
    RowRun part(int offset, int most) const {
        return {row(offset),
                tags + offset,
                std::min(most, count - offset),
                width,
                sizes,
                first + offset,
                places != nullptr ? places + offset : nullptr};
    }
};

/// Calls `visit(run)` for the rows from `first` up to `end`, in place, a block at a time.
template <typename Visit>
void forEachRun(const Dataset& data, Row first, Row end, Visit&& visit) {
    while (first < end) {
        const Dataset::Place place = data.locate(first);
        const RowRun run = RowRun::of(data.blocks()[place.block], first - place.offset)
                               .part(place.offset, end - first);
        visit(run);
        first += run.count;
    }
}

/// Copies scattered rows together, a few at a time, so that the same loops can work on them.
class RowGatherer {
public:
    /// The first rows of `places`: at least one. The result holds until the next call.
    RowRun gather(const Dataset& data, std::span<const Row> places, const double* sizes);

private:
    std::vector<double> m_values;
    std::vector<Tag> m_tags;
};

} // namespace plab

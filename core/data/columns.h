#pragma once

#include "core/data/block.h"

#include <algorithm>
#include <cmath>

namespace plab {

/// Narrow rows are taken several at a time, as one long row that suits vector code.
inline int lanesFor(int width) {
    return width * std::max(1, 64 / width);
}

/// Joins `term(value, lane)` over each column of row-major `values`; `lane % width` is the column.
template <typename Term, typename Join>
std::vector<double> foldColumns(std::span<const double> values, int width, Term term, Join join) {
    const std::size_t lanes = std::min(values.size(), std::size_t(lanesFor(width)));
    std::vector<double> folded(lanes);
    double* __restrict into = folded.data();
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        into[lane] = term(values[lane], int(lane));
    }
    for (std::size_t first = lanes; first < values.size(); first += lanes) {
        const int count = int(std::min(lanes, values.size() - first));
        for (int lane = 0; lane < count; ++lane) {
            into[lane] = join(into[lane], term(values[first + lane], lane));
        }
    }
    for (std::size_t lane = lanes - 1; lane >= std::size_t(width); --lane) {
        into[lane - width] = join(into[lane - width], into[lane]);
    }
    folded.resize(width);
    return folded;
}

/// The range, mean and population deviation of one column.
struct ColumnSummary {
    double count = 0;
    double lowest = INFINITY;
    double highest = -INFINITY;
    double sum = 0;
    double deviation = 0;
    /// What rounding took from `sum`, so that a value equal to the mean scales to zero however many
    /// rows there are.
    double lost = 0;

    double mean() const { return (sum + lost) / count; }
    void merge(const ColumnSummary& other);
};

/// Merges a block into `columns`, which may still be empty.
void addColumns(std::vector<ColumnSummary>& columns, const Block& block);

} // namespace plab

#pragma once

#include "ui/plot/plot_mapping.h"

// The inner loops over all points, in the widest vectors that the processor has.

namespace plab {

/// What one scan of a few rows found.
struct ScanResults {
    static constexpr int mostRows = 1024;

    /// A vector may be written past the last result.
    std::array<int, mostRows + 16> values;
    int count = 0;

    const int* begin() const { return values.data(); }
    const int* end() const { return values.data() + count; }
};

/// Equal cells over a range in data units, counted from its left and its highest value.
struct CellGrid {
    QRectF range;
    int columns = 1;
    int rows = 1;
    /// Each cell has two counters for each class colour: right points, then wrong ones.
    int colours = 1;

    int countersPerCell() const { return 2 * colours; }
};

/// Writes the cell of each of up to `ScanResults::mostRows` rows from `first` on, or −1 for a row
/// outside the range. Returns the number of rows.
int findCells(const Block& block, int first, const PlotAxes& axes, const CellGrid& grid,
              ScanResults& cells);

/// These list only the rows inside the range: by their offset in the block, or by their counter.
/// `predicted` may be null.
void findOffsets(const Block& block, int first, const PlotAxes& axes, const QRectF& range,
                 ScanResults& offsets);
void findCounters(const Block& block, int first, const PlotAxes& axes, const CellGrid& grid,
                  const Tag* predicted, ScanResults& counters);

} // namespace plab

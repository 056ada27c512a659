#pragma once

#include "core/data/edits.h"
#include "core/engine/moment.h"
#include "ui/plot/point_scan.h"

namespace plab {

/// The rows to draw, and what is known about each.
struct PointSet {
    Dataset data;
    PlotAxes axes;
    /// For each block, its predicted classes; null where mistakes are not marked.
    std::vector<const Tag*> predicted;
    /// Keeps `predicted` alive.
    MomentPtr moment;
    std::shared_ptr<const RowSet> selection;
    /// Marker areas follow the moment's α.
    bool sizeByUpdates = false;

    /// The selected rows that lie in a block.
    std::span<const Row> selectedIn(int block) const;

    /// Whether both would be drawn alike.
    bool looksLike(const PointSet& other) const;
};

/// Calls `visit(block, offset, position)` for each row inside `range`, which is in data units,
/// until it returns false.
template <typename Visit>
void forEachPointIn(const Dataset& data, const PlotAxes& axes, const QRectF& range, Visit&& visit) {
    ScanResults offsets;
    for (int index = 0; index < int(data.blocks().size()); ++index) {
        const Block& block = data.blocks()[index];
        const int rows = axes.mayTouch(block, range) ? block.rows() : 0;
        for (int first = 0; first < rows; first += ScanResults::mostRows) {
            findOffsets(block, first, axes, range, offsets);
            for (const int offset : offsets) {
                if (!visit(index, offset, axes.position(block, offset))) {
                    return;
                }
            }
        }
    }
}

/// The row nearest to a pixel and within `reach` pixels of it, or −1.
Row pickPoint(const PointSet& points, const PlotMapping& mapping, QPointF pixel, double reach);
RowSet pointsInRect(const PointSet& points, const PlotMapping& mapping, const QRectF& pixels);
RowSet pointsInCircle(const PointSet& points, const PlotMapping& mapping, QPointF pixel,
                      double reach);

} // namespace plab

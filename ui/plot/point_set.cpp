#include "ui/plot/point_set.h"

namespace plab {
namespace {

/// Calls `visit(row, squared distance)` for each row within `reach` pixels.
template <typename Visit>
void forEachPointNear(const PointSet& points, const PlotMapping& mapping, QPointF pixel,
                      double reach, Visit&& visit) {
    const QRectF around(pixel - QPointF(reach, reach), pixel + QPointF(reach, reach));
    forEachPointIn(points.data, points.axes, mapping.toData(around),
                   [&](int block, int offset, QPointF at) {
                       const QPointF apart = mapping.toPixel(at) - pixel;
                       if (const double squared = QPointF::dotProduct(apart, apart);
                           squared <= reach * reach) {
                           visit(points.data.firstRowOf(block) + offset, squared);
                       }
                       return true;
                   });
}

} // namespace

std::span<const Row> PointSet::selectedIn(int block) const {
    if (!selection) {
        return {};
    }
    return {std::ranges::lower_bound(*selection, data.firstRowOf(block)),
            std::ranges::lower_bound(*selection, data.firstRowOf(block + 1))};
}

bool PointSet::looksLike(const PointSet& other) const {
    return data.isSameAs(other.data) && axes.x == other.axes.x && axes.y == other.axes.y &&
           predicted == other.predicted && moment == other.moment && selection == other.selection &&
           sizeByUpdates == other.sizeByUpdates;
}

Row pickPoint(const PointSet& points, const PlotMapping& mapping, QPointF pixel, double reach) {
    Row nearest = -1;
    double least = reach * reach;
    forEachPointNear(points, mapping, pixel, reach, [&](Row row, double squared) {
        if (squared <= least) {
            least = squared;
            nearest = row;
        }
    });
    return nearest;
}

RowSet pointsInRect(const PointSet& points, const PlotMapping& mapping, const QRectF& pixels) {
    RowSet rows;
    forEachPointIn(points.data, points.axes, mapping.toData(pixels),
                   [&](int block, int offset, QPointF) {
                       rows.push_back(points.data.firstRowOf(block) + offset);
                       return true;
                   });
    return rows;
}

RowSet pointsInCircle(const PointSet& points, const PlotMapping& mapping, QPointF pixel,
                      double reach) {
    RowSet rows;
    forEachPointNear(points, mapping, pixel, reach,
                     [&rows](Row row, double) { rows.push_back(row); });
    return rows;
}

} // namespace plab

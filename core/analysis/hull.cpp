#include "core/analysis/hull.h"

#include <algorithm>
#include <cmath>

namespace plab {
namespace {

double leftTurn(QPointF from, QPointF via, QPointF to) {
    return (via.x() - from.x()) * (to.y() - from.y()) - (via.y() - from.y()) * (to.x() - from.x());
}

/// Andrew's monotone chain.
std::vector<QPointF> hullOfPoints(std::vector<QPointF> points) {
    const auto key = [](QPointF point) { return std::pair(point.x(), point.y()); };
    std::ranges::sort(points, {}, key);
    points.erase(std::ranges::unique(points, {}, key).begin(), points.end());
    if (points.size() < 3) {
        return points;
    }
    std::vector<QPointF> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const QPointF point : points) {
            while (hull.size() >= start + 2 && leftTurn(hull.end()[-2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

/// By bisecting the fan of triangles at the first corner. Points on an edge may count as outside.
bool liesInside(const std::vector<QPointF>& hull, QPointF point) {
    if (hull.size() < 3) {
        return false;
    }
    const auto next = std::partition_point(hull.begin() + 1, hull.end(), [&](QPointF corner) {
        return leftTurn(hull[0], corner, point) > 0;
    });
    return next != hull.begin() + 1 && next != hull.end() && leftTurn(next[-1], *next, point) >= 0;
}

/// A box that lies inside a hull, and is far quicker to test.
struct InnerBox {
    QPointF centre;
    QPointF reach;

    static InnerBox of(const std::vector<QPointF>& hull) {
        InnerBox box;
        for (const QPointF corner : hull) {
            box.centre += corner / double(hull.size());
        }
        for (const QPointF corner : hull) {
            const QPointF away = corner - box.centre;
            box.reach = {std::max(box.reach.x(), std::abs(away.x())),
                         std::max(box.reach.y(), std::abs(away.y()))};
        }
        double share = hull.size() < 3 ? 0 : 1;
        for (std::size_t corner = 0; corner < hull.size() && share > 0; ++corner) {
            const QPointF next = hull[(corner + 1) % hull.size()];
            const QPointF edge = next - hull[corner];
            const double room =
                leftTurn(hull[corner], next, box.centre) /
                (std::abs(edge.x()) * box.reach.y() + std::abs(edge.y()) * box.reach.x());
            share = std::isfinite(room) ? std::min(share, 0.99 * room) : 0;
        }
        box.reach *= share;
        return box;
    }

    bool contains(QPointF point) const {
        return std::abs(point.x() - centre.x()) < reach.x() &&
               std::abs(point.y() - centre.y()) < reach.y();
    }
};

} // namespace

std::vector<QPointF> convexHull(const Dataset& data, int xFeature, int yFeature,
                                const std::function<bool(Tag)>& keep, JobControl& control) {
    std::array<bool, 256> kept{};
    for (std::size_t tag = 0; tag < kept.size(); ++tag) {
        kept[tag] = data.countOf(Tag(tag)) > 0 && keep(Tag(tag));
    }
    // Most rows lie inside the hull of those before them, and never need sorting.
    std::vector<QPointF> hull;
    std::vector<QPointF> outside;
    InnerBox box;
    const auto merge = [&] {
        outside.insert(outside.end(), hull.begin(), hull.end());
        hull = hullOfPoints(std::exchange(outside, {}));
        box = InnerBox::of(hull);
    };
    data.forEachRow([&](Row, const double* values, Tag tag) {
        control.poll();
        const QPointF point(values[xFeature], values[yFeature]);
        if (!box.contains(point) && kept[tag] && !liesInside(hull, point)) {
            outside.push_back(point);
            if (outside.size() > hull.size() + 256) {
                merge();
            }
        }
    });
    merge();
    return hull;
}

} // namespace plab

#pragma once

#include "ui/plot/plot_mapping.h"

#include <QLineF>
#include <QPolygonF>

namespace plab {

/// A neuron's net over the drawn plane, less its threshold: a polynomial in the axes' two features.
struct PlaneNet {
    /// `terms[i][j]` multiplies xⁱ·yʲ.
    std::array<std::array<double, 4>, 4> terms{};

    static PlaneNet line(double xWeight, double yWeight, double bias);
    /// `weights` are in own units, bias last. Features off the axes take their value in `anchor`.
    static PlaneNet slice(std::span<const double> weights, const Transform& transform,
                          const PlotAxes& axes, std::span<const double> anchor, double threshold);

    double at(QPointF point) const;
    bool isLinear() const;
    bool isFinite() const;
    PlaneNet scaled(double factor) const;
    PlaneNet plus(const PlaneNet& other, double factor = 1) const;

    bool operator==(const PlaneNet&) const = default;
};

// For linear nets. All of this is in pixels, and cut to the plot area by geometry, because SVG
// ignores clipping and raster painting fails far off screen.

/// The part of a convex polygon where the net is 0 or more.
QPolygonF positivePart(const QPolygonF& polygon, const PlaneNet& net, const PlotMapping& mapping);
QPolygonF cornersOf(const QRectF& area);
/// From edge to edge; none if it misses the area, or if w = 0.
std::optional<QLineF> visibleLine(const PlaneNet& net, const PlotMapping& mapping);
/// From the middle of the visible line to the positive side, perpendicular on screen.
std::optional<QLineF> weightArrow(const PlaneNet& net, const PlotMapping& mapping, double length);

/// The nets on the way from one real state to the next; a straight line turns evenly.
std::vector<PlaneNet> blended(const std::vector<PlaneNet>& from, const std::vector<PlaneNet>& to,
                              double share, const PlotMapping& mapping);

} // namespace plab

#include "ui/plot/plane_net.h"

#include <numbers>

namespace plab {
namespace {

QPointF pixelGradient(const PlaneNet& net, const PlotMapping& mapping) {
    return {net.terms[1][0] / mapping.xScale(), net.terms[0][1] / mapping.yScale()};
}

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

/// Calls `corner(point)` for each corner on the positive side and `crossing(point)` for each edge
/// that changes side, in order around the polygon.
template <typename Corner, typename Crossing>
void walkEdges(const QPolygonF& polygon, const PlaneNet& net, const PlotMapping& mapping,
               Corner&& corner, Crossing&& crossing) {
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QPointF from = polygon[index];
        const QPointF to = polygon[(index + 1) % polygon.size()];
        const double here = net.at(mapping.toData(from));
        const double there = net.at(mapping.toData(to));
        if (here >= 0) {
            corner(from);
        }
        if ((here >= 0) != (there >= 0) && std::isfinite(here - there)) {
            crossing(from + (to - from) * (here / (here - there)));
        }
    }
}

PlaneNet turned(const PlaneNet& from, const PlaneNet& to, double share,
                const PlotMapping& mapping) {
    const QPointF centre = mapping.toData(mapping.area().center());
    const auto angleOf = [&](const PlaneNet& net) {
        return std::atan2(pixelGradient(net, mapping).y(), pixelGradient(net, mapping).x());
    };
    const auto offsetOf = [&](const PlaneNet& net) {
        return net.at(centre) / lengthOf(pixelGradient(net, mapping));
    };
    const double angle =
        angleOf(from) + share * std::remainder(angleOf(to) - angleOf(from), 2 * std::numbers::pi);
    const double xWeight = std::cos(angle) * mapping.xScale();
    const double yWeight = std::sin(angle) * mapping.yScale();
    return PlaneNet::line(xWeight, yWeight,
                          std::lerp(offsetOf(from), offsetOf(to), share) - xWeight * centre.x() -
                              yWeight * centre.y());
}

double sizeOnScreen(const std::vector<PlaneNet>& nets, const PlotMapping& mapping) {
    double size = 0;
    for (const PlaneNet& net : nets) {
        for (const QPointF corner : cornersOf(mapping.area())) {
            size += std::abs(net.at(mapping.toData(corner)));
        }
    }
    return size;
}

} // namespace

PlaneNet PlaneNet::line(double xWeight, double yWeight, double bias) {
    PlaneNet net;
    net.terms[1][0] = xWeight;
    net.terms[0][1] = yWeight;
    net.terms[0][0] = bias;
    return net;
}

PlaneNet PlaneNet::slice(std::span<const double> weights, const Transform& transform,
                         const PlotAxes& axes, std::span<const double> anchor, double threshold) {
    PlaneNet net = line(0, 0, weights.back() - threshold);
    for (int input = 0; input < transform.inputs(); ++input) {
        double factor = weights[input];
        int xPower = 0;
        int yPower = 0;
        for (const int feature : transform.terms[input]) {
            if (feature < 0) {
                break;
            }
            xPower += feature == axes.x ? 1 : 0;
            yPower += feature == axes.y ? 1 : 0;
            factor *= feature == axes.x || feature == axes.y ? 1 : anchor[feature];
        }
        net.terms[xPower][yPower] += factor;
    }
    return net;
}

double PlaneNet::at(QPointF point) const {
    double sum = 0;
    for (int power = 3; power >= 0; --power) {
        const auto& row = terms[power];
        sum = sum * point.x() +
              (((row[3] * point.y() + row[2]) * point.y() + row[1]) * point.y() + row[0]);
    }
    return sum;
}

bool PlaneNet::isLinear() const {
    return *this == line(terms[1][0], terms[0][1], terms[0][0]);
}

bool PlaneNet::isFinite() const {
    return std::isfinite(at({1, 1}));
}

PlaneNet PlaneNet::scaled(double factor) const {
    return PlaneNet().plus(*this, factor);
}

PlaneNet PlaneNet::plus(const PlaneNet& other, double factor) const {
    PlaneNet sum = *this;
    for (int xPower = 0; xPower < 4; ++xPower) {
        for (int yPower = 0; yPower < 4; ++yPower) {
            sum.terms[xPower][yPower] += factor * other.terms[xPower][yPower];
        }
    }
    return sum;
}

QPolygonF cornersOf(const QRectF& area) {
    return QList{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()};
}

QPolygonF positivePart(const QPolygonF& polygon, const PlaneNet& net, const PlotMapping& mapping) {
    QPolygonF part;
    const auto keep = [&part](QPointF point) { part << point; };
    walkEdges(polygon, net, mapping, keep, keep);
    return part;
}

std::optional<QLineF> visibleLine(const PlaneNet& net, const PlotMapping& mapping) {
    QPolygonF ends;
    walkEdges(
        cornersOf(mapping.area()), net, mapping, [](QPointF) {},
        [&ends](QPointF point) { ends << point; });
    return ends.size() >= 2 && net.isLinear() ? std::optional(QLineF(ends.front(), ends.back()))
                                              : std::nullopt;
}

std::optional<QLineF> weightArrow(const PlaneNet& net, const PlotMapping& mapping, double length) {
    const auto line = visibleLine(net, mapping);
    if (!line) {
        return std::nullopt;
    }
    const QPointF gradient = pixelGradient(net, mapping);
    const QLineF arrow(line->center(), line->center() + gradient / lengthOf(gradient) * length);
    return mapping.area().contains(arrow.p2()) ? std::optional(arrow) : std::nullopt;
}

std::vector<PlaneNet> blended(const std::vector<PlaneNet>& from, const std::vector<PlaneNet>& to,
                              double share, const PlotMapping& mapping) {
    const double fromSize = sizeOnScreen(from, mapping);
    const double toSize = sizeOnScreen(to, mapping);
    if (share >= 1 || from.size() != to.size() || !std::isnormal(fromSize) ||
        !std::isnormal(toSize)) {
        return to;
    }
    if (to.size() == 1 && from[0].isLinear() && to[0].isLinear()) {
        const bool bothSlope = lengthOf(pixelGradient(from[0], mapping)) > 0 &&
                               lengthOf(pixelGradient(to[0], mapping)) > 0;
        // Two thresholds on a number line slide; they must not swing through a slope.
        if (!bothSlope || from[0].terms[0][1] != 0 || to[0].terms[0][1] != 0) {
            return bothSlope ? std::vector{turned(from[0], to[0], share, mapping)} : to;
        }
    }
    std::vector<PlaneNet> nets;
    for (std::size_t neuron = 0; neuron < to.size(); ++neuron) {
        nets.push_back(
            from[neuron].scaled((1 - share) / fromSize).plus(to[neuron], share / toSize));
    }
    return nets;
}

} // namespace plab

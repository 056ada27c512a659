#include "ui/plot/boundary_painter.h"

#include "ui/plot/axes_painter.h"
#include "ui/plot/contour.h"

#include <QPainter>

namespace plab {
namespace {

bool allLinear(const std::vector<PlaneNet>& nets) {
    return std::ranges::all_of(nets, &PlaneNet::isLinear);
}

QColor regionColour(int classIndex, const Theme& theme) {
    return theme.tint(theme.classColour(classIndex), theme.dark ? 0.14 : 0.11);
}

/// The class of a place where the nets have these values.
int classOfNets(std::span<const double> nets, const Coding& coding) {
    if (coding.decision == Coding::Decision::LargestNet) {
        return coding.classes[std::ranges::max_element(nets) - nets.begin()];
    }
    int bits = 0;
    for (const double net : nets) {
        bits = bits * 2 + (net >= 0 ? 1 : 0);
    }
    if (coding.decision == Coding::Decision::Binary) {
        return bits != 0 ? coding.positiveClass : coding.negativeClass;
    }
    return bits;
}

QPolygonF regionOf(int place, const std::vector<PlaneNet>& nets, const Coding& coding,
                   const PlotMapping& mapping) {
    QPolygonF region = cornersOf(mapping.area());
    const bool largest = coding.decision == Coding::Decision::LargestNet;
    for (int neuron = 0; neuron < int(nets.size()); ++neuron) {
        const bool positive = coding.isPositive(neuron, coding.classes[place]);
        const PlaneNet lead =
            largest ? nets[place].plus(nets[neuron], -1) : nets[neuron].scaled(positive ? 1 : -1);
        // Where a tie covers the whole plane, it goes to the positive or the first class.
        if (lead == PlaneNet() && (largest ? neuron < place : !positive)) {
            return {};
        }
        region = positivePart(region, lead, mapping);
    }
    return region;
}

/// Pixels between samples of curved nets; many neurons make do with fewer.
double sampleSpacing(const std::vector<PlaneNet>& nets) {
    return 3 * std::sqrt(double(nets.size()));
}

void paintCurvedRegions(QPainter& painter, const PlotMapping& mapping,
                        const std::vector<PlaneNet>& nets, const Coding& coding,
                        const Theme& theme) {
    const QRectF& area = mapping.area();
    QImage image((area.size() / sampleSpacing(nets)).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    std::array<QRgb, Theme::classColours> colours{};
    for (int index = 0; index < Theme::classColours; ++index) {
        colours[index] = regionColour(index, theme).rgb();
    }
    std::vector<double> values(nets.size());
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QPointF at = mapping.toData(area.topLeft() +
                                              QPointF((x + 0.5) * area.width() / image.width(),
                                                      (y + 0.5) * area.height() / image.height()));
            std::ranges::transform(nets, values.begin(),
                                   [at](const PlaneNet& net) { return net.at(at); });
            line[x] = colours[classOfNets(values, coding) % Theme::classColours];
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void paintPaths(QPainter& painter, const std::vector<QPolygonF>& paths) {
    for (const QPolygonF& path : paths) {
        painter.drawPolyline(path);
    }
}

void paintLargestNetBorders(QPainter& painter, const PlotMapping& mapping,
                            const std::vector<PlaneNet>& nets, const Coding& coding) {
    const QRectF inside = mapping.area().adjusted(0.01, 0.01, -0.01, -0.01);
    for (int place = 0; place < int(nets.size()); ++place) {
        if (allLinear(nets)) {
            const QPolygonF region = regionOf(place, nets, coding, mapping);
            for (qsizetype corner = 0; corner < region.size(); ++corner) {
                const QLineF edge(region[corner], region[(corner + 1) % region.size()]);
                if (inside.contains(edge.center())) {
                    painter.drawLine(edge);
                }
            }
            continue;
        }
        const auto lead = [&](QPointF pixel) {
            const QPointF at = mapping.toData(pixel);
            double rival = -std::numeric_limits<double>::infinity();
            for (int other = 0; other < int(nets.size()); ++other) {
                rival = other == place ? rival : std::max(rival, nets[other].at(at));
            }
            return nets[place].at(at) - rival;
        };
        paintPaths(painter, zeroContours(lead, mapping.area(), 2.0 * double(nets.size())));
    }
}

} // namespace

void paintRegions(QPainter& painter, const PlotMapping& mapping, const std::vector<PlaneNet>& nets,
                  const Coding& coding, const Theme& theme) {
    if (!allLinear(nets)) {
        paintCurvedRegions(painter, mapping, nets, coding, theme);
        return;
    }
    // The borders cover the edges, so the fill can do without antialiasing, which is slow.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (int place = 0; place < int(coding.classes.size()); ++place) {
        painter.setBrush(regionColour(coding.classes[place], theme));
        painter.drawPolygon(regionOf(place, nets, coding, mapping));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintBorders(QPainter& painter, const PlotMapping& mapping, const std::vector<PlaneNet>& nets,
                  const Coding& coding, const Theme& theme) {
    const QPen pen(theme.ink, 2.2 * theme.scale, Qt::SolidLine, Qt::FlatCap);
    if (coding.decision != Coding::Decision::LargestNet) {
        for (const PlaneNet& net : nets) {
            paintZeroLine(painter, mapping, net, pen);
        }
        return;
    }
    painter.setPen(pen);
    paintLargestNetBorders(painter, mapping, nets, coding);
}

void paintZeroLine(QPainter& painter, const PlotMapping& mapping, const PlaneNet& net,
                   const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    if (!net.isLinear()) {
        paintPaths(painter,
                   zeroContours([&](QPointF pixel) { return net.at(mapping.toData(pixel)); },
                                mapping.area(), 6));
    } else if (const auto line = visibleLine(net, mapping)) {
        painter.drawLine(*line);
    }
}

void paintArrow(QPainter& painter, const QLineF& arrow, const QString& name, const Theme& theme) {
    const QPointF along = (arrow.p2() - arrow.p1()) / arrow.length() * theme.scale;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = arrow.p2() - along * 9;
    painter.setPen(QPen(theme.ink, 1.6 * theme.scale));
    painter.drawLine(arrow.p1(), neck);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    painter.drawPolygon(QPolygonF(QList{arrow.p2(), neck + across * 4.5, neck - across * 4.5}));
    QRectF label(0, 0, 40 * theme.scale, 20 * theme.scale);
    label.moveCenter(arrow.p2() + along * 4 + across * 12);
    paintText(painter, label, Qt::AlignCenter, name, theme.font(13, true), theme.ink);
}

} // namespace plab

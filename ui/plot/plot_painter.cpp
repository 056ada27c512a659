#include "ui/plot/plot_painter.h"

#include "core/base/number_text.h"
#include "ui/plot/axes_painter.h"
#include "ui/plot/boundary_painter.h"
#include "ui/plot/legend.h"

#include <QPainter>

namespace plab {
namespace {

constexpr double captionHeight = 19;

QColor seeThrough(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

void paintPlate(QPainter& painter, const QRectF& rect, const Theme& theme) {
    painter.setPen(QPen(theme.grid, 1));
    painter.setBrush(seeThrough(theme.card, 0.86F));
    painter.drawRoundedRect(rect, 4, 4);
}

void paintShading(QPainter& painter, const PlotMapping& mapping, const PlotScene& scene,
                  const Theme& theme) {
    const ViewState::Window& window = mapping.window();
    for (const Overlay::Hull& hull : scene.hulls) {
        QPolygonF corners;
        for (const QPointF corner : hull.corners) {
            corners << mapping.toPixel(corner);
        }
        for (const PlaneNet& edge :
             {PlaneNet::line(1, 0, -window.left), PlaneNet::line(-1, 0, window.right),
              PlaneNet::line(0, 1, -window.bottom), PlaneNet::line(0, -1, window.top)}) {
            corners = positivePart(corners, edge, mapping);
        }
        painter.setPen(
            QPen(seeThrough(theme.classColour(hull.classIndex), 0.7F), 1.2 * theme.scale));
        painter.setBrush(seeThrough(theme.classColour(hull.classIndex), 0.05F));
        painter.drawPolygon(corners);
    }
    for (const PlotScene::Line& line : scene.lines) {
        if (!line.band) {
            continue;
        }
        const PlaneNet one = PlaneNet::line(0, 0, 1);
        const std::array edges{one.plus(line.net), one.plus(line.net, -1)};
        if (line.net.isLinear()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(seeThrough(line.colour, 0.14F));
            painter.drawPolygon(positivePart(
                positivePart(cornersOf(mapping.area()), edges[0], mapping), edges[1], mapping));
        }
        for (const PlaneNet& edge : edges) {
            paintZeroLine(painter, mapping, edge, QPen(seeThrough(line.colour, 0.6F), theme.scale));
        }
    }
}

/// The corner around a marked point that is inside the plot and farthest from the boundary.
QRectF labelBeside(QPointF centre, QSizeF size, const PlotMapping& mapping, const PlotScene& scene,
                   const Theme& theme) {
    const auto netAt = [&](QPointF pixel) {
        return scene.nets.empty() ? 0 : scene.nets[0].at(mapping.toData(pixel));
    };
    const QPointF reach(size.width() / 2 + 14 * theme.scale, 17 * theme.scale);
    std::vector<QRectF> places;
    for (const QPointF side : {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1)}) {
        places.emplace_back(QPointF(), size)
            .moveCenter(centre + QPointF(side.x() * reach.x(), side.y() * reach.y()));
    }
    return std::ranges::max(places, {}, [&](const QRectF& place) {
        return std::pair(mapping.area().contains(place),
                         netAt(place.center()) * (netAt(centre) < 0 ? -1 : 1));
    });
}

void paintMarks(QPainter& painter, const PlotMapping& mapping, const PlotScene& scene,
                const Theme& theme) {
    const double unit = theme.scale;
    for (const PlotScene::Mark& mark : scene.marks) {
        const QPointF centre = mapping.toPixel(mark.at);
        if (!mapping.area().contains(centre)) {
            continue;
        }
        paintMarkShape(painter, centre, mark,
                       (mark.shape == PlotScene::Mark::Shape::Box ? 14 : 10) * unit, theme);
        if (mark.shape != PlotScene::Mark::Shape::Box) {
            const double width =
                QFontMetricsF(theme.font(12)).horizontalAdvance(mark.label) + 8 * unit;
            const QRectF label =
                labelBeside(centre, QSizeF(width, 18 * unit), mapping, scene, theme);
            painter.fillRect(label, seeThrough(theme.card, 0.55F));
            paintText(painter, label, Qt::AlignCenter, mark.label, theme.font(12), theme.ink);
        }
    }
}

/// On the canvas, captions and legend lie on the plot, so that it never changes size.
void paintInsets(QPainter& painter, const QRectF& area, const PlotScene& scene,
                 const Theme& theme) {
    const double unit = theme.scale;
    const QRectF inner = area.marginsRemoved(QMarginsF(7, 7, 7, 7) * unit);
    double top = inner.top();
    for (const QString& caption : scene.captions) {
        const QFont font = fittedFont(theme, caption, inner.width() - 16 * unit, 13);
        const double width =
            std::min(inner.width(), QFontMetricsF(font).horizontalAdvance(caption) + 16 * unit);
        const QRectF plate(inner.left(), top, width, (captionHeight + 3) * unit);
        paintPlate(painter, plate, theme);
        paintText(painter, plate.adjusted(7 * unit, 0, -7 * unit, 0), Qt::AlignVCenter, caption,
                  font, theme.ink);
        top = plate.bottom() + 2 * unit;
    }
    const Legend legend(scene, theme, inner.width());
    if (!legend.size().isEmpty()) {
        QRectF plate({}, legend.size());
        plate.moveBottomRight(inner.bottomRight());
        paintPlate(painter, plate, theme);
        legend.paint(painter, plate.topLeft());
    }
}

void paintSurroundings(QPainter& painter, QRectF rect, const PlotScene& scene, const Theme& theme) {
    paintTitle(painter, rect, scene.title, theme);
    double top = rect.top();
    for (const QString& caption : scene.captions) {
        paintText(painter, {rect.left(), top, rect.width(), captionHeight * theme.scale},
                  Qt::AlignCenter, caption, fittedFont(theme, caption, rect.width(), 13),
                  theme.ink);
        top += captionHeight * theme.scale;
    }
    const Legend legend(scene, theme, rect.width());
    legend.paint(painter, {rect.center().x() - legend.size().width() / 2,
                           rect.bottom() - legend.size().height()});
}

} // namespace

PlotMapping plotMapping(const QRectF& rect, const PlotScene& scene, const Theme& theme) {
    QRectF area = rect.marginsRemoved(axesMargins(theme, scene.points.axes.isNumberLine()));
    if (scene.fullLegend) {
        area.adjust(
            0,
            ((scene.title.isEmpty() ? 0 : 30) + captionHeight * double(scene.captions.size())) *
                theme.scale,
            0, -Legend(scene, theme, rect.width()).size().height() - 2 * theme.scale);
    }
    ViewState::Window window = scene.window;
    if (scene.points.axes.isNumberLine()) {
        window = {window.left, window.right, -1, 1, false};
    }
    return {window, area.toRect()};
}

void paintPlot(QPainter& painter, const QRectF& rect, const PlotScene& scene, const Theme& theme,
               PointLayer& points) {
    const PlotMapping mapping = plotMapping(rect, scene, theme);
    const bool numberLine = scene.points.axes.isNumberLine();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter, mapping, theme, scene.xName, scene.yName, numberLine);
    if (scene.fullLegend) {
        paintSurroundings(painter, rect, scene, theme);
    }
    painter.setClipRect(mapping.area());
    if (scene.nets.empty()) {
        painter.fillRect(mapping.area(), theme.tint(theme.muted, 0.04));
    } else {
        paintRegions(painter, mapping, scene.nets, *scene.coding, theme);
    }
    paintGrid(painter, mapping, theme, numberLine);
    paintShading(painter, mapping, scene, theme);
    points.paint(painter, scene.points, mapping, theme);
    for (const PlotScene::Line& line : scene.lines) {
        paintZeroLine(painter, mapping, line.net, penOf(line, theme));
    }
    if (!scene.nets.empty()) {
        paintBorders(painter, mapping, scene.nets, *scene.coding, theme);
    }
    for (int neuron = 0; scene.arrows && neuron < int(scene.nets.size()); ++neuron) {
        if (const auto arrow = weightArrow(scene.nets[neuron], mapping, weightArrowLength(theme))) {
            paintArrow(painter, *arrow, scene.nets.size() > 1 ? 'w' + subscript(neuron + 1) : "w",
                       theme);
        }
    }
    paintMarks(painter, mapping, scene, theme);
    if (!scene.fullLegend) {
        paintInsets(painter, mapping.area(), scene, theme);
    }
    painter.restore();
}

double weightArrowLength(const Theme& theme) {
    return 52 * theme.scale;
}

} // namespace plab

#include "ui/plot/point_layer.h"

#include "ui/plot/markers.h"

#include <QPaintEngine>
#include <QPainter>

namespace plab {
namespace {

constexpr std::size_t mostShapesOnScreen = 300;
/// Past this, SVG and PDF embed an image, which keeps them small.
constexpr std::size_t mostShapesInFigures = 4000;
constexpr std::size_t mostStampedMarkers = 30'000;

double markerRadius(std::size_t count) {
    return std::clamp(11.5 / std::pow(double(count) + 1, 0.19), 1.6, 6.5);
}

} // namespace

void PointLayer::paint(QPainter& painter, const PointSet& points, const PlotMapping& mapping,
                       const Theme& theme) {
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const double ratio = raster ? painter.deviceTransform().m11() : 2;
    if (!m_points || !m_points->looksLike(points) || m_mapping != mapping || m_ratio != ratio) {
        m_points = points;
        m_mapping = mapping;
        m_ratio = ratio;
        prepare(raster && !points.sizeByUpdates ? mostShapesOnScreen : mostShapesInFigures, theme);
    }
    if (!m_image.isNull()) {
        painter.drawImage(mapping.area(), m_image);
    }
    for (const VisiblePoint& point : m_shapes) {
        if (point.selected) {
            paintSelectionHalo(painter, point.pixel, radiusOf(point), theme);
        }
        paintMarker(painter, point.pixel, radiusOf(point), point.tag, theme);
    }
    for (const VisiblePoint& point : m_shapes) {
        if (point.wrong) {
            paintWrongRing(painter, point.pixel, radiusOf(point), theme);
        }
    }
}

void PointLayer::prepare(std::size_t mostShapes, const Theme& theme) {
    m_shapes.clear();
    m_image = {};
    auto visible = visiblePoints(*m_points, m_mapping, mostStampedMarkers);
    if (!visible) {
        m_image = densityImage(*m_points, m_mapping, theme);
        return;
    }
    m_radius = markerRadius(visible->size()) * theme.scale;
    if (visible->size() > mostShapes) {
        m_image = stampedMarkers(*visible, m_mapping.area(), m_radius, m_ratio, theme);
        return;
    }
    m_shapes = std::move(*visible);
    m_mostUpdates = 1;
    for (const VisiblePoint& point : m_shapes) {
        m_mostUpdates = std::max(m_mostUpdates, updatesBy(point));
    }
}

double PointLayer::updatesBy(const VisiblePoint& point) const {
    return m_points->sizeByUpdates ? double(m_points->moment->updatesBy(point.row).value_or(0)) : 0;
}

double PointLayer::radiusOf(const VisiblePoint& point) const {
    if (!m_points->sizeByUpdates) {
        return m_radius;
    }
    return m_radius * std::sqrt(0.4 + 4 * updatesBy(point) / std::max(m_mostUpdates, 4.0));
}

} // namespace plab

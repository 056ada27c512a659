#include "ui/plot/point_raster.h"

#include "ui/plot/markers.h"

#include <QPainter>

namespace plab {
namespace {

QImage markerSprite(Tag tag, bool wrong, bool selected, double radius, double ratio,
                    const Theme& theme) {
    const double reach = wrong || selected ? markerReach(radius) : radius * 1.45;
    const int size = 2 * int(reach * ratio) + 1;
    QImage sprite(size, size, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(0);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(ratio, ratio);
    if (selected) {
        paintSelectionHalo(painter, {}, radius, theme);
    }
    paintMarker(painter, {}, radius, tag, theme);
    if (wrong) {
        paintWrongRing(painter, {}, radius, theme);
    }
    return sprite;
}

/// Premultiplied source over destination, two channels at a time.
QRgb blendOver(QRgb over, QRgb under) {
    const unsigned rest = 256 - qAlpha(over) - (qAlpha(over) >> 7);
    return over + ((((under & 0xFF00FF) * rest) >> 8) & 0xFF00FF) +
           ((((under >> 8) & 0xFF00FF) * rest) & 0xFF00FF00);
}

} // namespace

std::optional<std::vector<VisiblePoint>>
visiblePoints(const PointSet& points, const PlotMapping& mapping, std::size_t most) {
    std::vector<VisiblePoint> visible;
    visible.reserve(std::min<std::size_t>(most + 1, points.data.rows()));
    const bool anySelected = points.selection && !points.selection->empty();
    forEachPointIn(points.data, points.axes, mapping.toData(mapping.area()),
                   [&](int block, int offset, QPointF at) {
                       const Tag tag = points.data.blocks()[block].tags()[offset];
                       const Tag* predicted = points.predicted[block];
                       const Row row = points.data.firstRowOf(block) + offset;
                       visible.push_back(
                           {mapping.toPixel(at), row, tag,
                            predicted != nullptr && predicted[offset] != classOf(tag),
                            anySelected && std::ranges::binary_search(*points.selection, row)});
                       return visible.size() <= most;
                   });
    return visible.size() <= most ? std::optional(std::move(visible)) : std::nullopt;
}

QImage stampedMarkers(const std::vector<VisiblePoint>& points, const QRectF& area, double radius,
                      double ratio, const Theme& theme) {
    QImage image((area.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    const int height = image.height();
    std::vector<QImage> sprites(1024);
    // Mistakes go last, so that no crowd hides them.
    for (const bool wrong : {false, true}) {
        for (const VisiblePoint& point : points) {
            if (point.wrong != wrong) {
                continue;
            }
            QImage& sprite = sprites[point.tag + (wrong ? 256 : 0) + (point.selected ? 512 : 0)];
            if (sprite.isNull()) {
                sprite = markerSprite(point.tag, wrong, point.selected, radius, ratio, theme);
            }
            const int size = sprite.width();
            const auto* source = reinterpret_cast<const QRgb*>(sprite.constBits());
            const int left = int((point.pixel.x() - area.left()) * ratio) - size / 2;
            const int top = int((point.pixel.y() - area.top()) * ratio) - size / 2;
            for (int y = std::max(0, -top); y < std::min(size, height - top); ++y) {
                for (int x = std::max(0, -left); x < std::min(size, width - left); ++x) {
                    QRgb& under = pixels[std::ptrdiff_t(top + y) * width + left + x];
                    under = blendOver(source[y * size + x], under);
                }
            }
        }
    }
    return image;
}

} // namespace plab

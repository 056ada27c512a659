#include "ui/plot/point_raster.h"

#include "core/base/parallel.h"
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

/// Counts for each cell: one lane for each class colour, then mistakes, then selected rows.
struct DensityGrid {
    int columns;
    int rows;
    int colours;
    std::vector<std::uint32_t> counts;

    int lanes() const { return colours + 2; }
};

void countBlock(DensityGrid& grid, const PointSet& points, int index, const PlotMapping& mapping) {
    const Block& block = points.data.blocks()[index];
    const ViewState::Window window = mapping.window();
    const PlotAxes axes = points.axes;
    const double columns = grid.columns;
    const double rows = grid.rows;
    const double across = columns / (window.right - window.left);
    const double down = rows / (window.top - window.bottom);
    const int lanes = grid.lanes();
    // Points outside go to one spare cell, which is quicker than a branch.
    const int outside = grid.columns * grid.rows;
    const auto cellOf = [&](int offset) {
        const QPointF at = axes.position(block, offset);
        const double x = (at.x() - window.left) * across;
        const double y = (window.top - at.y()) * down;
        const bool inside = std::min(x, y) >= 0 && std::max(x - columns, y - rows) < 0;
        return grid.counts.data() +
               std::ptrdiff_t(inside ? int(y) * int(columns) + int(x) : outside) * lanes;
    };
    const Tag* tags = block.tags();
    const Tag* predicted = points.predicted[index];
    for (int offset = 0, count = block.rows(); offset < count; ++offset) {
        std::uint32_t* cell = cellOf(offset);
        const int actual = classOf(tags[offset]);
        ++cell[actual % Theme::classColours];
        cell[lanes - 2] += predicted != nullptr && predicted[offset] != actual ? 1 : 0;
    }
    for (const Row row : points.selectedIn(index)) {
        ++cellOf(row - points.data.firstRowOf(index))[lanes - 1];
    }
}

class CellColours {
public:
    CellColours(const Theme& theme, int colours)
        : m_colours(colours), m_wrong(vectorOf(theme.dark ? theme.wrong : theme.wrong.darker(135))),
          m_ink(vectorOf(theme.ink)) {
        for (int lane = 0; lane < colours; ++lane) {
            m_classes[lane] = vectorOf(theme.classColour(lane));
        }
    }

    QRgb of(const std::uint32_t* cell) const {
        Eigen::Array4f sum = Eigen::Array4f::Zero();
        std::uint32_t total = 0;
        for (int lane = 0; lane < m_colours; ++lane) {
            sum += float(cell[lane]) * m_classes[lane];
            total += cell[lane];
        }
        if (total == 0) {
            return 0;
        }
        const float each = 1.0F / float(total);
        Eigen::Array4f colour = sum * each;
        if (cell[m_colours] > 0) {
            colour +=
                (m_wrong - colour) * std::min(1.0F, 0.15F + 1.5F * float(cell[m_colours]) * each);
        }
        const auto doublings = float(std::bit_width(total));
        colour += (m_ink - colour) *
                  (0.6F * float(cell[m_colours + 1]) * each + std::min(0.3F, 0.025F * doublings));
        const Eigen::Array4i bytes = (colour * std::min(1.0F, 0.5F + 0.1F * doublings)).cast<int>();
        return qRgba(bytes[0], bytes[1], bytes[2], bytes[3]);
    }

private:
    static Eigen::Array4f vectorOf(const QColor& colour) {
        return {float(colour.red()), float(colour.green()), float(colour.blue()), 255};
    }

    int m_colours;
    std::array<Eigen::Array4f, Theme::classColours> m_classes;
    Eigen::Array4f m_wrong;
    Eigen::Array4f m_ink;
};

/// Widens each cell that has no neighbour into a cross, so that a lone outlier stands out.
void enlargeLoneCells(QImage& image) {
    auto* cells = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    std::vector<int> lone;
    for (int cell = 2 * width; cell < width * (image.height() - 2); ++cell) {
        if (cells[cell] != 0 && cell % width > 0 && cell % width < width - 1) {
            QRgb around = 0;
            for (int row = -2; row <= 2; ++row) {
                around |= cells[cell + row * width - 1] | cells[cell + row * width + 1] |
                          (row != 0 ? cells[cell + row * width] : 0);
            }
            if (around == 0) {
                lone.push_back(cell);
            }
        }
    }
    for (const int cell : lone) {
        for (const int step : {-width, -1, 1, width}) {
            cells[cell + step] = (cells[cell] >> 1) & 0x7F7F7F7F;
        }
        cells[cell] = qUnpremultiply(cells[cell]) | 0xFF000000;
    }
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

QImage densityImage(const PointSet& points, const PlotMapping& mapping, const Theme& theme) {
    const QSize size = (mapping.area().size() / (2 * theme.scale)).toSize().expandedTo({1, 1});
    const DensityGrid empty{
        size.width(), size.height(), std::min(points.data.classCount(), Theme::classColours), {}};
    const QRectF range = mapping.toData(mapping.area());
    const int blocks = int(points.data.blocks().size());
    // Each share needs a grid of its own, which only pays for many points.
    const int shares = std::clamp(points.data.rows() / 400'000, 1, std::min(workerCount(), 4));
    std::vector<DensityGrid> grids(shares, empty);
    parallelFor(shares, [&](int share, int) {
        DensityGrid& grid = grids[share];
        grid.counts.resize(std::size_t(grid.columns * grid.rows + 1) * grid.lanes());
        for (int block = share; block < blocks; block += shares) {
            if (points.axes.mayTouch(points.data.blocks()[block], range)) {
                countBlock(grid, points, block, mapping);
            }
        }
    });
    DensityGrid& total = grids.front();
    for (const DensityGrid& grid : std::span(grids).subspan(1)) {
        std::ranges::transform(total.counts, grid.counts, total.counts.begin(), std::plus());
    }

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const CellColours colours(theme, total.colours);
    for (std::ptrdiff_t cell = 0; cell < total.columns * total.rows; ++cell) {
        pixels[cell] = colours.of(total.counts.data() + cell * total.lanes());
    }
    enlargeLoneCells(image);
    return image;
}

} // namespace plab

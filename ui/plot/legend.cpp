#include "ui/plot/legend.h"

#include "core/base/tr.h"
#include "ui/plot/axes_painter.h"
#include "ui/plot/markers.h"

#include <QPainter>

namespace plab {
namespace {

constexpr double symbolWidth = 28;
constexpr int mostLegendClasses = 20;

} // namespace

Legend::Legend(const PlotScene& scene, const Theme& theme, double width)
    : m_theme(theme), m_width(width) {
    const auto addLine = [this](const QString& label, const QPen& pen) {
        add(label, [pen, half = QPointF(10 * m_theme.scale, 0)](QPainter& painter, QPointF centre) {
            painter.setPen(pen);
            painter.drawLine(centre - half, centre + half);
        });
    };
    if (scene.fullLegend) {
        addMarkers(scene);
        if (!scene.nets.empty()) {
            addLine(Tr::tr("boundary"), QPen(theme.ink, 2.2 * theme.scale));
        }
        const auto earlier = std::ranges::find_if(scene.lines, [](const auto& line) {
            return line.style == Qt::DashLine && line.label.isEmpty();
        });
        if (earlier != scene.lines.end()) {
            addLine(Tr::tr("earlier epochs"), penOf(*earlier, theme));
        }
    }
    for (const PlotScene::Line& line : scene.lines) {
        addLine(line.label, penOf(line, theme));
    }
    if (!scene.hulls.empty()) {
        addLine(Tr::tr("convex hulls"),
                QPen(theme.classColour(scene.hulls.front().classIndex), 1.2 * theme.scale));
    }
    for (const PlotScene::Mark& mark : scene.marks) {
        if (mark.shape == PlotScene::Mark::Shape::Box) {
            add(mark.label, [this, mark](QPainter& painter, QPointF centre) {
                paintMarkShape(painter, centre, mark, 6 * m_theme.scale, m_theme);
            });
        }
    }
}

void Legend::addMarkers(const PlotScene& scene) {
    const Dataset& data = scene.points.data;
    const auto addMarker = [this](const QString& label, Tag tag) {
        add(label, [this, tag](QPainter& painter, QPointF centre) {
            paintMarker(painter, centre, 5 * m_theme.scale, tag, m_theme);
        });
    };
    for (int index = 0; index < data.classCount() && m_entries.size() < mostLegendClasses;
         ++index) {
        if (data.countOf(Tag(index)) + data.countOf(index | testBit) > 0) {
            addMarker(Tr::tr("class %1").arg(data.schema().classes[index]), Tag(index));
        }
    }
    if (data.testRows() > 0) {
        addMarker(Tr::tr("test point"), testBit);
    }
    const MomentPtr& moment = scene.points.moment;
    if (moment && scene.points.predicted.front() != nullptr &&
        moment->training.errors() + (moment->test ? moment->test->errors() : 0) > 0) {
        add(Tr::tr("wrong"), [this](QPainter& painter, QPointF centre) {
            paintWrongRing(painter, centre, 3.6 * m_theme.scale, m_theme);
        });
    }
}

void Legend::add(const QString& label, Symbol symbol) {
    if (label.isEmpty() || std::ranges::count(m_entries, label, &Entry::label) > 0) {
        return;
    }
    const double unit = m_theme.scale;
    const double width =
        std::min(m_width, QFontMetricsF(m_theme.font(12)).horizontalAdvance(label) +
                              (symbolWidth + 10) * unit);
    QRectF rect(m_entries.empty() ? QPointF() : m_entries.back().rect.topRight(),
                QSizeF(width, 20 * unit));
    if (rect.right() > m_width) {
        rect.moveTo(0, rect.bottom());
    }
    m_size = m_size.expandedTo({rect.right(), rect.bottom()});
    m_entries.push_back({rect, label, std::move(symbol)});
}

void Legend::paint(QPainter& painter, QPointF topLeft) const {
    const double indent = symbolWidth * m_theme.scale;
    for (const Entry& entry : m_entries) {
        const QRectF rect = entry.rect.translated(topLeft);
        entry.symbol(painter, {rect.left() + indent / 2, rect.center().y()});
        paintText(painter, rect.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, entry.label,
                  m_theme.font(12), m_theme.ink);
    }
}

QPen penOf(const PlotScene::Line& line, const Theme& theme) {
    return {line.colour, line.width * theme.scale, line.style, Qt::FlatCap};
}

void paintMarkShape(QPainter& painter, QPointF centre, const PlotScene::Mark& mark, double radius,
                    const Theme& theme) {
    painter.setPen(QPen(mark.colour, 1.6 * theme.scale));
    painter.setBrush(Qt::NoBrush);
    const QPointF across(radius, 0);
    const QPointF down(0, radius);
    switch (mark.shape) {
    case PlotScene::Mark::Shape::Circle:
        painter.drawEllipse(centre, radius * 1.5, radius * 1.5);
        break;
    case PlotScene::Mark::Shape::Box:
        painter.drawRoundedRect(QRectF(centre - across - down, centre + across + down), 2, 2);
        break;
    case PlotScene::Mark::Shape::Cross:
        painter.drawLine(centre - across, centre + across);
        painter.drawLine(centre - down, centre + down);
        break;
    }
}

} // namespace plab

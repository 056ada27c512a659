#include "ui/plot/contour.h"

#include <array>
#include <cmath>
#include <map>

namespace plab {
namespace {

/// Marching squares. A crossed grid edge is named by its two samples, and joins up to two others.
class ContourTracer {
public:
    ContourTracer(const std::function<double(QPointF)>& value, const QRectF& area, double spacing)
        : m_area(area), m_columns(int(area.width() / spacing) + 2),
          m_rows(int(area.height() / spacing) + 2) {
        for (int sample = 0; sample < m_columns * m_rows; ++sample) {
            m_values.push_back(value(placeOf(sample)));
        }
        for (int row = 0; row + 1 < m_rows; ++row) {
            for (int column = 0; column + 1 < m_columns; ++column) {
                linkCell(row * m_columns + column);
            }
        }
    }

    std::vector<QPolygonF> trace() {
        std::vector<QPolygonF> curves;
        // Open curves must be followed from one of their ends; what is left are loops.
        for (const bool endsOnly : {true, false}) {
            for (auto& [edge, neighbours] : m_links) {
                if (endsOnly ? neighbours.size() == 1 : !neighbours.empty()) {
                    curves.push_back(follow(edge));
                }
            }
        }
        return curves;
    }

private:
    using Edge = std::pair<int, int>;

    QPointF placeOf(int sample) const {
        const int row = sample / m_columns;
        return m_area.topLeft() + QPointF(m_area.width() * (sample % m_columns) / (m_columns - 1),
                                          m_area.height() * row / (m_rows - 1));
    }

    QPointF crossingOf(Edge edge) const {
        const double share = m_values[edge.first] / (m_values[edge.first] - m_values[edge.second]);
        return placeOf(edge.first) +
               (placeOf(edge.second) - placeOf(edge.first)) * (std::isfinite(share) ? share : 0.5);
    }

    void linkCell(int corner) {
        const std::array<int, 5> around{corner, corner + 1, corner + 1 + m_columns,
                                        corner + m_columns, corner};
        std::array<Edge, 4> crossed;
        int count = 0;
        for (int side = 0; side < 4; ++side) {
            if ((m_values[around[side]] >= 0) != (m_values[around[side + 1]] >= 0)) {
                crossed[count++] = std::minmax(around[side], around[side + 1]);
            }
        }
        for (int index = 0; index < count; ++index) {
            m_links[crossed[index]].push_back(crossed[index ^ 1]);
        }
    }

    QPolygonF follow(Edge edge) {
        QPolygonF curve;
        curve << crossingOf(edge);
        while (!m_links[edge].empty()) {
            const Edge next = m_links[edge].back();
            m_links[edge].pop_back();
            std::erase(m_links[next], edge);
            edge = next;
            curve << crossingOf(edge);
        }
        return curve;
    }

    QRectF m_area;
    int m_columns;
    int m_rows;
    std::vector<double> m_values;
    std::map<Edge, std::vector<Edge>> m_links;
};

} // namespace

std::vector<QPolygonF> zeroContours(const std::function<double(QPointF)>& value, const QRectF& area,
                                    double spacing) {
    return ContourTracer(value, area, spacing).trace();
}

} // namespace plab

#pragma once

#include "ui/plot/plot_scene.h"

class QPainter;
class QPen;

namespace plab {

/// The key to a plot's markers and lines, flowing in rows.
class Legend {
public:
    Legend(const PlotScene& scene, const Theme& theme, double width);

    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    using Symbol = std::function<void(QPainter&, QPointF centre)>;
    struct Entry {
        QRectF rect;
        QString label;
        Symbol symbol;
    };

    void add(const QString& label, Symbol symbol);
    void addMarkers(const PlotScene& scene);

    const Theme& m_theme;
    double m_width;
    QSizeF m_size{0, 0};
    std::vector<Entry> m_entries;
};

QPen penOf(const PlotScene::Line& line, const Theme& theme);
void paintMarkShape(QPainter& painter, QPointF centre, const PlotScene::Mark& mark, double radius,
                    const Theme& theme);

} // namespace plab

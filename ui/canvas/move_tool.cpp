#include "core/base/tr.h"
#include "ui/canvas/canvas.h"

#include <QPainter>

namespace plab {
namespace {

/// Selects by click or rubber band, and drags the selection.
class MoveTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        return {"move",
                Tr::tr("Move"),
                Tr::tr("Drag a point to move it, or drag a frame to select. Shift adds; C "
                       "relabels; Delete erases."),
                Qt::Key_V,
                Qt::ArrowCursor,
                false};
    }

    void press(const ToolEvent& event) override {
        Document& document = m_canvas.session().document();
        const bool adding =
            event.secondary || (event.modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) != 0;
        m_pressedAt = event.pixel;
        m_moving = false;
        m_kept = adding ? document.selection() : RowSet();
        m_grabbed = m_canvas.pick(event.pixel);
        if (m_grabbed < 0) {
            m_frame = QRectF(event.pixel, event.pixel);
        } else if (!std::ranges::binary_search(document.selection(), m_grabbed)) {
            selectWithKept({m_grabbed});
        }
        m_before = document.data();
        m_gesture = document.newGesture();
    }

    void drag(const ToolEvent& event) override {
        m_moving = m_moving || QLineF(m_pressedAt, event.pixel).length() >= 3;
        Document& document = m_canvas.session().document();
        if (m_frame) {
            m_frame = QRectF(m_pressedAt, event.pixel).normalized();
        } else if (m_moving && !document.view().alongWeights &&
                   document.data().rows() == m_before.rows()) {
            moveSelection(event.pixel - m_pressedAt);
        }
    }

    void release() override {
        if (const auto frame = std::exchange(m_frame, std::nullopt)) {
            selectWithKept(m_moving
                               ? pointsInRect(m_canvas.scene().points, m_canvas.mapping(), *frame)
                               : RowSet());
        }
        m_before = {};
        m_kept = {};
    }

    void paint(QPainter& painter) const override {
        if (m_frame) {
            QColor colour = currentTheme().accent;
            painter.setPen(QPen(colour, 1));
            colour.setAlphaF(0.1F);
            painter.setBrush(colour);
            painter.drawRect(*m_frame);
        }
    }

private:
    void selectWithKept(const RowSet& rows) {
        RowSet all;
        std::ranges::set_union(m_kept, rows, std::back_inserter(all));
        m_canvas.session().document().select(std::move(all));
    }

    /// The grabbed point lands on round coordinates, and the others keep their distance from it.
    void moveSelection(QPointF pixels) {
        Document& document = m_canvas.session().document();
        const PlotAxes axes = m_canvas.scene().points.axes;
        const QPointF from = axes.position(m_before, m_grabbed);
        const QPointF to = m_canvas.placeAt(m_canvas.mapping().toPixel(from) + pixels);
        const bool few = document.selection().size() <= 10'000;
        const auto shifted = [few](double value, double start, double end) {
            const double moved = value - start + end;
            return few ? tidied(moved, 1e-15 * (std::abs(value) + std::abs(start) + std::abs(end)))
                       : moved;
        };
        document.setData(Tr::tr("Move points"),
                         withRowsChanged(m_before, document.selection(),
                                         [&](std::span<double> values) {
                                             values[axes.x] =
                                                 shifted(values[axes.x], from.x(), to.x());
                                             if (!axes.isNumberLine()) {
                                                 values[axes.y] =
                                                     shifted(values[axes.y], from.y(), to.y());
                                             }
                                         }),
                         m_gesture);
    }

    QPointF m_pressedAt;
    bool m_moving = false;
    Row m_grabbed = -1;
    RowSet m_kept;
    std::optional<QRectF> m_frame;
    Dataset m_before;
    Document::Gesture m_gesture = 0;
};

} // namespace

std::unique_ptr<Tool> makeMoveTool(Canvas& canvas) {
    return std::make_unique<MoveTool>(canvas);
}

} // namespace plab

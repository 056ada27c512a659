#include "core/base/tr.h"
#include "ui/canvas/canvas.h"
#include "ui/document/point_edits.h"

namespace plab {
namespace {

class EraseTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        return {"erase", Tr::tr("Erase"), Tr::tr("Click a point to erase it, or drag over many."),
                Qt::Key_X};
    }

    void press(const ToolEvent& event) override {
        Document& document = m_canvas.session().document();
        m_gesture = document.newGesture();
        m_pressedAt = event.pixel;
        if (const Row row = m_canvas.pick(event.pixel); row >= 0) {
            erasePoints(document, {row}, m_gesture);
        }
    }

    void drag(const ToolEvent& event) override {
        // A hand that trembles during a click must not take the neighbours too.
        if (!m_pressedAt || QLineF(*m_pressedAt, event.pixel).length() >= 4) {
            m_pressedAt.reset();
            erasePoints(
                m_canvas.session().document(),
                pointsInCircle(m_canvas.scene().points, m_canvas.mapping(), event.pixel, radius),
                m_gesture);
        }
    }

    double reach() const override { return radius; }

private:
    static constexpr double radius = 12;

    Document::Gesture m_gesture = 0;
    std::optional<QPointF> m_pressedAt;
};

} // namespace

std::unique_ptr<Tool> makeEraseTool(Canvas& canvas) {
    return std::make_unique<EraseTool>(canvas);
}

} // namespace plab

#include "core/base/tr.h"
#include "core/data/random.h"
#include "ui/canvas/canvas.h"
#include "ui/document/point_edits.h"

namespace plab {
namespace {

class BrushTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        return {
            "brush", Tr::tr("Brush"),
            Tr::tr("Drag to spray points of the chosen class; the right button sprays the other."),
            Qt::Key_B};
    }

    void press(const ToolEvent& event) override {
        m_gesture = m_canvas.session().document().newGesture();
        spray(event, 6);
    }

    void drag(const ToolEvent& event) override {
        if (QLineF(m_lastSpray, event.pixel).length() >= 8) {
            spray(event, 2);
        }
    }

    double reach() const override { return radius; }

private:
    static constexpr double radius = 30;

    void spray(const ToolEvent& event, int count) {
        Session& session = m_canvas.session();
        std::vector<double> values;
        for (int point = 0; point < count; ++point) {
            const QLineF offset =
                QLineF::fromPolar(radius * std::sqrt(m_random.uniform()), m_random.uniform(0, 360));
            const std::vector<double> row = m_canvas.rowAt(event.pixel + offset.p2());
            values.insert(values.end(), row.begin(), row.end());
        }
        session.report(addPoints(session.document(), values,
                                 event.secondary ? session.otherClass() : session.chosenClass(),
                                 m_gesture));
        m_lastSpray = event.pixel;
    }

    Document::Gesture m_gesture = 0;
    QPointF m_lastSpray;
    Random m_random{1};
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(Canvas& canvas) {
    return std::make_unique<BrushTool>(canvas);
}

} // namespace plab

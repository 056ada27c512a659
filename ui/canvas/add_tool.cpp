#include "core/base/tr.h"
#include "ui/canvas/canvas.h"
#include "ui/document/point_edits.h"

namespace plab {
namespace {

class AddTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        const Session& session = m_canvas.session();
        const QStringList& classes = session.document().data().schema().classes;
        return {"add", Tr::tr("Add"),
                Tr::tr("Left click adds class %1, right click class %2. Space plays.")
                    .arg(classes.value(session.chosenClass()), classes.value(session.otherClass())),
                Qt::Key_A};
    }

    void press(const ToolEvent& event) override {
        Session& session = m_canvas.session();
        m_gesture = session.document().newGesture();
        const int classIndex = event.secondary ? session.otherClass() : session.chosenClass();
        const bool added = session.report(
            addPoints(session.document(), m_canvas.rowAt(event.pixel), classIndex, m_gesture));
        m_row = added ? session.document().data().rows() - 1 : -1;
        m_pressedAt = event.pixel;
    }

    /// Holding the button lets the new point be placed more exactly.
    void drag(const ToolEvent& event) override {
        Document& document = m_canvas.session().document();
        if (m_row < 0 || m_row >= document.data().rows() ||
            (m_pressedAt && QLineF(*m_pressedAt, event.pixel).length() < 4)) {
            return;
        }
        m_pressedAt.reset();
        const std::vector<double> row = m_canvas.rowAt(event.pixel);
        document.setData({},
                         withRowsChanged(document.data(), {m_row},
                                         [&](std::span<double> values) {
                                             std::ranges::copy(row, values.begin());
                                         }),
                         m_gesture);
    }

private:
    Document::Gesture m_gesture = 0;
    Row m_row = -1;
    std::optional<QPointF> m_pressedAt;
};

} // namespace

std::unique_ptr<Tool> makeAddTool(Canvas& canvas) {
    return std::make_unique<AddTool>(canvas);
}

} // namespace plab

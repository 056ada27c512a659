#include "core/base/tr.h"
#include "ui/canvas/canvas.h"

namespace plab {
namespace {

class PanTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        return {
            "pan",
            Tr::tr("Pan"),
            Tr::tr(
                "Drag to pan; the middle button pans with any tool. The wheel zooms, and F fits."),
            Qt::Key_H,
            Qt::OpenHandCursor,
            false};
    }

    void press(const ToolEvent& event) override { m_last = event.pixel; }

    void drag(const ToolEvent& event) override {
        m_canvas.setWindow(m_canvas.mapping().panned(event.pixel - m_last));
        m_last = event.pixel;
    }

private:
    QPointF m_last;
};

} // namespace

std::unique_ptr<Tool> makePanTool(Canvas& canvas) {
    return std::make_unique<PanTool>(canvas);
}

} // namespace plab

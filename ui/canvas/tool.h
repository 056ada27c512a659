#pragma once

#include <QCursor>
#include <QKeySequence>
#include <QPointF>

#include <memory>
#include <vector>

class QPainter;

namespace plab {

class Canvas;

struct ToolEvent {
    QPointF pixel;
    /// The right button, or Shift+Enter.
    bool secondary = false;
    Qt::KeyboardModifiers modifiers;
};

/// What pressing and dragging on the canvas do. The keyboard drives the same three calls.
class Tool {
public:
    struct Info {
        /// Also names the icon.
        QString name;
        QString label;
        QString hint;
        QKeySequence key;
        Qt::CursorShape cursor = Qt::CrossCursor;
        /// False if it works in the view along the weights, whose axes are not features.
        bool placesThings = true;
    };

    explicit Tool(Canvas& canvas) : m_canvas(canvas) {}
    virtual ~Tool() = default;

    virtual Info info() const = 0;
    virtual void press(const ToolEvent& event) = 0;
    virtual void drag(const ToolEvent& /*event*/) {}
    virtual void release() {}
    /// The radius of the circle that follows the pointer; 0 for none.
    virtual double reach() const { return 0; }
    /// Feedback on top of the plot.
    virtual void paint(QPainter& /*painter*/) const {}

protected:
    Canvas& m_canvas;
};

std::unique_ptr<Tool> makeAddTool(Canvas& canvas);
std::unique_ptr<Tool> makeBrushTool(Canvas& canvas);
std::unique_ptr<Tool> makeMoveTool(Canvas& canvas);
std::unique_ptr<Tool> makeEraseTool(Canvas& canvas);
std::unique_ptr<Tool> makeLineTool(Canvas& canvas);
std::unique_ptr<Tool> makeNextTool(Canvas& canvas);
std::unique_ptr<Tool> makePanTool(Canvas& canvas);

} // namespace plab

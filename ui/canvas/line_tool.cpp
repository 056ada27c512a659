#include "core/base/tr.h"
#include "ui/canvas/canvas.h"
#include "ui/plot/plot_painter.h"

namespace plab {
namespace {

/// Sets the start weights: slide the line, turn it by its arrow, or draw a new one.
class LineTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        return {"line", Tr::tr("Line"),
                Tr::tr("Drag the line or the tip of its arrow to set the start weights, or drag "
                       "elsewhere to draw a line."),
                Qt::Key_L};
    }

    void press(const ToolEvent& event) override {
        const PlotScene& scene = m_canvas.scene();
        Document& document = m_canvas.session().document();
        m_gesture = document.newGesture();
        m_grip = Grip::Draw;
        m_anchor = event.pixel;
        m_length = 1;
        m_neuron = std::clamp(document.view().neuron, 0, std::max(0, int(scene.nets.size()) - 1));
        for (int neuron = 0; neuron < int(scene.nets.size()) && m_grip == Grip::Draw; ++neuron) {
            tryToGrip(neuron, event.pixel);
        }
    }

    void drag(const ToolEvent& event) override {
        const bool numberLine = m_canvas.scene().points.axes.isNumberLine();
        const QPointF moved = event.pixel - m_anchor;
        if (m_grip == Grip::Slide) {
            setStartLine(event.pixel, m_normal);
        } else if (moved.manhattanLength() >= 4) {
            const bool towardPointer = m_grip == Grip::Turn || numberLine;
            setStartLine(m_anchor, towardPointer ? moved : QPointF(moved.y(), -moved.x()));
        }
    }

private:
    enum class Grip { Draw, Slide, Turn };

    void tryToGrip(int neuron, QPointF pixel) {
        constexpr double reach = 12;
        const PlaneNet& net = m_canvas.scene().nets[neuron];
        const PlotMapping mapping = m_canvas.mapping();
        if (!visibleLine(net, mapping)) {
            return;
        }
        m_normal = {net.terms[1][0] / mapping.xScale(), net.terms[0][1] / mapping.yScale()};
        const auto arrow = weightArrow(net, mapping, weightArrowLength(currentTheme()));
        // A line through the origin cannot slide, so any grip on it draws it anew.
        const bool slides = !m_canvas.session().document().options().noBias;
        if (arrow && QLineF(arrow->p2(), pixel).length() <= reach) {
            m_grip = Grip::Turn;
            m_anchor = arrow->p1();
        } else if (std::abs(net.at(mapping.toData(pixel))) <=
                   reach * std::hypot(m_normal.x(), m_normal.y())) {
            m_grip = slides ? Grip::Slide : Grip::Draw;
            m_anchor = slides ? pixel : mapping.toPixel({0, 0});
        } else {
            return;
        }
        m_neuron = neuron;
        m_length = std::hypot(net.terms[1][0], net.terms[0][1]);
    }

    /// `normal` points to the positive side, in pixels.
    void setStartLine(QPointF through, QPointF normal) {
        Session& session = m_canvas.session();
        const PlotMapping mapping = m_canvas.mapping();
        const PlotScene& scene = m_canvas.scene();
        const PlotAxes axes = scene.points.axes;
        QPointF weights(normal.x() * mapping.xScale(),
                        axes.isNumberLine() ? 0 : normal.y() * mapping.yScale());
        weights *= m_length / std::hypot(weights.x(), weights.y());
        if (!std::isfinite(weights.x()) || !scene.coding) {
            return;
        }
        // Short decimals, which still place the line to about a pixel.
        const double netPerPixel =
            std::hypot(weights.x() / mapping.xScale(), weights.y() / mapping.yScale());
        const auto shortened = [netPerPixel](double value, double scale) {
            return roundedTo(value,
                             std::pow(10.0, std::floor(std::log10(netPerPixel * std::abs(scale)))));
        };
        weights = {shortened(weights.x(), mapping.xScale() / 100),
                   shortened(weights.y(), mapping.yScale() / 100)};

        TrainingOptions options = session.document().options();
        const int width = session.document().data().width();
        options.startWeights.resize(scene.coding->neurons(), std::vector<double>(width));
        std::vector<double>& own = options.startWeights[m_neuron];
        own.assign(width, 0);
        own[axes.x] = weights.x();
        if (!axes.isNumberLine()) {
            own[axes.y] = weights.y();
        }
        if (!options.noBias) {
            options.startBias.resize(scene.coding->neurons());
            options.startBias[m_neuron] = shortened(
                scene.coding->threshold() - QPointF::dotProduct(weights, mapping.toData(through)),
                1);
        }
        session.playback().setPlaying(false);
        session.document().setOptions(Tr::tr("Set start weights"), options, m_gesture);
        session.playback().goTo(0);
    }

    Grip m_grip = Grip::Draw;
    int m_neuron = 0;
    QPointF m_anchor;
    QPointF m_normal;
    /// The length of the weight vector, which a drag keeps.
    double m_length = 1;
    Document::Gesture m_gesture = 0;
};

} // namespace

std::unique_ptr<Tool> makeLineTool(Canvas& canvas) {
    return std::make_unique<LineTool>(canvas);
}

} // namespace plab

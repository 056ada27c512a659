#include "core/engine/recorder.h"
#include "tests/benchmarks/support.h"
#include "ui/plot/plot_painter.h"

#include <qcustomplot.h>

// Usage: drawing_bench FILE
// Prints the seconds for one panned frame, ours and QCustomPlot's. The last row is a lone outlier.

namespace plab {
namespace {

constexpr QRect frameRect(0, 0, 1000, 800);
constexpr double reach = 9;

double nextPan() {
    static int frame = 0;
    return 0.01 * (++frame % 50);
}

class OurPlot {
public:
    OurPlot(const Dataset& data, const MomentPtr& moment)
        : m_scene(PlotScene::of(data, {}, moment, {}, m_theme)) {}

    const QImage& draw(double pan) {
        m_scene.window = {pan - reach, pan + reach, -reach, reach, false};
        QPainter painter(&m_image);
        paintPlot(painter, frameRect, m_scene, m_theme, m_points);
        return m_image;
    }

    QRgb colourAt(QPointF position) {
        draw(0);
        return m_image.pixel(plotMapping(frameRect, m_scene, m_theme).toPixel(position).toPoint());
    }

private:
    Theme m_theme = Theme::light();
    PlotScene m_scene;
    PointLayer m_points;
    QImage m_image{frameRect.size(), QImage::Format_RGB32};
};

double peerSeconds(const Dataset& data) {
    std::array<QVector<double>, 2> across;
    std::array<QVector<double>, 2> up;
    data.forEachRow([&](Row, const double* row, Tag tag) {
        across[tag] << row[0];
        up[tag] << row[1];
    });
    QCustomPlot plot;
    for (const int tag : {0, 1}) {
        QCPGraph* graph = plot.addGraph();
        graph->setData(across[tag], up[tag]);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle({QCPScatterStyle::ssDisc, tag == 0 ? Qt::blue : Qt::red, 4});
    }
    plot.yAxis->setRange(-reach, reach);
    plot.resize(frameRect.size());
    plot.show();
    return bestSecondsOf([&] {
        const double pan = nextPan();
        plot.xAxis->setRange(pan - reach, pan + reach);
        plot.replot(QCustomPlot::rpQueuedRefresh);
    });
}

} // namespace
} // namespace plab

int main(int argc, char** argv) {
    using namespace plab;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Dataset data = readRawRows(QApplication::arguments().at(1), 2);
    TrainingOptions options;
    options.epochs = 1;
    OurPlot points(data, nullptr);
    OurPlot trained(data, momentAt(*recordRun(data, options), {Project::atEnd}));
    OurPlot noOutlier(withoutRows(data, {data.rows() - 1}), nullptr);
    const QPointF outlier(data.row(data.rows() - 1)[0], data.row(data.rows() - 1)[1]);
    printJson({{"points", bestSecondsOf([&] { points.draw(nextPan()); })},
               {"trained", bestSecondsOf([&] { trained.draw(nextPan()); })},
               {"outlier", points.colourAt(outlier) != noOutlier.colourAt(outlier)},
               {"peer", peerSeconds(data)}});
}

#include "ui/plot/run_curves.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"

namespace plab {
namespace {

/// Untrained weights often get half of all rows wrong, which would flatten the rest of a long
/// curve.
bool startDwarfsTheRest(const QList<QPointF>& points) {
    const double later =
        points.size() > 20 ? std::ranges::max(points.mid(1), {}, &QPointF::y).y() : 0;
    return later > 0 && points.front().y() > 4 * later;
}

void addWeightCurves(ChartContent& content, const Run& run, const Theme& theme, int buckets) {
    constexpr std::size_t mostCurves = 14;
    const Problem& problem = *run.problem();
    const int perNeuron = problem.transform->inputs() + 1;
    const int neurons = problem.coding->neurons();
    for (int index = 0; index < perNeuron * neurons && content.series.size() < mostCurves;
         ++index) {
        const bool bias = index % perNeuron == perNeuron - 1;
        if (bias && problem.options.noBias) {
            continue;
        }
        QString name = bias ? "b" : 'w' + subscript(index % perNeuron + 1);
        if (neurons > 1) {
            name =
                problem.coding->neuronName(index / perNeuron, problem.data.schema()) + ' ' + name;
        }
        const int number = int(content.series.size());
        content.series.push_back(
            {name,
             run.curve([index](const CurvePoint& point) { return point.weights[index]; }, buckets),
             theme.classColour(number),
             number < Theme::classColours ? Qt::SolidLine : Qt::DashLine});
    }
}

} // namespace

std::vector<CurveKind> curveKinds() {
    return {{"errors", Tr::tr("Wrong points after each epoch"), &CurvePoint::errors},
            {"updates", Tr::tr("Updates in each epoch"), &CurvePoint::updates},
            {"criterion", Tr::tr("Criterion E = −Σ y·net"), &CurvePoint::criterion},
            {"mae", Tr::tr("Mean absolute error (mae)"), &CurvePoint::mae},
            {"mse", Tr::tr("Mean squared error (mse)"), &CurvePoint::mse},
            {"sse", Tr::tr("Sum of squared errors (sse)"), &CurvePoint::sse},
            {"weights", Tr::tr("Weights"), nullptr}};
}

ChartContent runCurves(const Run& run, const CurveKind& kind, const Overlays& overlays,
                       const Theme& theme, int buckets) {
    const std::int64_t stride = run.progress().curveStride;
    const bool updates = kind.value == &CurvePoint::updates;
    const bool errors = kind.value == &CurvePoint::errors;
    ChartContent content{stride > 1 ? Tr::tr("Epoch (one in %1 is drawn)").arg(stride)
                                    : Tr::tr("Epoch"),
                         kind.label,
                         true,
                         updates || errors,
                         {}};
    if (kind.value == nullptr) {
        addWeightCurves(content, run, theme, buckets);
        return content;
    }
    // No epoch has made updates at the start, which is not the same as an epoch with none.
    bool fromEpochOne = updates;
    const auto add = [&](const QString& name, const Run& source, double CurvePoint::*value,
                         const QColor& colour, Qt::PenStyle style) {
        QList<QPointF> points = source.curve(std::mem_fn(value), buckets);
        fromEpochOne = fromEpochOne || (content.series.empty() && startDwarfsTheRest(points));
        content.series.push_back({name, fromEpochOne ? points.mid(1) : points, colour, style});
    };
    add(Tr::tr("training"), run, kind.value, theme.accent, Qt::SolidLine);
    if (errors && run.problem()->test.rows() > 0) {
        add(Tr::tr("test"), run, &CurvePoint::testErrors, theme.classColour(1), Qt::DashLine);
    }
    for (const auto& [source, overlay] : overlays) {
        for (const Overlay::Curve& curve : overlay.curves) {
            add(curve.label, *curve.run, kind.value, theme.adopted(curve.colour), Qt::DashDotLine);
        }
    }
    return content;
}

} // namespace plab

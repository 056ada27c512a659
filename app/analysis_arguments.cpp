#include "app/analysis_arguments.h"

#include "core/analysis/experiment.h"
#include "core/analysis/weight_space.h"
#include "core/base/tr.h"
#include "core/engine/recorder.h"
#include "core/learning/option_table.h"
#include "ui/analysis/comparison.h"
#include "ui/analysis/findings.h"

namespace plab {
namespace {

Status chooseWeightAxes(const QString& text, ExportRequest& request) {
    const Problem& problem = *request.moment->problem;
    const int inputs = problem.transform->inputs();
    std::vector<int> axes;
    for (const QString& name : text.split(',')) {
        const int number = name.startsWith('w') ? name.mid(1).toInt() : 0;
        axes.push_back(name == "b" ? inputs : number <= inputs ? number - 1 : -1);
    }
    ViewState& view = request.project.view;
    view.weightAxes = {axes.front(), axes.back()};
    const WeightPlane plane = WeightPlane::of(problem, view);
    if (axes != std::vector{plane.across, plane.up}) {
        return Error{
            Tr::tr("--weight-axes must name two of w1 to w%1 and the bias b, if there is one.")
                .arg(inputs)};
    }
    return {};
}

Result<std::vector<PinnedRun>> comparedRuns(const QStringList& arguments, const Project& project) {
    std::vector<TrainingOptions> variants;
    for (const QString& argument : arguments) {
        const auto values = parseSweepValues(argument.section('=', 1));
        if (!values) {
            return usageError(Tr::tr("--compare takes an option and its values, such as "
                                     "rule=pocket,averaged, not “%1”.")
                                  .arg(argument));
        }
        for (const QString& value : *values) {
            if (Status set = setOption(variants.emplace_back(project.options),
                                       argument.section('=', 0, 0), value);
                !set) {
                return set.error();
            }
        }
    }
    if (variants.size() > PinnedRun::most) {
        return usageError(
            Tr::tr("--compare takes up to %1 values. For more, use experiment --sweep.")
                .arg(PinnedRun::most));
    }
    std::vector<PinnedRun> pins;
    for (const TrainingOptions& options : variants) {
        const auto run = recordRun(project.data, options);
        if (!run) {
            return run.error();
        }
        pins.push_back({*run, int(pins.size()) + 1});
    }
    return pins;
}

} // namespace

void addAnalysisOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"compare",
          Tr::tr("Also draw runs with other values of an option, such as rule=pocket,averaged."),
          "NAME=VALUES"},
         {"weight-axes", Tr::tr("The two weights of weight space, such as w1,b."), "X,Y"}});
}

Status applyAnalysisOptions(const QCommandLineParser& parser, ExportRequest& request) {
    const ViewState& view = request.project.view;
    const Theme theme = request.format.theme();
    const auto pins = comparedRuns(parser.values("compare"), request.project);
    if (!pins) {
        return pins.error();
    }
    request.overlays[pinsOverlayName] = comparisonOverlay(*pins, view.neuron, theme);
    if (view.widestMargin) {
        request.overlays["verdict"] =
            Findings::of(request.moment->problem).overlay(view, true, theme);
    }
    return parser.isSet("weight-axes") ? chooseWeightAxes(parser.value("weight-axes"), request)
                                       : Status();
}

} // namespace plab

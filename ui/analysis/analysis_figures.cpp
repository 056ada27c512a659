#include "ui/analysis/analysis_figures.h"

#include "core/analysis/experiment_report.h"
#include "core/base/tr.h"
#include "core/io/whole_file.h"
#include "ui/analysis/comparison.h"
#include "ui/analysis/experiment_figure.h"
#include "ui/analysis/weight_space_figure.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace plab {

Result<Figure> weightSpaceFigure(const ExportRequest& request, JobControl& control) {
    const WeightPlane plane = WeightPlane::of(*request.moment->problem, request.project.view);
    const auto figure = WeightSpaceFigure::of(request.moment, plane, {}, control);
    if (!figure) {
        return figure.error();
    }
    return Figure([drawn = *figure, title = request.titleFor(Tr::tr("Weight space"))](
                      QPainter& painter, const QRectF& rect, const Theme& theme) {
        drawn.paint(painter, rect, theme, title);
    });
}

Result<Figure> comparisonFigure(const ExportRequest& request, JobControl& /*control*/) {
    const auto pins = request.overlays.find(pinsOverlayName);
    if (pins == request.overlays.end() || pins->second.curves.empty()) {
        return usageError(
            Tr::tr("There is nothing to compare with. Pin a run in the Compare tab, or on the "
                   "command line add an option such as --compare rule=pocket."));
    }
    return Figure([request, overlay = pins->second](QPainter& painter, const QRectF& rect,
                                                    const Theme& theme) {
        paintComparison(painter, rect, request.moment, request.project.view, overlay, theme,
                        request.titleFor(Tr::tr("Comparison")));
    });
}

Figure experimentFigure(const Experiment& experiment, Measure measure) {
    return [&experiment, measure](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintExperiment(painter, rect, experiment, measure, theme, experimentTitle(experiment));
    };
}

QStringList experimentSuffixes() {
    return figureSuffixes() << "csv"
                            << "json";
}

Status checkExperimentPath(const QString& path) {
    if (!experimentSuffixes().contains(QFileInfo(path).suffix().toLower())) {
        return usageError(Tr::tr("%1: the name must end in one of .%2")
                              .arg(path, experimentSuffixes().join(" .")));
    }
    return {};
}

Status saveExperiment(const Experiment& experiment, Measure measure, const FigureFormat& format,
                      const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv") {
        return writeWholeFile(path, experimentCsv(experiment));
    }
    if (suffix == "json") {
        return writeWholeFile(path, QJsonDocument(experimentJson(experiment)).toJson());
    }
    const Status valid = checkExperimentPath(path);
    return valid ? saveFigure(experimentFigure(experiment, measure), format, path) : valid;
}

} // namespace plab

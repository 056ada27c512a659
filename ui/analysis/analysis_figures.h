#pragma once

#include "core/analysis/experiment_summary.h"
#include "ui/export/export_view.h"

namespace plab {

Result<Figure> weightSpaceFigure(const ExportRequest& request, JobControl& control);
/// The request's run beside the runs of its overlays.
Result<Figure> comparisonFigure(const ExportRequest& request, JobControl& control);

/// It draws from `experiment`, which must outlive it.
Figure experimentFigure(const Experiment& experiment, Measure measure);
/// The figure's suffixes, then "csv" and "json".
QStringList experimentSuffixes();
Status checkExperimentPath(const QString& path);
/// The suffix picks the figure or the runs.
Status saveExperiment(const Experiment& experiment, Measure measure, const FigureFormat& format,
                      const QString& path);

} // namespace plab

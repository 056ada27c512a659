#pragma once

#include "core/analysis/experiment_summary.h"

#include <QJsonObject>

namespace plab {

/// "1000 runs with different seeds", "Distance: 25 values, 10 runs each", …
QString experimentTitle(const Experiment& experiment);
/// The label of the swept parameter, or "Fold".
QString groupLabel(const ExperimentPlan& plan);
/// The swept value or the fold's number.
QString groupName(const ExperimentPlan& plan, int group);
/// Whole sentences: how many runs converged, how the others ended, and whether repeats were idle.
QString experimentNotes(const Experiment& experiment);

QString shownMeasure(double value, Measure measure);
/// For reading; the first row is the header. Repeats get a row a measure, the others a row a group.
std::vector<QStringList> experimentTable(const Experiment& experiment);

/// A line for each run.
QByteArray experimentCsv(const Experiment& experiment);
QJsonObject experimentJson(const Experiment& experiment);

} // namespace plab

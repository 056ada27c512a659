#pragma once

#include "core/explain/step_table.h"

class QIODevice;

namespace plab {

/// A column for each number of a step: every input, and every weight of every neuron.
QStringList stepCsvHeadings(const Problem& problem);

void writeStepCsv(QIODevice& file, const RunPtr& run, const StepTable::Request& request,
                  JobControl& control);

} // namespace plab

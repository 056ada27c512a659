#include "core/io/import_plan.h"

#include "core/io/import.h"

namespace plab {

ImportPlan ImportPlan::of(const Table& table, const ImportOptions& options, JobControl& control) {
    ImportPlan plan;
    if (const auto labels = chooseLabels(table, options, control)) {
        plan.roles.labels = *labels;
    } else {
        plan.labelCandidates = plab::labelCandidates(table, control);
    }
    if (const auto features = chooseFeatures(table, options, plan.roles.labels)) {
        plan.roles.features = *features;
    }
    if (plan.roles.labels.size() == 1) {
        plan.classes = ColumnValues::of(table, plan.roles.labels[0], control).names;
    }
    plan.data = datasetOfTable(table, options, control);
    return plan;
}

} // namespace plab

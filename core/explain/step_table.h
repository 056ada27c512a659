#pragma once

#include "core/engine/replay.h"

namespace plab {

/// A stretch of a run as a table of text, one row a step, for the window and for handouts.
struct StepTable {
    struct Line {
        Step step;
        /// The row of the data that was presented, or −1.
        Row dataRow;
        bool updated;
        QStringList cells;
    };
    struct Request {
        /// Lists only the steps that change weights.
        bool updatesOnly = false;
        /// Lines come after this many steps, or with `updatesOnly` after this many updates. From 0,
        /// the first line holds the start values.
        std::int64_t after = 0;
        /// How many steps, or updates, to cover.
        std::int64_t count = 0;
        int digits = 6;
    };

    QStringList header;
    std::vector<Line> lines;
};

StepTable stepTable(const RunPtr& run, const StepTable::Request& request,
                    JobControl& control = JobControl::none());

} // namespace plab

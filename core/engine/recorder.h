#pragma once

#include "core/engine/run.h"

namespace plab {

/// The dual form's α is counted while training rows × neurons stay within this.
constexpr int mostCountedRows = 10'000;

struct RecorderCallbacks {
    /// After the start and after every epoch.
    std::function<void(const EpochRecord&)> epochFinished = [](const EpochRecord&) {};
    /// Every few milliseconds, and at the end: the run's progress has moved.
    std::function<void()> progressed = [] {};
    /// True makes the progress move after this epoch, however short it was.
    std::function<bool()> wantsEveryEpoch = [] { return false; };
};

/// Trains the run's problem to the end on the calling thread, and fills in its history.
void record(Run& run, JobControl& control, const RecorderCallbacks& callbacks = {});

/// Prepares and records a whole run.
Result<RunPtr> recordRun(const Dataset& data, const TrainingOptions& options,
                         JobControl& control = JobControl::none());

} // namespace plab

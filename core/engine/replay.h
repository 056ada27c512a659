#pragma once

#include "core/engine/run.h"

namespace plab {

/// Reaches any recorded step of a run from the nearest checkpoint. Going forward is cheapest.
class Replay {
public:
    Replay(RunPtr run, JobControl& control);

    /// A trainer that has made `step` steps. Callers may advance it.
    Trainer& goTo(Step step);
    /// The step that makes update number `count` (from 1, over all neurons), if it is recorded.
    std::optional<Step> stepOfUpdate(std::int64_t count);
    /// Moves `count` updating steps on from `step`, or back; stops at either end of the run.
    Step movedByUpdates(Step step, int count);

private:
    void approach(const std::function<bool(const TrainerState&)>& early);

    RunPtr m_run;
    Trainer m_trainer;
};

} // namespace plab

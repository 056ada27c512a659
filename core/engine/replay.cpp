#include "core/engine/replay.h"

namespace plab {

Replay::Replay(RunPtr run, JobControl& control)
    : m_run(std::move(run)),
      m_trainer(m_run->problem(),
                *m_run->lastCheckpoint([](const TrainerState& state) { return state.step == 0; }),
                control) {}

void Replay::approach(const std::function<bool(const TrainerState&)>& early) {
    const Run::Checkpoint checkpoint = m_run->lastCheckpoint(early);
    if (!early(m_trainer.state()) || checkpoint->step > m_trainer.step()) {
        m_trainer.restore(*checkpoint);
    }
}

Trainer& Replay::goTo(Step step) {
    approach([step](const TrainerState& state) { return state.step <= step; });
    m_trainer.advanceTo(step);
    return m_trainer;
}

std::optional<Step> Replay::stepOfUpdate(std::int64_t count) {
    if (count < 1 || count > m_run->progress().updates) {
        return std::nullopt;
    }
    approach([count](const TrainerState& state) { return state.updates() < count; });
    // Strides double until one passes the update, and then halve to close in on it.
    TrainerState before = m_trainer.state();
    bool passed = false;
    for (Step stride = 1; stride > 0; stride = passed ? stride / 2 : stride * 2) {
        m_trainer.advanceTo(before.step + stride);
        if (m_trainer.state().updates() < count) {
            before = m_trainer.state();
        } else {
            passed = true;
            m_trainer.restore(before);
        }
    }
    return before.step + 1;
}

Step Replay::movedByUpdates(Step step, int count) {
    const Step end = m_run->progress().steps;
    for (; count > 0 && step < end; --count) {
        step = stepOfUpdate(goTo(step).state().updates() + 1).value_or(end);
    }
    for (; count < 0 && step > 0; ++count) {
        step = stepOfUpdate(goTo(step - 1).state().updates()).value_or(0);
    }
    return step;
}

} // namespace plab

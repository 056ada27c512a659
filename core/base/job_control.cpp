#include "core/base/job_control.h"

#include "core/base/tr.h"

namespace plab {

JobControl& JobControl::none() {
    static JobControl control;
    return control;
}

void JobControl::cancel() {
    m_state = State::Stopped;
    m_state.notify_all();
}

void JobControl::change(State from, State to) {
    m_state.compare_exchange_strong(from, to);
    m_state.notify_all();
}

void JobControl::waitOrThrow() const {
    m_state.wait(State::Paused);
    if (cancelled()) {
        throw Cancelled{};
    }
}

Error cancelledError() {
    return {Tr::tr("Cancelled.")};
}

Error outOfMemoryError() {
    return {Tr::tr("There is not enough memory for this data. Use fewer rows or features.")};
}

} // namespace plab

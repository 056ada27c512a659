#include "ui/analysis/pinboard.h"

#include "core/base/tr.h"
#include "ui/document/session.h"

namespace plab {

Pinboard& Pinboard::of(Session& session) {
    auto* board = session.findChild<Pinboard*>();
    return board != nullptr ? *board : *new Pinboard(session);
}

Pinboard::Pinboard(Session& session) : QObject(&session), m_session(session) {
    connect(&session, &Session::opened, this, [this] {
        m_pins.clear();
        m_data.clear();
        redraw();
    });
    connect(&session.document(), &Document::viewChanged, this, [this] {
        if (m_neuron != m_session.document().view().neuron) {
            redraw();
        }
    });
}

Status Pinboard::pinPresentRun() {
    const RunPtr& run = m_session.playback().run();
    if (!run || !run->progress().finished()) {
        return Error{Tr::tr("A run can be pinned once it has ended.")};
    }
    if (std::ranges::count(m_pins, run, &PinnedRun::run) > 0) {
        return Error{
            Tr::tr("This run is pinned already. Change a setting or a point to get another.")};
    }
    if (m_pins.size() == PinnedRun::most) {
        return Error{Tr::tr("Up to %1 runs can be pinned. Remove one first.").arg(PinnedRun::most)};
    }
    int number = 1;
    while (std::ranges::count(m_pins, number, &PinnedRun::number) > 0) {
        ++number;
    }
    m_pins.push_back({run, number});
    m_data.push_back(m_session.document().data());
    redraw();
    return {};
}

void Pinboard::remove(int index) {
    m_pins.erase(m_pins.begin() + index);
    m_data.erase(m_data.begin() + index);
    redraw();
}

void Pinboard::restore(int index) {
    m_session.document().edit(Tr::tr("Restore %1").arg(m_pins[index].name()),
                              [&](Document::Content& content) {
                                  content.data = m_data[index];
                                  content.options = m_pins[index].run->problem()->options;
                              });
}

void Pinboard::redraw() {
    m_neuron = m_session.document().view().neuron;
    m_session.setOverlay(pinsOverlayName, comparisonOverlay(m_pins, m_neuron, currentTheme()));
    emit changed();
}

} // namespace plab

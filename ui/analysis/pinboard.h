#pragma once

#include "ui/analysis/comparison.h"

#include <QObject>

namespace plab {

class Session;

/// A session's pinned runs. They last until other work is opened.
class Pinboard : public QObject {
    Q_OBJECT

public:
    static Pinboard& of(Session& session);

    const std::vector<PinnedRun>& pins() const { return m_pins; }
    /// Says why if the present run cannot be pinned.
    Status pinPresentRun();
    void remove(int index);
    /// Makes the pinned run's data and settings the document's again, as one undo step.
    void restore(int index);
    /// Call it when the theme or the language has changed.
    void redraw();

signals:
    void changed();

private:
    explicit Pinboard(Session& session);

    Session& m_session;
    std::vector<PinnedRun> m_pins;
    /// For each pin, the document's data before any split.
    std::vector<Dataset> m_data;
    int m_neuron = 0;
};

} // namespace plab

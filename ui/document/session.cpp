#include "ui/document/session.h"

namespace plab {

Session::Session() {
    connect(&m_document, &Document::problemChanged, this, [this] {
        if (!m_probe.empty() && std::ssize(m_probe) != m_document.data().width()) {
            setProbe({});
        }
    });
}

void Session::open(const Project& project, const QString& path) {
    m_playback.setPlaying(false);
    m_chosenClass = 0;
    m_otherClass = 1;
    m_document.replace(project, path);
    m_playback.goTo(project.position);
    setProbe({});
    emit chosenClassChanged();
    emit opened();
}

Project Session::project() const {
    Project project = m_document.project();
    project.position = m_playback.position();
    if (m_playback.run()) {
        project.model = m_playback.run()->result();
    }
    return project;
}

int Session::chosenClass() const {
    return std::min(m_chosenClass, m_document.data().classCount() - 1);
}

int Session::otherClass() const {
    const int count = m_document.data().classCount();
    return m_otherClass < count && m_otherClass != chosenClass() ? m_otherClass
                                                                 : (chosenClass() + 1) % count;
}

void Session::chooseClass(int classIndex) {
    if (classIndex != chosenClass() && classIndex < m_document.data().classCount()) {
        m_otherClass = chosenClass();
        m_chosenClass = classIndex;
    }
    emit chosenClassChanged();
}

void Session::setProbe(std::vector<double> probe) {
    m_probe = std::move(probe);
    emit probeChanged();
}

void Session::setOverlay(const QString& source, Overlay overlay) {
    m_overlays[source] = std::move(overlay);
    emit overlaysChanged();
}

bool Session::report(const Status& status) {
    if (!status) {
        emit announced(status.error().message, true);
    }
    return bool(status);
}

} // namespace plab

#include "ui/files/work_origin.h"

#include <QFileInfo>

namespace plab {

WorkOrigin& WorkOrigin::of(Session& session) {
    auto* existing = session.findChild<WorkOrigin*>();
    return existing != nullptr ? *existing : *new WorkOrigin(session);
}

WorkOrigin::WorkOrigin(Session& session) : QObject(&session), m_document(session.document()) {
    connect(&session, &Session::opened, this, [this] {
        source.reset();
        noteFileState();
    });
}

QDateTime WorkOrigin::fileTime() const {
    return QFileInfo(m_document.path()).lastModified();
}

bool WorkOrigin::changedOnDisk() const {
    return fileTime().isValid() && fileTime() != m_fileTime;
}

void WorkOrigin::noteFileState() {
    m_fileTime = fileTime();
}

} // namespace plab

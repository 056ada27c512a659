#pragma once

#include "core/io/data_source.h"
#include "core/io/import_options.h"
#include "ui/document/session.h"

#include <QDateTime>

namespace plab {

/// What a session remembers about where its work came from.
class WorkOrigin : public QObject {
    Q_OBJECT

public:
    /// The session's one instance, which outlives its windows.
    static WorkOrigin& of(Session& session);

    /// The data that was imported last, so that its columns can be chosen anew.
    std::optional<DataSource> source;
    ImportOptions options;

    /// Whether something else has written the project file since this session read or saved it.
    bool changedOnDisk() const;
    void noteFileState();

private:
    explicit WorkOrigin(Session& session);
    QDateTime fileTime() const;

    const Document& m_document;
    QDateTime m_fileTime;
};

} // namespace plab

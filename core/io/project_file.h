#pragma once

#include "core/io/project.h"

class QIODevice;

namespace plab {

Result<Project> loadProject(const QString& path, JobControl& control = JobControl::none());
Status saveProject(const Project& project, const QString& path,
                   JobControl& control = JobControl::none());

/// Whether the name ends in ".plab".
bool isProjectPath(const QString& path);
/// Looks at the first bytes without consuming them.
bool holdsProject(QIODevice& device);
/// Like `loadProject`, but errors do not name the file.
Result<Project> readProject(QIODevice& device, JobControl& control = JobControl::none());

} // namespace plab

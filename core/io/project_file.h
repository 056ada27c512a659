#pragma once

#include "core/io/project.h"

namespace plab {

Result<Project> loadProject(const QString& path, JobControl& control = JobControl::none());
Status saveProject(const Project& project, const QString& path,
                   JobControl& control = JobControl::none());

} // namespace plab

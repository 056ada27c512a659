#pragma once

#include "core/io/data_source.h"
#include "core/io/import_options.h"
#include "core/io/project.h"

namespace plab {

/// Reads a project file, or makes a new project of a data file in any format.
Result<Project> openData(const DataSource& source, const ImportOptions& options = {},
                         JobControl& control = JobControl::none());

} // namespace plab

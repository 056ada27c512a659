#pragma once

#include "ui/export/export_view.h"

namespace plab {

/// The worked solution as A4 pages (.pdf), or as one web page that holds its figures (.html).
Status saveReport(const ExportRequest& request, const QString& path, JobControl& control);

} // namespace plab

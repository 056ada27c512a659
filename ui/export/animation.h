#pragma once

#include "ui/export/export_view.h"

namespace plab {

/// The plot from the start to `lastStep`: each step of a very short run, each update of a short
/// one, and otherwise a selection of updates that thins out as the run goes on.
Status saveGif(const ExportRequest& request, const QString& path, JobControl& control);

/// The same frames, all or none: "run.png" becomes "run-001.png" and so on. They replace an earlier
/// set of that name, but no other file.
Status saveFrames(const ExportRequest& request, const QString& path, JobControl& control);

} // namespace plab

#pragma once

#include "ui/export/export_view.h"

#include <QCommandLineParser>

namespace plab {

/// `--compare` and `--weight-axes`.
void addAnalysisOptions(QCommandLineParser& parser);
/// Follows them, and adds the verdict's overlay if the view shows the widest margin.
Status applyAnalysisOptions(const QCommandLineParser& parser, ExportRequest& request);

} // namespace plab

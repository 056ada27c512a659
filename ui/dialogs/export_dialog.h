#pragma once

#include <QString>

class QWidget;

namespace plab {

class Session;

/// Opens the dialog that previews, saves and copies a view of the moment shown.
void openExportDialog(QWidget* parent, Session& session, const QString& viewName);

/// Puts the plot on the clipboard without asking anything.
void copyPlot(QWidget* parent, Session& session);

} // namespace plab

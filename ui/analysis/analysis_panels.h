#pragma once

class QWidget;

namespace plab {

class Session;

/// The verdict and the advice. It also keeps the verdict's overlay up to date, even while hidden.
QWidget* makeVerdictPanel(Session& session);
QWidget* makeWeightSpacePanel(Session& session);
QWidget* makeComparePanel(Session& session);

/// Raises the window's experiment dialog, which keeps its settings and result between uses.
void showExperimentDialog(Session& session, QWidget* window);

} // namespace plab

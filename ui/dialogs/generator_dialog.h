#pragma once

class QWidget;

namespace plab {

class Session;
struct Generator;

/// Opens a generator's parameters with a live preview. Accepting replaces the data in one undo
/// step.
void openGeneratorDialog(QWidget* parent, Session& session, const Generator& generator);

} // namespace plab

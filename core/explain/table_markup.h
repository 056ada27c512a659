#pragma once

#include "core/explain/step_table.h"

namespace plab {

/// How a markup language sets a long table. Both functions take plain text.
struct TableMarkup {
    /// Everything before the first line. `sample` is the table's beginning, for the column widths.
    QString (*opening)(const QString& title, const QStringList& notes, const StepTable& sample);
    QString (*line)(const QStringList& cells);
    QString closing;
};

TableMarkup markdownMarkup();
/// A whole document.
TableMarkup latexMarkup();

} // namespace plab

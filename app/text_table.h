#pragma once

#include <QStringList>

#include <vector>

namespace plab {

/// Terminals give Chinese characters and their punctuation two cells.
qsizetype terminalWidth(const QString& text);

/// Lines with the columns lined up: the first to the left, the others to the right.
QString textTable(const std::vector<QStringList>& rows, const QString& indent = {});

} // namespace plab

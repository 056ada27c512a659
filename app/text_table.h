#pragma once

#include <QStringList>

#include <vector>

namespace plab {

/// Lines with the columns lined up: the first to the left, the others to the right.
QString textTable(const std::vector<QStringList>& rows, const QString& indent = {});

} // namespace plab

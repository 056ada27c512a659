#pragma once

#include "core/data/block.h"
#include "core/io/column_roles.h"

#include <functional>

namespace plab {

/// What a label column's value adds to a row's tag, or why the row is not wanted.
struct LabelCode {
    static constexpr int otherClass = -1;
    static constexpr int refused = -2;

    /// `label` counts along the label columns.
    std::function<int(int label, const QString& value)> of;
    /// Why a value is refused, given the value, its place and its column's name.
    std::function<QString(const QString&, const QString&, const QString&)> refusal;
};

struct TableRows {
    std::vector<Block> blocks;
    /// Places in the table of the rows that are not in the blocks.
    std::vector<int> omitted;
    /// How many of those lack a value.
    int skipped = 0;
};

/// The rows that have every value. Text in a feature column is an error that names its place.
/// Each chunk is let go as soon as it is used, so moving the table in keeps the memory low.
Result<TableRows> takeRows(Table table, const ColumnRoles& roles, const LabelCode& code,
                           JobControl& control);

/// Says why a cell of a numeric column cannot be used.
QString notANumberMessage(const QString& value, const QString& place, const QString& column);

} // namespace plab

#pragma once

#include "core/io/import_options.h"
#include "core/io/table.h"

namespace plab {

/// Indices of a table's columns.
using Columns = std::vector<int>;

struct ColumnRoles {
    Columns labels;
    /// When matched to earlier data, −1 stands for a column of zeros.
    Columns features;
};

/// "label", "class" or "target".
bool isLabelHeading(const QString& heading);

/// The columns that names, numbers and ranges stand for, each once.
Result<Columns> findColumns(const Table& table, const QStringList& items);

/// The options' label, or the one that the rules find. A doubt is an error with the candidates.
Result<Columns> chooseLabels(const Table& table, const ImportOptions& options,
                             JobControl& control = JobControl::none());
/// The options' features, or the numeric columns that are no label, row id or ignored.
Result<Columns> chooseFeatures(const Table& table, const ImportOptions& options,
                               const Columns& labels);
Result<ColumnRoles> chooseColumns(const Table& table, const ImportOptions& options,
                                  JobControl& control = JobControl::none());

/// A few columns whose values could be classes, the likeliest first.
Columns labelCandidates(const Table& table, JobControl& control = JobControl::none());

/// Names for a message; a long list is cut short.
QString listedNames(const QStringList& names);

} // namespace plab

#pragma once

#include <QStringList>

#include <optional>

namespace plab {

/// How to read a data file. Whatever is left empty follows from the file.
struct ImportOptions {
    /// Columns: names, numbers from 1, or ranges such as "3-32".
    QStringList label;
    QStringList features;
    QStringList ignore;
    /// Only rows of these classes are kept.
    QStringList classes;

    QString encoding;
    /// A name, or a number from 1.
    QString sheet;
    std::optional<bool> header;
    std::optional<bool> decimalComma;

    bool choosesColumns() const { return !(label + features + ignore + classes).isEmpty(); }
    bool operator==(const ImportOptions&) const = default;
};

} // namespace plab

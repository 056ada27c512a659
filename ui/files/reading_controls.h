#pragma once

#include "core/io/import_options.h"

#include <QWidget>

class QComboBox;

namespace plab {

/// One row of choices about a file's form: sheet or encoding, header, and decimal mark.
class ReadingControls : public QWidget {
    Q_OBJECT

public:
    explicit ReadingControls(const ImportOptions& options);

    void showSheets(const QStringList& sheets, const QString& current);
    /// Sets the fields that these controls stand for.
    void fill(ImportOptions& options) const;

signals:
    void changed();

private:
    QComboBox* addChoice(const char* objectName, const QString& label);

    QComboBox* m_sheet;
    QComboBox* m_encoding;
    QComboBox* m_header;
    QComboBox* m_decimal;
};

/// A reader's message without its hints at the command line, such as "(--encoding)".
QString withoutOptionNames(QString message);

} // namespace plab

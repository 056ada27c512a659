#include "app/text_table.h"

#include <algorithm>

namespace plab {

qsizetype terminalWidth(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               return character.script() == QChar::Script_Han ||
                      character.decompositionTag() == QChar::Wide;
           });
}

QString textTable(const std::vector<QStringList>& rows, const QString& indent) {
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], terminalWidth(row[column]));
        }
    }
    QString text;
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - terminalWidth(row[column]), ' ');
            text += column == 0 ? indent + row[column] + padding : "  " + padding + row[column];
        }
        text += '\n';
    }
    return text;
}

} // namespace plab

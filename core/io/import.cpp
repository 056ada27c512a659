#include "core/io/import.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/io/project_file.h"

namespace plab {

Result<Project> openData(const DataSource& source, const ImportOptions& options,
                         JobControl& control) {
    const auto device = source.open();
    if (!device) {
        return device.error();
    }
    if (holdsProject(**device)) {
        auto project = readProject(**device, control);
        return project ? project : source.blame(project.error());
    }
    std::vector<QStringList> rows;
    for (const QString& line : QString::fromUtf8((*device)->readAll()).split('\n')) {
        if (!line.trimmed().isEmpty()) {
            rows.push_back(line.trimmed().split(','));
        }
    }
    const int labels = std::max(1, int(options.label.size()));
    if (rows.size() < 2 || rows[0].size() <= labels) {
        return source.blame({Tr::tr("There is no data.")});
    }
    const int width = int(rows[0].size()) - labels;
    Schema schema;
    schema.features = defaultFeatureNames(width);
    if (!parseTypedNumber(rows[0][0])) {
        schema.features = rows[0].mid(0, width);
        rows.erase(rows.begin());
    }
    for (const QStringList& row : rows) {
        schema.classes << row.mid(width).join(',');
    }
    schema.classes.removeDuplicates();
    sortClasses(schema.classes);
    if (labels == 2) {
        schema.labelColumns = QStringList{"t1", "t2"};
        schema.labelValues.assign(2, {"0", "1"});
    }
    BlockBuilder builder(width);
    std::vector<double> values(width);
    for (const QStringList& row : rows) {
        for (int column = 0; column < width; ++column) {
            const auto value = parseTypedNumber(row.value(column));
            if (!value) {
                return source.blame({Tr::tr("“%1” is not a number.").arg(row.value(column))});
            }
            values[column] = *value;
        }
        builder.add(values.data(), Tag(schema.classes.indexOf(row.mid(width).join(','))));
    }
    Project project;
    project.data = {schema, builder.finish()};
    return project;
}

} // namespace plab

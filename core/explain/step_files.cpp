#include "core/explain/step_files.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/explain/position_text.h"
#include "core/explain/run_notes.h"
#include "core/explain/step_csv.h"
#include "core/explain/table_markup.h"
#include "core/io/whole_file.h"

#include <QFileInfo>

namespace plab {
namespace {

constexpr std::int64_t mostCsvLines = 10'000'000;
constexpr std::int64_t mostTypesetLines = 100'000;
constexpr std::int64_t mostStepNumbers = 200'000'000;

void writeTypesetSteps(QIODevice& file, const TableMarkup& markup, const Moment& last,
                       const StepTable::Request& whole, const QString& title, JobControl& control) {
    constexpr std::int64_t stretch = 2000;
    QStringList notes = symbolNotes(*last.problem);
    if (whole.updatesOnly) {
        notes << Tr::tr("Steps that change nothing are left out.");
    }
    notes << Tr::tr("%1.").arg(momentHeading(last));
    for (std::int64_t after = 0; after == 0 || after < whole.count; after += stretch) {
        const StepTable table =
            stepTable(last.run,
                      {whole.updatesOnly, after, std::min(stretch, whole.count - after),
                       whole.digits, whole.count},
                      control);
        QString text = after == 0 ? markup.opening(title, notes, table) : QString();
        for (const StepTable::Line& line : table.lines) {
            text += markup.line(line.cells);
        }
        file.write(text.toUtf8());
    }
    file.write(markup.closing.toUtf8());
}

} // namespace

Status saveSteps(const Moment& last, bool updatesOnly, const QString& title, const QString& path,
                 JobControl& control) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const StepTable::Request whole{updatesOnly, 0, updatesOnly ? last.updates : last.step};
    const std::int64_t most =
        std::min<std::int64_t>(suffix == "csv" ? mostCsvLines : mostTypesetLines,
                               mostStepNumbers / stepCsvHeadings(*last.problem).size());
    if (const std::int64_t lines = std::min(whole.count, last.step); lines > most) {
        return Error{(updatesOnly
                          ? Tr::tr("The run has %1 updates, and a .%2 table of it holds up to %3. "
                                   "Lower the epoch limit.")
                          : Tr::tr("The run has %1 steps, and a .%2 table of it holds up to %3. "
                                   "List only the updates, or lower the epoch limit."))
                         .arg(shownCount(whole.count), suffix, shownCount(most))};
    }
    return writeWholeFile(path, [&](QIODevice& file) -> Status {
        if (suffix == "csv") {
            writeStepCsv(file, last.run, whole, control);
        } else {
            writeTypesetSteps(file, suffix == "md" ? markdownMarkup() : latexMarkup(), last, whole,
                              title, control);
        }
        return {};
    });
}

} // namespace plab

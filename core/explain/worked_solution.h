#pragma once

#include "core/engine/moment.h"
#include "core/explain/step_text.h"

#include <variant>

namespace plab {

/// The parts of a handout, all in plain text.
namespace handout {

struct Heading {
    /// 1 is the title.
    int level;
    QString text;
};
struct Paragraph {
    QString text;
    /// A remark beside the solution, such as what was left out.
    bool aside = false;
};
struct Table {
    QStringList header;
    std::vector<QStringList> rows;
};
/// Lines of arithmetic that belong together.
struct Working {
    /// For the margin; may be empty.
    QString label;
    std::vector<StepLine> lines;
};
enum class Picture { Plot, Confusion };

using Part = std::variant<Heading, Paragraph, Table, Working, Picture>;

} // namespace handout

/// Data, settings, steps up to `last`, result and verdict. Long data and runs are cut, with a
/// sentence that says so. An empty title is left out.
std::vector<handout::Part> workedSolution(const Moment& last, bool updatesOnly,
                                          const QString& title, JobControl& control);

} // namespace plab

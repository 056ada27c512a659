#pragma once

#include "core/engine/moment.h"

namespace plab {

struct StepLine {
    enum class Kind { Heading, Arithmetic, Update, NoUpdate };

    Kind kind;
    QString text;
};

/// One step's arithmetic with the numbers filled in, in the convention's notation.
std::vector<StepLine> explainStep(const Problem& problem, const StepDetail& step);

/// The step that led to the moment, or the start values; then the kept weights, if the rule has
/// any.
std::vector<StepLine> explainMoment(const Moment& moment);

} // namespace plab

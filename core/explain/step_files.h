#pragma once

#include "core/engine/moment.h"

namespace plab {

/// Writes the steps up to `last` as CSV, Markdown or LaTeX, by the suffix .csv, .md or .tex.
/// A table that is too long for the format is refused before any work.
Status saveSteps(const Moment& last, bool updatesOnly, const QString& title, const QString& path,
                 JobControl& control);

} // namespace plab

#pragma once

#include "core/analysis/verdict.h"

// The verdict in whole sentences, for the window, the command line and reports.

namespace plab {

/// "Separable, with a widest margin of 1.414."
QString verdictSentence(const Separation& separation, const TrainingOptions& options);

/// "At most 117 updates: (R/γ)² with R = 5.099 and γ = 0.4714."
QString boundSentence(const MistakeBound& bound);

///  "117 updates", "1.45e+16 updates".
QString boundText(double updates);

/// "1, 4, 7", as users number the rows; a long list is cut short.
QString rowNumbersText(const std::vector<Row>& rows, const Schema& schema, std::size_t most = 64);

} // namespace plab

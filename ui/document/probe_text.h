#pragma once

#include "ui/document/session.h"

namespace plab {

/// "(1, 2): net = 3, class A" with the weights of the session's moment; only the input without one.
QString probeText(const Session& session, std::span<const double> row);

} // namespace plab

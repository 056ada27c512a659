#pragma once

#include "core/engine/moment.h"

namespace plab {

/// Writes the moment's model as a function that needs no library. The suffix picks the language:
/// .py, .m, .cpp or .h.
Status saveModelCode(const Moment& moment, const QString& path);

} // namespace plab

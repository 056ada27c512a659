#pragma once

#include <QString>

namespace plab {

/// "en", "zh_CN", or empty to follow the system. It applies to text made afterwards.
void applyLanguage(const QString& code);

} // namespace plab

#pragma once

#include "core/base/result.h"

#include <functional>

class QIODevice;

namespace plab {

/// Writes a file whole or not at all: after an error, cancellation or a crash, whatever was at
/// `path` is still there. The path "-" is standard output; a device or pipe is written to directly.
Status writeWholeFile(const QString& path, const std::function<Status(QIODevice&)>& write);
Status writeWholeFile(const QString& path, const QByteArray& content);

} // namespace plab

#include "core/io/whole_file.h"

#include "core/base/job_control.h"
#include "core/base/tr.h"

#include <QFile>
#include <QSaveFile>

namespace plab {

Status writeWholeFile(const QString& path, const std::function<Status(QIODevice&)>& write) {
    QFile standardOutput;
    QSaveFile saved(path);
    const bool toFile = path != "-";
    QFileDevice& file = toFile ? static_cast<QFileDevice&>(saved) : standardOutput;
    const auto failure = [&] {
        return Error{Tr::tr("Cannot write %1: %2").arg(path, file.errorString())};
    };
    if (!(toFile ? saved.open(QIODevice::WriteOnly)
                 : standardOutput.open(stdout, QIODevice::WriteOnly))) {
        return failure();
    }
    Status written = guarded([&] { return write(file); });
    // Flushing first catches a disk that fills up on the last buffered bytes.
    if (file.error() != QFileDevice::NoError || !file.flush()) {
        return failure();
    }
    if (written && toFile && !saved.commit()) {
        return failure();
    }
    return written;
}

Status writeWholeFile(const QString& path, const QByteArray& content) {
    return writeWholeFile(path, [&](QIODevice& file) -> Status {
        file.write(content);
        return {};
    });
}

} // namespace plab

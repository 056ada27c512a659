#include "core/io/whole_file.h"

#include "core/base/job_control.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace plab {

Status writeWholeFile(const QString& path, const std::function<Status(QIODevice&)>& write) {
    const QFileInfo target(path);
    const bool toOutput = path == "-" || path == "/dev/stdout";
    // Renaming a finished file over a device or a pipe would destroy it.
    const bool toFile = !toOutput && (!target.exists() || target.isFile() || target.isDir());
    QFile stream(path);
    QSaveFile saved(path);
    QFileDevice& file = toFile ? static_cast<QFileDevice&>(saved) : stream;
    const auto failure = [&] {
        return Error{Tr::tr("Cannot write %1: %2").arg(path, file.errorString())};
    };
    if (!(toOutput ? stream.open(stdout, QIODevice::WriteOnly) : file.open(QIODevice::WriteOnly))) {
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

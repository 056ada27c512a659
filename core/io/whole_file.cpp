#include "core/io/whole_file.h"

#include "core/base/job_control.h"
#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace plab {
namespace {

/// When the disk fills up during a long write, Qt writes a part and reports no error. Asking for
/// the rest brings the error out.
template <typename File>
class InsistentFile : public File {
public:
    using File::File;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = File::writeData(data + done, size - done);
            if (written <= 0) {
                return -1;
            }
            done += written;
        }
        return size;
    }
};

} // namespace

Status writeWholeFile(const QString& path, const std::function<Status(QIODevice&)>& write) {
    const QFileInfo target(path);
    const bool toOutput = path == "-" || path == "/dev/stdout";
    // Renaming a finished file over a device or a pipe would destroy it.
    const bool toFile = !toOutput && (!target.exists() || target.isFile() || target.isDir());
    InsistentFile<QFile> stream(path);
    InsistentFile<QSaveFile> saved(path);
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

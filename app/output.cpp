#include "app/output.h"

#include "core/io/whole_file.h"

#include <QJsonDocument>

namespace plab {

Status print(const QString& text) {
    return writeWholeFile("-", text.toUtf8());
}

Status print(const QJsonObject& json) {
    return writeWholeFile("-", QJsonDocument(json).toJson());
}

} // namespace plab

#include "ui/document/probe_text.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"

namespace plab {

QString probeText(const Session& session, std::span<const double> row) {
    QString input = shownVector(row, 6, 4);
    const MomentPtr& moment = session.playback().moment();
    if (!moment || moment->problem->data.width() != std::ssize(row)) {
        return input;
    }
    const Model::Prediction prediction = moment->model.predict(row);
    return Tr::tr("%1: net = %2, predicted %3")
        .arg(input, shownVector(prediction.nets, 6, 4),
             moment->problem->data.schema().classes[prediction.classIndex]);
}

} // namespace plab

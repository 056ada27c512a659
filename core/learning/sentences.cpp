#include "core/learning/sentences.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"

namespace plab {
namespace {

QString endingOf(Stop stop) {
    switch (stop) {
    case Stop::Converged:
        return Tr::tr("Converged after %1");
    case Stop::Goal:
        return Tr::tr("Reached the error goal after %1");
    case Stop::Stalled:
        return Tr::tr("Stalled after %1");
    case Stop::EpochLimit:
        return Tr::tr("Stopped at the limit of %1");
    case Stop::Diverged:
        return Tr::tr("Diverged after %1: lower the learning rate, or standardise the features");
    default:
        return Tr::tr("Still training after %1");
    }
}

} // namespace

QString outcomeSentence(Stop stop, std::int64_t epochs, int wrongPoints) {
    QString ending = endingOf(stop).arg(epochsText(epochs));
    if (wrongPoints == 0 || stop == Stop::Diverged) {
        return ending;
    }
    if (stop == Stop::Converged) {
        return Tr::tr("%1, but the averaged weights get %2 wrong")
            .arg(ending, pointsText(wrongPoints));
    }
    return wrongPoints == 1
               ? Tr::tr("%1; 1 point is still wrong").arg(ending)
               : Tr::tr("%1; %2 points are still wrong").arg(ending, shownCount(wrongPoints));
}

QString equationText(const Eigen::VectorXd& weights, const QStringList& inputNames,
                     double threshold, int mostTerms) {
    QString text;
    const auto append = [&text](double value, const QString& factor) {
        const QString sign = text.isEmpty() ? (value < 0 ? "−" : "") : (value < 0 ? " − " : " + ");
        text += sign + shownNumber(std::abs(value)) + factor;
    };
    const int inputs = int(weights.size()) - 1;
    for (int input = 0; input < std::min(inputs, mostTerms); ++input) {
        append(weights[input], "·" + inputNames[input]);
    }
    if (inputs > mostTerms) {
        text += " + …";
    }
    if (weights[inputs] != 0) {
        append(weights[inputs], {});
    }
    return text + " = " + shownNumber(threshold);
}

} // namespace plab

#include "core/explain/run_notes.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/explain/notation.h"

namespace plab {
namespace {

QString targetNote(const Problem& problem) {
    const Coding& coding = *problem.coding;
    const Schema& schema = problem.data.schema();
    const Notation notation(coding);
    const QString high = notation.target + " = " + notation.coded(coding.target(true));
    const QString low = notation.target + " = " + notation.coded(coding.target(false));
    if (coding.decision == Coding::Decision::Binary) {
        return Tr::tr("Class “%1” has the target %2, and class “%3” has %4.")
            .arg(schema.classes[coding.positiveClass], high, schema.classes[coding.negativeClass],
                 low);
    }
    QStringList neurons;
    for (int neuron = 0; neuron < coding.neurons(); ++neuron) {
        neurons << "“" + coding.neuronName(neuron, schema) + "”";
        if (coding.decision == Coding::Decision::Combination) {
            neurons.back() += " = " + schema.labelValues[neuron][1];
        }
    }
    return (coding.decision == Coding::Decision::Combination
                ? Tr::tr("Each label column has a neuron. The target is %2 where %1, and "
                         "otherwise %3.")
                : Tr::tr("Each class has a neuron: %1. Its target is %2 for its own class and %3 "
                         "for the others, and the largest net wins."))
        .arg(neurons.join(", "), high, low);
}

QString updateLine(const Problem& problem, const Notation& notation) {
    const bool normalized = problem.options.rule == Rule::Normalized;
    const QString step = (problem.options.mode == Mode::Batch ? "η·Σ " : "η·") + notation.error;
    QString line = "w ← w + " + step + (normalized ? "·x/√(1 + ‖x‖²)" : "·x");
    if (!problem.options.noBias) {
        line += ", b ← b + " + step + (normalized ? "/√2" : "");
    }
    return line;
}

} // namespace

QStringList leadingInputNames(const Problem& problem, int most) {
    Transform leading = *problem.transform;
    leading.terms.resize(std::min(leading.inputs(), most));
    return leading.shownInputNames(problem.data.schema().features.mid(0, most));
}

QStringList symbolNotes(const Problem& problem) {
    constexpr int mostNamed = 32;
    QStringList names = leadingInputNames(problem, mostNamed);
    if (problem.transform->inputs() > mostNamed) {
        names << "…";
    }
    QStringList notes{Tr::tr("The input is x = (%1).").arg(names.join(", ")), targetNote(problem)};
    if (problem.options.scale != Scaling::None) {
        notes << Tr::tr("Here x and w are in scaled units.");
    }
    return notes;
}

QStringList ruleLines(const Problem& problem) {
    const Coding& coding = *problem.coding;
    const Notation notation(coding);
    const QString test = coding.linear
                             ? Tr::tr("%1 is not 0").arg("e = " + notation.target + " − net")
                         : notation.error == "y" ? "y·net ≤ 0"
                                                 : Tr::tr("%1 is not 0").arg("e = t − a");
    QStringList lines{
        problem.options.noBias ? "net = w·x" : "net = w·x + b",
        Tr::tr("%1 = %2 if net ≥ %3, and otherwise %4")
            .arg(notation.output, notation.coded(coding.target(true)),
                 shownNumber(coding.threshold()), notation.coded(coding.target(false))),
        (problem.options.mode == Mode::Batch ? Tr::tr("Once an epoch, over the points where %1: %2")
                                             : Tr::tr("If %1: %2"))
            .arg(test, updateLine(problem, notation))};
    if (problem.options.rule == Rule::Pocket) {
        lines << Tr::tr("The pocket keeps the weights with the fewest wrong points so far.");
    } else if (problem.options.rule == Rule::Averaged) {
        lines << Tr::tr("The result is the mean of the weights after every step.");
    }
    return lines;
}

} // namespace plab

#include "core/learning/score.h"

namespace plab {
namespace {

Score::Ratio ratio(double part, double whole) {
    return whole > 0 ? Score::Ratio(part / whole) : std::nullopt;
}

void addNeuronErrors(Score& score, const Model& model, int neuron, const Block& block,
                     const Classifier& classifier) {
    const Coding& coding = *model.coding;
    const auto nets = classifier.nets(neuron);
    const auto fired = classifier.fired(neuron);
    for (int row = 0; row < block.rows(); ++row) {
        const bool positive = coding.isPositive(neuron, classOf(block.tags()[row]));
        const double error =
            coding.target(positive) - (coding.linear ? nets[row] : coding.target(fired[row] != 0));
        score.absoluteError += std::abs(error);
        score.sse += error * error;
        if (positive != (fired[row] != 0)) {
            score.criterion += std::abs(nets[row] - coding.threshold());
        }
    }
}

} // namespace

int Score::actualCount(int place) const {
    int sum = 0;
    for (int other = 0; other < classes; ++other) {
        sum += count(place, other);
    }
    return sum;
}

int Score::predictedCount(int place) const {
    int sum = 0;
    for (int other = 0; other < classes; ++other) {
        sum += count(other, place);
    }
    return sum;
}

int Score::errors() const {
    int wrong = rows;
    for (int place = 0; place < classes; ++place) {
        wrong -= count(place, place);
    }
    return wrong;
}

Score::Ratio Score::accuracy() const {
    return ratio(rows - errors(), rows);
}

Score::Ratio Score::precisionOf(int place) const {
    return ratio(count(place, place), predictedCount(place));
}

Score::Ratio Score::recallOf(int place) const {
    return ratio(count(place, place), actualCount(place));
}

Score::Ratio Score::f1Of(int place) const {
    return ratio(2.0 * count(place, place), actualCount(place) + predictedCount(place));
}

Score::Ratio Score::mae() const {
    return ratio(absoluteError, double(rows) * neurons);
}

Score::Ratio Score::mse() const {
    return ratio(sse, double(rows) * neurons);
}

Score::Ratio Score::overall(Ratio (Score::*metric)(int) const) const {
    if (positivePlace >= 0) {
        return (this->*metric)(positivePlace);
    }
    double sum = 0;
    int counted = 0;
    for (int place = 0; place < classes; ++place) {
        if (actualCount(place) + predictedCount(place) == 0) {
            continue;
        }
        const Ratio value = (this->*metric)(place);
        if (!value) {
            return std::nullopt;
        }
        sum += *value;
        ++counted;
    }
    return ratio(sum, counted);
}

Score evaluate(const Model& model, const Dataset& inputs, JobControl& control) {
    const Coding& coding = *model.coding;
    Score score;
    score.classes = int(coding.classes.size());
    score.confusion.assign(std::size_t(score.classes) * score.classes, 0);
    score.rows = inputs.rows();
    score.neurons = coding.neurons();
    std::array<Tag, testBit> places{};
    for (int place = 0; place < score.classes; ++place) {
        places[coding.classes[place]] = Tag(place);
    }
    if (coding.decision == Coding::Decision::Binary) {
        score.positivePlace = places[coding.positiveClass];
    }

    Classifier classifier(model);
    for (const Block& block : inputs.blocks()) {
        control.poll();
        classifier.classify(block);
        for (int row = 0; row < block.rows(); ++row) {
            ++score.confusion[places[classOf(block.tags()[row])] * score.classes +
                              places[classifier.classes()[row]]];
        }
        for (int neuron = 0; neuron < score.neurons; ++neuron) {
            addNeuronErrors(score, model, neuron, block, classifier);
        }
    }
    // Mistakes that lie on the boundary add exactly nothing on paper.
    const std::vector<double> sizes = columnSizes(inputs.lowest(), inputs.highest());
    if (score.criterion <= model.neurons[0].tolerance(sizes.data())) {
        score.criterion = 0;
    }
    return score;
}

} // namespace plab

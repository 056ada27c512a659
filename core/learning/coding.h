#pragma once

#include "core/learning/options.h"
#include "core/learning/teacher.h"

namespace plab {

/// How classes become targets, and how the neurons' outputs become a class again.
struct Coding {
    enum class Decision { Binary, LargestNet, Combination };

    Decision decision = Decision::Binary;
    Convention convention = Convention::Sign;
    /// Adaline: errors are measured on the net, before the threshold.
    bool linear = false;
    /// The schema's classes that take part, in rising order. The confusion matrix follows it.
    std::vector<int> classes;
    /// Only for `Binary`.
    int positiveClass = 1;
    int negativeClass = 0;

    static Result<Coding> of(const Dataset& data, const TrainingOptions& options);

    int neurons() const;
    Teacher teacher(int neuron) const;
    bool isPositive(int neuron, int classIndex) const {
        return teacher(neuron).isPositive(Tag(classIndex));
    }
    double target(bool positive) const {
        return positive ? 1 : convention == Convention::Hardlim ? 0 : -1;
    }
    /// The net at which the prediction changes: 0, or for Adaline midway between the targets.
    double threshold() const { return linear ? (target(true) + target(false)) / 2 : 0; }
    /// Places in `classes` in the order of the drawn matrix: the positive class first.
    std::vector<int> shownOrder() const;
    /// The class or label column that a neuron stands for.
    QString neuronName(int neuron, const Schema& schema) const;
};

} // namespace plab

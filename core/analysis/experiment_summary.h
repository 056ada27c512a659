#pragma once

#include "core/analysis/experiment.h"

namespace plab {

enum class Measure { Updates, Epochs, TrainingAccuracy, TestAccuracy };
inline constexpr std::array<Measure, 4> allMeasures{
    Measure::Updates, Measure::Epochs, Measure::TrainingAccuracy, Measure::TestAccuracy};

/// "updates", "epochs", "train-accuracy", "test-accuracy".
QString measureName(Measure measure);
QString measureLabel(Measure measure);
constexpr bool isAccuracy(Measure measure) {
    return measure == Measure::TrainingAccuracy || measure == Measure::TestAccuracy;
}
/// What the experiment is most likely about: updates if any run converged, else accuracy.
Measure usualMeasure(const Experiment& experiment);

/// In rising order. Updates and epochs are those of converged runs alone, since the others only
/// show the limit. Accuracies are those of all runs that did not diverge.
std::vector<double> measured(std::span<const ExperimentRun> runs, Measure measure);
int convergedCount(std::span<const ExperimentRun> runs);

struct Spread {
    int count;
    double mean;
    /// Of a sample, so with n − 1; zero for one value.
    double deviation;
    double lowest;
    double median;
    double highest;
};
std::optional<Spread> spreadOf(std::span<const ExperimentRun> runs, Measure measure);

/// Bins of one round width. Bin i holds values from `start` + i·`width`, without its upper end.
struct Histogram {
    double start = 0;
    double width = 1;
    std::vector<int> counts;
};
Histogram histogramOf(std::span<const ExperimentRun> runs, Measure measure);

} // namespace plab

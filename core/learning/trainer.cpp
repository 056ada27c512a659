#include "core/learning/trainer.h"

#include "core/data/random.h"
#include "core/learning/score.h"

#include <numeric>

namespace plab {
namespace {

Eigen::VectorXd tidyWeights(Neuron neuron) {
    neuron.removeRoundingError();
    return neuron.weights;
}

} // namespace

QString stopName(Stop stop) {
    static constexpr std::array names{"running", "converged",   "goal",
                                      "stalled", "epoch-limit", "diverged"};
    return names[int(stop)];
}

std::int64_t TrainerState::updates() const {
    std::int64_t sum = 0;
    for (const LearnerState& learner : learners) {
        sum += learner.updates;
    }
    return sum;
}

Trainer::Trainer(ProblemPtr problem, TrainerState state, JobControl& control)
    : m_problem(std::move(problem)), m_control(&control),
      m_stepsPerEpoch(m_problem->stepsPerEpoch()),
      m_inputSizes(columnSizes(m_problem->training.lowest(), m_problem->training.highest())),
      m_state(std::move(state)) {}

Trainer::Trainer(ProblemPtr problem, JobControl& control, bool countRowUpdates)
    : Trainer(std::move(problem), {}, control) {
    m_state.learners.resize(m_problem->start.size());
    m_state.weightsBeforeEpoch.resize(m_problem->options.minChange ? neurons() : 0);
    for (int neuron = 0; neuron < neurons(); ++neuron) {
        learner(neuron).start(countRowUpdates);
    }
    beginEpoch();
}

void Trainer::advanceTo(Step target) {
    while (!finished() && m_state.step < target) {
        const Step epochEnd = (epochs() + 1) * m_stepsPerEpoch;
        presentUntil(std::min(target, epochEnd));
        if (m_state.step == epochEnd) {
            m_state.stop = stopAfterEpoch();
            beginEpoch();
        }
    }
}

void Trainer::presentUntil(Step end) {
    const Step step = m_state.step;
    const auto pick = m_problem->pickedRows.lower_bound(step);
    const Step nextPick = pick == m_problem->pickedRows.end() ? end : pick->first;
    const bool batch = m_problem->options.mode == Mode::Batch;
    const bool single = !batch && (m_problem->stepIsEpoch() || nextPick == step);
    const int count = single ? 1 : int(std::min(end, nextPick) - step);
    const Row first = single ? nextRow() : Row(step % m_stepsPerEpoch);

    // Neurons learn independently, so each can take the whole stretch in turn.
    for (int neuron = 0; neuron < neurons() && first >= 0; ++neuron) {
        if (batch) {
            learner(neuron).presentBatch(step);
        } else if (single || m_problem->options.order == Order::Cyclic) {
            learner(neuron).presentRange(first, count, step);
        } else {
            learner(neuron).presentRows(epochRows().subspan(first, count), step);
        }
    }
    m_state.step += count;
}

Row Trainer::nextRow() {
    if (const auto pick = m_problem->pickedRows.find(m_state.step);
        pick != m_problem->pickedRows.end()) {
        return pick->second;
    }
    const auto position = Row(m_state.step % m_stepsPerEpoch);
    switch (m_problem->options.order) {
    case Order::Cyclic:
        return position;
    case Order::FirstMistake:
        return firstMistake();
    case Order::RandomMistake:
        return randomMistake();
    default:
        return epochRows()[position];
    }
}

Row Trainer::firstMistake() {
    Row first = m_problem->training.rows();
    for (int neuron = 0; neuron < neurons(); ++neuron) {
        std::vector<Row> found;
        learner(neuron).findMistakes(0, first, 1, found);
        first = found.empty() ? first : found.front();
    }
    return first < m_problem->training.rows() ? first : -1;
}

Row Trainer::randomMistake() {
    const int rows = m_problem->training.rows();
    Random random = Random::stream(m_problem->options.seed, Random::Purpose::Order, m_state.step);
    // Drawing rows until one is wrong is as fair as listing all mistakes, and far quicker.
    std::vector<Row> found;
    for (int attempt = 0; attempt < rows / 16 && found.empty(); ++attempt) {
        const Row row = random.below(rows);
        for (int neuron = 0; neuron < neurons(); ++neuron) {
            learner(neuron).findMistakes(row, row + 1, 1, found);
        }
    }
    if (!found.empty()) {
        return found.front();
    }
    for (int neuron = 0; neuron < neurons(); ++neuron) {
        learner(neuron).findMistakes(0, rows, SIZE_MAX, found);
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found.empty() ? -1 : found[random.below(int(found.size()))];
}

std::span<const Row> Trainer::epochRows() {
    if (m_problem->options.order == Order::Typed) {
        return m_problem->typedRows;
    }
    if (m_shuffledEpoch != epochs()) {
        m_shuffledEpoch = epochs();
        m_shuffled.resize(m_problem->training.rows());
        std::iota(m_shuffled.begin(), m_shuffled.end(), 0);
        Random::stream(m_problem->options.seed, Random::Purpose::Order, m_shuffledEpoch)
            .shuffle(m_shuffled);
    }
    return m_shuffled;
}

StepDetail::Term Trainer::termOf(int neuron, Row row) {
    const Coding& coding = *m_problem->coding;
    const double* inputs = m_problem->training.row(row).data();
    const Tag tag = m_problem->training.tag(row);
    const Response response = learner(neuron).respond(inputs, tag);
    const double tolerance = m_state.learners[neuron].working.tolerance(inputs);
    return {row, coding.target(coding.isPositive(neuron, tag)), tidied(response.net, tolerance),
            coding.target(response.fired), response.error};
}

StepDetail Trainer::stepInDetail() {
    const bool batch = m_problem->options.mode == Mode::Batch;
    StepDetail detail{
        m_state.step + 1, epochs() + 1, m_problem->rateAt(epochs()), batch ? -1 : nextRow(), {}};
    std::vector<std::int64_t> updatesBefore;
    for (int neuron = 0; neuron < neurons(); ++neuron) {
        StepDetail::NeuronStep& part = detail.neurons.emplace_back();
        part.before = tidyWeights(m_state.learners[neuron].working);
        updatesBefore.push_back(m_state.learners[neuron].updates);
        std::vector<Row> rows;
        if (detail.row >= 0) {
            rows = {detail.row};
        } else if (batch && m_problem->options.order == Order::Typed) {
            for (const Row row : m_problem->typedRows) {
                learner(neuron).findMistakes(row, row + 1, StepDetail::mostTerms + 1, rows);
            }
        } else if (batch) {
            learner(neuron).findMistakes(0, m_problem->training.rows(), StepDetail::mostTerms + 1,
                                         rows);
        }
        part.moreTerms = rows.size() > StepDetail::mostTerms;
        for (const Row row : std::span(rows).first(std::min(rows.size(), StepDetail::mostTerms))) {
            part.terms.push_back(termOf(neuron, row));
        }
    }
    advanceTo(detail.step);
    for (int neuron = 0; neuron < neurons(); ++neuron) {
        detail.neurons[neuron].after = tidyWeights(m_state.learners[neuron].working);
        detail.neurons[neuron].updated = m_state.learners[neuron].updates > updatesBefore[neuron];
    }
    return detail;
}

void Trainer::beginEpoch() {
    if (!finished()) {
        m_state.stop = stopBeforeEpoch();
    }
    m_state.updatesBeforeEpoch = m_state.updates();
    for (std::size_t neuron = 0; neuron < m_state.weightsBeforeEpoch.size(); ++neuron) {
        m_state.weightsBeforeEpoch[neuron] = m_state.learners[neuron].working.weights;
    }
}

Stop Trainer::stopBeforeEpoch() const {
    const TrainingOptions& options = m_problem->options;
    if (options.goal) {
        const Score score = evaluate(reported(), m_problem->training, *m_control);
        if (*(m_problem->coding->linear ? score.mse() : score.mae()) <= *options.goal) {
            return Stop::Goal;
        }
    }
    return epochs() >= options.epochs ? Stop::EpochLimit : Stop::NotYet;
}

Stop Trainer::stopAfterEpoch() {
    const TrainingOptions& options = m_problem->options;
    if (diverged()) {
        return Stop::Diverged;
    }
    // A picked row takes the place of one that the order still has to present.
    const auto pick = m_problem->pickedRows.lower_bound(m_state.step - m_stepsPerEpoch);
    if (pick != m_problem->pickedRows.end() && pick->first < m_state.step) {
        return Stop::NotYet;
    }
    if (m_state.updates() == m_state.updatesBeforeEpoch && !options.allEpochs) {
        // Every order but a typed one has just looked at all rows.
        const bool allRight = options.order != Order::Typed ||
                              evaluate(working(), m_problem->training, *m_control).errors() == 0;
        return allRight ? Stop::Converged : Stop::Stalled;
    }
    double squaredChange = 0;
    for (std::size_t neuron = 0; neuron < m_state.weightsBeforeEpoch.size(); ++neuron) {
        squaredChange +=
            (m_state.learners[neuron].working.weights - m_state.weightsBeforeEpoch[neuron])
                .squaredNorm();
    }
    return options.minChange && std::sqrt(squaredChange) < *options.minChange ? Stop::Stalled
                                                                              : Stop::NotYet;
}

bool Trainer::diverged() const {
    return std::ranges::any_of(m_state.learners, [&](const LearnerState& learner) {
        const Neuron& neuron = learner.working;
        double largestNet = std::abs(neuron.bias());
        for (int input = 0; input < neuron.inputs(); ++input) {
            largestNet += std::abs(neuron.weights[input]) * m_inputSizes[input];
        }
        return !std::isfinite(largestNet);
    });
}

Model Trainer::working() const {
    Model model{m_problem->transform, m_problem->coding, {}};
    for (const LearnerState& learner : m_state.learners) {
        model.neurons.push_back(learner.working);
    }
    return model;
}

Model Trainer::reported() const {
    Model model{m_problem->transform, m_problem->coding, {}};
    for (const LearnerState& learner : m_state.learners) {
        model.neurons.push_back(reportedNeuron(learner, m_problem->options.rule, m_state.step));
    }
    return model;
}

} // namespace plab

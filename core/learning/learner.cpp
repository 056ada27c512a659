#include "core/learning/learner.h"

#include "core/learning/kernels.h"

namespace plab {
namespace {

/// Rounding error is removed this often, which keeps the tolerance small in a run of any length.
constexpr std::int64_t tidyInterval = 1024;

double precisionAfter(const Problem& problem, std::int64_t roundings) {
    const std::int64_t netRoundings = 16 + std::min(problem.training.width(), 256);
    return problem.roundoff * double(netRoundings + std::min(roundings, 2 * tidyInterval));
}

} // namespace

void Learner::start(bool countRowUpdates) {
    const Eigen::VectorXd& weights = m_problem.start[m_neuron];
    m_state.working = {weights, weights.cwiseAbs(), precisionAfter(m_problem, 0)};
    if (m_problem.options.rule == Rule::Pocket) {
        m_state.pocket = m_state.working;
        m_state.pocketErrors = countErrors(INT_MAX);
    } else if (m_problem.options.rule == Rule::Averaged) {
        m_state.sum.setZero(weights.size());
    }
    m_state.rowUpdates.resize(countRowUpdates ? m_problem.training.rows() : 0);
}

Response Learner::respond(const double* inputs, Tag tag) const {
    const Coding& coding = *m_problem.coding;
    const Neuron& neuron = m_state.working;
    const bool positive = coding.isPositive(m_neuron, tag);
    const double target = coding.target(positive);
    const double net = netOf(inputs, neuron.weights.data(), neuron.inputs());
    const int side = neuron.compare(net, coding.threshold(), inputs);
    Response response{net, side >= 0, 0};
    if (coding.linear) {
        response.error = neuron.compare(net, target, inputs) == 0 ? 0 : target - net;
    } else if (coding.convention == Convention::Sign) {
        response.error = target * side <= 0 ? target : 0;
    } else {
        response.error = target - coding.target(response.fired);
    }
    return response;
}

void Learner::presentRange(Row first, int count, Step step) {
    const Dataset& data = m_problem.training;
    const Row end = first + count;
    for (Row row = first; row < end;) {
        m_control.poll();
        const Dataset::Place place = data.locate(row);
        const Block& block = data.blocks()[place.block];
        for (int offset = place.offset; offset < block.rows() && row < end; ++offset, ++row) {
            const double error = respond(block.row(offset), block.tags()[offset]).error;
            if (error != 0) {
                update(row, block.row(offset), error, step + row - first);
            }
        }
    }
}

void Learner::presentRows(std::span<const Row> rows, Step step) {
    for (const Row row : rows) {
        presentRange(row, 1, step++);
    }
}

void Learner::presentBatch(Step step) {
    const Dataset& data = m_problem.training;
    Neuron& neuron = m_state.working;
    Eigen::VectorXd sum = Eigen::VectorXd::Zero(neuron.weights.size());
    Eigen::VectorXd peaks = sum;
    std::int64_t terms = 0;
    const auto add = [&](Row row, const double* inputs, Tag tag) {
        m_control.poll();
        if (const double error = respond(inputs, tag).error; error != 0) {
            addTerm(sum, inputs, error);
            peaks = peaks.cwiseMax(sum.cwiseAbs());
            ++terms;
            if (!m_state.rowUpdates.empty()) {
                ++m_state.rowUpdates[row];
            }
        }
    };
    if (m_problem.options.order == Order::Typed) {
        for (const Row row : m_problem.typedRows) {
            add(row, data.row(row).data(), data.tag(row));
        }
    } else {
        data.forEachRow(add);
    }
    if (terms > 0) {
        const double rate = m_problem.rateAt(step);
        beforeUpdate(step);
        neuron.weights += rate * sum;
        neuron.peaks = neuron.peaks.cwiseMax(rate * peaks);
        afterUpdate(terms);
    }
}

void Learner::findMistakes(Row first, Row end, std::size_t most, std::vector<Row>& rows) const {
    const Dataset& data = m_problem.training;
    for (Row row = first; row < end && rows.size() < most; ++row) {
        m_control.poll();
        if (respond(data.row(row).data(), data.tag(row)).error != 0) {
            rows.push_back(row);
        }
    }
}

void Learner::addTerm(Eigen::VectorXd& sum, const double* inputs, double factor) const {
    const int width = m_problem.training.width();
    double biasFactor = factor;
    if (m_problem.options.rule == Rule::Normalized) {
        double squared = 1;
        for (int input = 0; input < width; ++input) {
            squared += inputs[input] * inputs[input];
        }
        factor /= std::sqrt(squared);
        biasFactor /= std::sqrt(2.0);
    }
    sum.head(width) += factor * Eigen::Map<const Eigen::VectorXd>(inputs, width);
    sum[width] += m_problem.options.noBias ? 0 : biasFactor;
}

void Learner::update(Row row, const double* inputs, double error, Step step) {
    beforeUpdate(step);
    addTerm(m_state.working.weights, inputs,
            m_problem.rateAt(step / m_problem.stepsPerEpoch()) * error);
    if (!m_state.rowUpdates.empty()) {
        ++m_state.rowUpdates[row];
    }
    afterUpdate(1);
}

void Learner::beforeUpdate(Step step) {
    if (m_problem.options.rule == Rule::Averaged) {
        m_state.sum += double(step - m_state.summedSteps) * m_state.working.weights;
        m_state.summedSteps = step;
    }
}

void Learner::afterUpdate(std::int64_t terms) {
    Neuron& neuron = m_state.working;
    const bool tidy = m_state.roundings % tidyInterval + terms >= tidyInterval;
    ++m_state.updates;
    m_state.roundings += terms;
    neuron.peaks = neuron.peaks.cwiseMax(neuron.weights.cwiseAbs());
    neuron.precision = precisionAfter(m_problem, m_state.roundings);
    if (tidy) {
        neuron.removeRoundingError();
    }
    if (m_problem.options.rule == Rule::Pocket && m_state.pocketErrors > 0) {
        if (const int errors = countErrors(m_state.pocketErrors); errors < m_state.pocketErrors) {
            m_state.pocket = neuron;
            m_state.pocketErrors = errors;
        }
    }
}

int Learner::countErrors(int giveUpAt) const {
    int errors = 0;
    for (const Block& block : m_problem.training.blocks()) {
        m_control.poll();
        for (int offset = 0; offset < block.rows() && errors < giveUpAt; ++offset) {
            const Tag tag = block.tags()[offset];
            errors +=
                respond(block.row(offset), tag).fired != m_problem.coding->isPositive(m_neuron, tag)
                    ? 1
                    : 0;
        }
    }
    return errors;
}

Neuron reportedNeuron(const LearnerState& state, Rule rule, Step step) {
    if (rule == Rule::Pocket) {
        return state.pocket;
    }
    Neuron neuron = state.working;
    if (rule == Rule::Averaged && step > 0) {
        neuron.weights =
            (state.sum + double(step - state.summedSteps) * neuron.weights) / double(step);
    }
    return neuron;
}

} // namespace plab

#include "core/learning/learner.h"

#include "core/learning/lesson.h"

#include <bit>

namespace plab {
namespace {

Lesson lessonOf(const Problem& problem, int neuron) {
    return {problem.teachers[neuron], problem.options.rule, !problem.options.noBias,
            problem.roundoff};
}

/// Of the weights after each of the first `step` steps.
Eigen::VectorXd sumOfWeights(const LearnerState& state, Step step) {
    return state.sum + double(step - state.summedSteps) * state.working.weights;
}

} // namespace

void BatchSum::add(const BatchSum& other) {
    sum.weights += other.sum.weights;
    sum.peaks = sum.peaks.cwiseMax(other.sum.peaks).cwiseMax(sum.weights.cwiseAbs());
    terms += other.terms;
}

void Learner::start(bool countRowUpdates) {
    const Eigen::VectorXd& weights = m_problem.start[m_neuron];
    m_state.working = {weights, weights.cwiseAbs(),
                       precisionAfter(m_problem.roundoff, m_problem.training.width(), 0)};
    if (m_problem.options.rule == Rule::Pocket) {
        m_state.pocket = m_state.working;
        m_state.pocketErrors = countErrors(INT_MAX);
    } else if (m_problem.options.rule == Rule::Averaged) {
        m_state.sum.setZero(weights.size());
    }
    m_state.rowUpdates.resize(countRowUpdates ? m_problem.training.rows() : 0);
}

Response Learner::respond(Row row) const {
    const Teacher& teacher = m_problem.teachers[m_neuron];
    const Neuron& neuron = m_state.working;
    const double* inputs = m_problem.training.row(row).data();
    const Tag tag = m_problem.training.tag(row);
    const double net = netOf(inputs, neuron.weights.data(), neuron.inputs());
    const double tolerance = neuron.tolerance(inputs);
    return {net, tolerance, teacher.target(tag),
            teacher.causesUpdate(tag, net, tolerance) ? teacher.error(tag, net) : 0};
}

void Learner::present(const RowRun& rows, Step step, double rate) {
    Lesson lesson = lessonOf(m_problem, m_neuron);
    lesson.rate = rate;
    for (int offset = 0; offset < rows.count;) {
        m_control.poll();
        const std::int64_t roundings = m_state.roundings;
        lesson.step = step + offset;
        lesson.mostUpdates = fillsPocket() ? 1 : int(tidyInterval - roundings % tidyInterval);
        offset += learnOnline(rows.part(offset, rows.count), lesson, m_state);
        if (m_state.roundings > roundings) {
            afterUpdates(roundings);
        }
    }
}

void Learner::addToBatch(const RowRun& rows, BatchSum& batch) {
    m_control.poll();
    if (batch.terms == 0) {
        batch.sum.weights.setZero(rows.width + 1);
        batch.sum.peaks.setZero(rows.width + 1);
    }
    std::array<double, Answers::mostRows> nets;
    for (int first = 0; first < rows.count; first += Answers::mostRows) {
        const RowRun part = rows.part(first, Answers::mostRows);
        learnInBatch(part, updatesDue(part, nets.data()), lessonOf(m_problem, m_neuron), m_state,
                     batch);
    }
}

void Learner::applyBatch(const BatchSum& batch, Step step, double rate) {
    if (batch.terms == 0) {
        return;
    }
    Neuron& neuron = m_state.working;
    if (m_problem.options.rule == Rule::Averaged) {
        m_state.sum = sumOfWeights(m_state, step);
        m_state.summedSteps = step;
    }
    neuron.weights += rate * batch.sum.weights;
    neuron.peaks =
        neuron.peaks.cwiseMax(rate * batch.sum.peaks).cwiseMax(neuron.weights.cwiseAbs());
    ++m_state.updates;
    m_state.roundings += batch.terms;
    afterUpdates(m_state.roundings - batch.terms);
}

void Learner::findMistakes(Row first, Row end, std::size_t most, std::vector<Row>& rows) const {
    std::array<double, Answers::mostRows> nets;
    // The first mistake is often near, so the search starts with short stretches.
    for (int stretch = 2; first < end && rows.size() < most; first += stretch) {
        m_control.poll();
        stretch = std::min({4 * stretch, Answers::mostRows, end - first});
        forEachRun(m_problem.training, first, first + stretch, [&](const RowRun& run) {
            const Answers answers = updatesDue(run, nets.data());
            for (int word = 0; word * 64 < run.count; ++word) {
                for (auto bits = answers.wrong[word]; bits != 0 && rows.size() < most;
                     bits &= bits - 1) {
                    rows.push_back(run.first + word * 64 + std::countr_zero(bits));
                }
            }
        });
    }
}

Answers Learner::updatesDue(const RowRun& rows, double* nets) const {
    const Teacher& teacher = m_problem.teachers[m_neuron];
    const Neuron& neuron = m_state.working;
    if (!teacher.linear) {
        return checkAnswers(rows, neuron, teacher, nets, teacher.bySign);
    }
    computeNets(rows.values, rows.count, rows.width, neuron.weights.data(), nets);
    const double widest = neuron.tolerance(rows.sizes);
    Answers answers{};
    answers.nets = nets;
    for (int first = 0; first < rows.count; first += 64) {
        std::uint64_t bits = 0;
        for (int row = first; row < std::min(first + 64, rows.count); ++row) {
            const bool due =
                teacher.causesUpdate(rows.tags[row], nets[row], widest) ||
                teacher.causesUpdate(rows.tags[row], nets[row], neuron.tolerance(rows.row(row)));
            bits |= std::uint64_t(due) << (row - first);
        }
        answers.wrong[first / 64] = bits;
    }
    return answers;
}

bool Learner::fillsPocket() const {
    return m_problem.options.rule == Rule::Pocket && m_state.pocketErrors > 0;
}

void Learner::afterUpdates(std::int64_t roundingsBefore) {
    Neuron& neuron = m_state.working;
    neuron.precision = precisionAfter(m_problem.roundoff, neuron.inputs(), m_state.roundings);
    if (m_state.roundings / tidyInterval > roundingsBefore / tidyInterval) {
        neuron.removeRoundingError();
    }
    if (fillsPocket()) {
        if (const int errors = countErrors(m_state.pocketErrors); errors < m_state.pocketErrors) {
            m_state.pocket = neuron;
            m_state.pocketErrors = errors;
        }
    }
}

int Learner::countErrors(int giveUpAt) const {
    std::array<double, Answers::mostRows> nets;
    int errors = 0;
    for (const Block& block : m_problem.training.blocks()) {
        m_control.poll();
        for (int first = 0; first < block.rows(); first += Answers::mostRows) {
            errors += checkAnswers(RowRun::of(block).part(first, Answers::mostRows),
                                   m_state.working, m_problem.teachers[m_neuron], nets.data())
                          .errors();
            if (errors >= giveUpAt) {
                return errors;
            }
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
        neuron.weights = sumOfWeights(state, step) / double(step);
    }
    return neuron;
}

} // namespace plab

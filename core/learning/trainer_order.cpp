#include "core/data/random.h"
#include "core/learning/trainer.h"

// Which row the trainer presents next.

namespace plab {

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
        m_mistakes.clear();
        learner(neuron).findMistakes(0, first, 1, m_mistakes);
        first = m_mistakes.empty() ? first : m_mistakes.front();
    }
    return first < m_problem->training.rows() ? first : -1;
}

Row Trainer::randomMistake() {
    const int rows = m_problem->training.rows();
    Random random = Random::stream(m_problem->options.seed, Random::Purpose::Order, m_state.step);
    // Drawing rows until one is wrong is as fair as listing all mistakes. It gives up when it has
    // cost as much as the list would.
    for (int attempt = 0; attempt < 4 + rows / 64; ++attempt) {
        m_control->poll();
        const Row row = random.below(rows);
        for (int neuron = 0; neuron < neurons(); ++neuron) {
            if (learner(neuron).respond(row).error != 0) {
                return row;
            }
        }
    }
    m_mistakes.clear();
    for (int neuron = 0; neuron < neurons(); ++neuron) {
        learner(neuron).findMistakes(0, rows, SIZE_MAX, m_mistakes);
    }
    std::ranges::sort(m_mistakes);
    m_mistakes.erase(std::unique(m_mistakes.begin(), m_mistakes.end()), m_mistakes.end());
    return m_mistakes.empty() ? -1 : m_mistakes[random.below(int(m_mistakes.size()))];
}

std::span<const Row> Trainer::epochRows() {
    if (m_problem->options.order == Order::Typed) {
        return m_problem->typedRows;
    }
    if (m_shuffledEpoch != epochs()) {
        m_shuffledEpoch = -1;
        m_shuffled.resize(m_problem->training.rows());
        Random random = Random::stream(m_problem->options.seed, Random::Purpose::Order, epochs());
        // Fisher–Yates from the inside out needs no filled list, and can pause between rows.
        for (Row row = 0; row < Row(m_shuffled.size()); ++row) {
            m_control->poll();
            const Row place = random.below(row + 1);
            m_shuffled[row] = m_shuffled[place];
            m_shuffled[place] = row;
        }
        m_shuffledEpoch = epochs();
    }
    return m_shuffled;
}

} // namespace plab

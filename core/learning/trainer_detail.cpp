#include "core/learning/trainer.h"

// A step with its numbers filled in.

namespace plab {
namespace {

Eigen::VectorXd tidyWeights(Neuron neuron) {
    neuron.removeRoundingError();
    return neuron.weights;
}

} // namespace

StepDetail::Term Trainer::termOf(int neuron, Row row) {
    const Coding& coding = *m_problem->coding;
    const Response response = learner(neuron).respond(row);
    const bool fired =
        m_state.learners[neuron].working.compare(response.net, coding.threshold(),
                                                 m_problem->training.row(row).data()) >= 0;
    return {row, response.target, tidied(response.net, response.tolerance), coding.target(fired),
            coding.linear ? tidied(response.error, response.tolerance) : response.error};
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

} // namespace plab

#include "core/learning/kernels.h"
#include "core/learning/score.h"

namespace plab {
namespace {

/// Adds up a score, one short run of rows at a time.
class Scorer {
public:
    Scorer(const Model& model, const Dataset& inputs)
        : m_model(model), m_coding(*model.coding),
          m_stride(std::min(inputs.rows(), Answers::mostRows)),
          m_nets(std::make_unique_for_overwrite<double[]>(m_stride * model.neurons.size())) {
        m_score.classes = int(m_coding.classes.size());
        m_score.confusion.assign(std::size_t(m_score.classes) * m_score.classes, 0);
        m_score.rows = inputs.rows();
        m_score.neurons = m_coding.neurons();
        for (int place = 0; place < m_score.classes; ++place) {
            m_places[m_coding.classes[place]] = Tag(place);
        }
        if (m_coding.decision == Coding::Decision::Binary) {
            m_score.positivePlace = m_places[m_coding.positiveClass];
            // All rows start on the diagonal, so that only the wrong ones need counting.
            const auto positive = Tag(m_coding.positiveClass);
            const int positives = inputs.countOf(positive) + inputs.countOf(positive | testBit);
            cell(m_score.positivePlace, m_score.positivePlace) = positives;
            cell(1 - m_score.positivePlace, 1 - m_score.positivePlace) = inputs.rows() - positives;
        }
    }

    void add(const RowRun& rows) {
        std::array<Tag, Answers::mostRows> predicted;
        for (int index = 0; index < m_score.neurons; ++index) {
            const Neuron& neuron = m_model.neurons[index];
            const Teacher teacher = m_coding.teacher(index);
            double* nets = &m_nets[index * m_stride];
            computeNets(rows.values, rows.count, rows.width, neuron.weights.data(), nets);
            const Answers answers = checkAnswers(rows, nets, neuron, teacher);
            addErrors(rows, nets, teacher, answers);
            if (m_coding.decision == Coding::Decision::Binary) {
                moveOffDiagonal(m_score.positivePlace, answers.wrongPositives);
                moveOffDiagonal(1 - m_score.positivePlace, answers.wrongNegatives);
                return;
            }
            if (m_coding.decision == Coding::Decision::Combination) {
                // A wrong answer flips this neuron's bit of the class.
                std::array<std::uint8_t, Answers::mostRows> wrong;
                answers.spell(rows.count, wrong.data());
                for (int row = 0; row < rows.count; ++row) {
                    predicted[row] = Tag((index == 0 ? classOf(rows.tags[row]) : predicted[row]) ^
                                         wrong[row] * teacher.mask);
                }
            }
        }
        if (m_coding.decision == Coding::Decision::LargestNet) {
            findLargestNets(rows, m_nets.get(), m_stride, m_model.neurons, predicted.data());
        }
        for (int row = 0; row < rows.count; ++row) {
            ++cell(m_places[classOf(rows.tags[row])], predicted[row]);
        }
    }

    Score finish() { return std::move(m_score); }

private:
    int& cell(int actual, int predicted) {
        return m_score.confusion[actual * m_score.classes + predicted];
    }

    void moveOffDiagonal(int place, int rows) {
        cell(place, place) -= rows;
        cell(place, 1 - place) += rows;
    }

    void addErrors(const RowRun& rows, const double* nets, const Teacher& teacher,
                   const Answers& answers) {
        const double gap = 1 - teacher.negative;
        double absolute = teacher.linear ? 0 : answers.errors() * gap;
        double squared = absolute * gap;
        for (int row = 0; teacher.linear && row < rows.count; ++row) {
            const double error = teacher.target(rows.tags[row]) - nets[row];
            absolute += std::abs(error);
            squared += error * error;
        }
        m_score.absoluteError += absolute;
        m_score.sse += squared;
        m_score.criterion += answers.criterion;
    }

    const Model& m_model;
    const Coding& m_coding;
    std::size_t m_stride;
    std::unique_ptr<double[]> m_nets;
    /// The place of each class of the schema.
    std::array<Tag, testBit> m_places{};
    Score m_score;
};

} // namespace

Score evaluate(const Model& model, const Dataset& inputs, JobControl& control) {
    Scorer scorer(model, inputs);
    for (const Block& block : inputs.blocks()) {
        for (int first = 0; first < block.rows(); first += Answers::mostRows) {
            control.poll();
            scorer.add(RowRun::of(block).part(first, Answers::mostRows));
        }
    }
    Score score = scorer.finish();
    // Adaline's errors are exactly nothing on paper when all that is left of them is rounding.
    if (model.coding->linear) {
        const std::vector<double> sizes = columnSizes(inputs.lowest(), inputs.highest());
        const double tolerance = model.neurons[0].tolerance(sizes.data());
        if (std::isfinite(tolerance) && score.mse() <= tolerance * tolerance) {
            score.absoluteError = score.sse = 0;
        }
    }
    return score;
}

} // namespace plab

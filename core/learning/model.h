#pragma once

#include "core/learning/coding.h"
#include "core/learning/neuron.h"
#include "core/learning/row_run.h"

namespace plab {

/// Everything needed to classify a row. Cheap to copy but for the weights.
struct Model {
    std::shared_ptr<const Transform> transform;
    std::shared_ptr<const Coding> coding;
    /// Weights on the inputs, that is after products and scaling.
    std::vector<Neuron> neurons;

    struct Prediction {
        int classIndex;
        /// One for each neuron, with rounding error removed.
        std::vector<double> nets;
    };

    /// `row` holds features in the data's own units.
    Prediction predict(std::span<const double> row) const;
    /// One neuron's weights, bias last, as users see them: in the data's own units, and with
    /// rounding error removed.
    Eigen::VectorXd ownUnits(int neuron) const;
};

/// Classifies block after block of inputs, reusing its buffers.
class Classifier {
public:
    explicit Classifier(const Model& model) : m_model(model) {}

    /// `inputs` has been through the model's transform. The results hold until the next call.
    void classify(const Block& inputs);

    /// The predicted class of each row.
    std::span<const Tag> classes() const { return m_classes; }
    std::span<const double> nets(int neuron) const {
        return std::span(m_nets).subspan(neuron * m_classes.size(), m_classes.size());
    }
    /// 1 where the neuron's output is the positive target.
    std::span<const std::uint8_t> fired(int neuron) const {
        return std::span(m_fired).subspan(neuron * m_classes.size(), m_classes.size());
    }

private:
    void decide(const RowRun& rows);

    const Model& m_model;
    std::vector<double> m_nets;
    std::vector<std::uint8_t> m_fired;
    std::vector<Tag> m_classes;
};

} // namespace plab

#include "core/learning/model.h"

#include "core/learning/kernels.h"

namespace plab {

Model::Prediction Model::predict(std::span<const double> row) const {
    const Block inputs = transform->apply(Block({row.begin(), row.end()}, {0}));
    Classifier classifier(*this);
    classifier.classify(inputs);
    Prediction prediction{classifier.classes()[0], {}};
    for (std::size_t neuron = 0; neuron < neurons.size(); ++neuron) {
        prediction.nets.push_back(
            tidied(classifier.nets(int(neuron))[0], neurons[neuron].tolerance(inputs.row(0))));
    }
    return prediction;
}

Eigen::VectorXd Model::ownUnits(int neuron) const {
    Neuron own = neurons[neuron];
    const int bias = own.inputs();
    for (std::size_t input = 0; input < transform->scale.size(); ++input) {
        const auto index = Eigen::Index(input);
        own.weights[index] /= transform->scale[input];
        own.peaks[index] /= transform->scale[input];
        own.weights[bias] -= own.weights[index] * transform->shift[input];
        own.peaks[bias] += own.peaks[index] * std::abs(transform->shift[input]);
    }
    own.removeRoundingError();
    return own.weights;
}

std::vector<double> columnSizes(std::span<const double> lowest, std::span<const double> highest) {
    std::vector<double> sizes(lowest.size());
    for (std::size_t column = 0; column < sizes.size(); ++column) {
        sizes[column] = std::max(-lowest[column], highest[column]);
    }
    return sizes;
}

void Classifier::classify(const Block& inputs) {
    const Coding& coding = *m_model.coding;
    const std::size_t rows = inputs.rows();
    const std::vector<double> sizes = columnSizes(inputs.lowest(), inputs.highest());
    const double threshold = coding.threshold();
    m_nets.resize(rows * m_model.neurons.size());
    m_fired.resize(m_nets.size());
    m_classes.assign(rows, 0);
    m_widestTolerances.clear();

    for (const Neuron& neuron : m_model.neurons) {
        double* nets = m_nets.data() + rows * m_widestTolerances.size();
        std::uint8_t* fired = m_fired.data() + rows * m_widestTolerances.size();
        const double widest = m_widestTolerances.emplace_back(neuron.tolerance(sizes.data()));
        computeNets(inputs.values(), inputs.rows(), inputs.width(), neuron.weights.data(), nets);
        for (std::size_t row = 0; row < rows; ++row) {
            const bool near = std::abs(nets[row] - threshold) <= widest;
            fired[row] = near ? neuron.compare(nets[row], threshold, inputs.row(int(row))) >= 0
                              : nets[row] > threshold;
            m_classes[row] = Tag(m_classes[row] * 2 + fired[row]);
        }
    }

    if (coding.decision == Coding::Decision::LargestNet) {
        chooseLargestNets(inputs);
    } else if (coding.decision == Coding::Decision::Binary) {
        for (Tag& predicted : m_classes) {
            predicted = Tag(predicted != 0 ? coding.positiveClass : coding.negativeClass);
        }
    }
}

void Classifier::chooseLargestNets(const Block& inputs) {
    const std::size_t rows = inputs.rows();
    const auto& neurons = m_model.neurons;
    for (std::size_t row = 0; row < rows; ++row) {
        std::size_t best = 0;
        for (std::size_t neuron = 1; neuron < neurons.size(); ++neuron) {
            const double lead = m_nets[neuron * rows + row] - m_nets[best * rows + row];
            const double* x = inputs.row(int(row));
            if (lead > m_widestTolerances[neuron] + m_widestTolerances[best] ||
                (lead > 0 && lead > neurons[neuron].tolerance(x) + neurons[best].tolerance(x))) {
                best = neuron;
            }
        }
        m_classes[row] = Tag(m_model.coding->classes[best]);
    }
}

} // namespace plab

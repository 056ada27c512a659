#include "core/learning/neuron.h"

#include "core/learning/kernels.h"

namespace plab {

double Neuron::tolerance(const double* inputs) const {
    return precision * sizeOfNet(inputs, peaks.data(), this->inputs());
}

int Neuron::compare(double net, double level, const double* inputs) const {
    if (std::isfinite(net) && std::abs(net - level) <= tolerance(inputs)) {
        return 0;
    }
    return net > level ? 1 : -1;
}

void Neuron::removeRoundingError() {
    for (int index = 0; index < weights.size(); ++index) {
        weights[index] = tidied(weights[index], precision * peaks[index]);
    }
}

double tidied(double value, double tolerance) {
    if (!(tolerance > 1e-300) || !std::isfinite(tolerance) || !std::isfinite(value)) {
        return value + 0.0;
    }
    // The grid is hundreds of tolerances wide, so other values rarely lie this near it by chance.
    const int exponent = int(std::floor(std::log10(tolerance))) + 3;
    const double power = std::pow(10.0, std::abs(exponent));
    const double rounded = exponent < 0 ? std::nearbyint(value * power) / power
                                        : std::nearbyint(value / power) * power;
    return (std::abs(rounded - value) <= tolerance ? rounded : value) + 0.0;
}

} // namespace plab

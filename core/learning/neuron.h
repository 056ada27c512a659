#pragma once

#include <Eigen/Core>

#include <span>

namespace plab {

/// Weights, and how far rounding may have moved them from their values in pencil arithmetic.
struct Neuron {
    /// One for each input, then the bias.
    Eigen::VectorXd weights;
    /// The largest size each weight has had: rounding error follows it, and stays when they cancel.
    Eigen::VectorXd peaks;
    /// A weight is within `precision` × its peak of the exact value. Zero for `--ties float`.
    double precision = 0;

    int inputs() const { return int(weights.size()) - 1; }
    double bias() const { return weights[inputs()]; }

    /// How far the net of these inputs may be from the exact one.
    double tolerance(const double* inputs) const;
    /// −1, 0 or +1 as `net` is below, at or above `level` in pencil arithmetic.
    int compare(double net, double level, const double* inputs) const;
    /// Moves each weight to the short decimal that it equals up to rounding, if there is one.
    void removeRoundingError();
};

/// The short decimal within `tolerance` of `value`, or else `value`.
double tidied(double value, double tolerance);

inline std::span<const double> spanOf(const Eigen::VectorXd& vector) {
    return {vector.data(), std::size_t(vector.size())};
}

} // namespace plab

#pragma once

// The inner loops. `weights` has `width` + 1 entries, the bias last. Every function here adds a
// net's terms in the order of `netOf`, so they all agree to the last bit.

namespace plab {

/// Up to four features: left to right, bias last. Wider rows: eight running sums, joined pairwise.
double netOf(const double* row, const double* weights, int width);

/// `rows` holds `count` rows, one after the other.
void computeNets(const double* rows, int count, int width, const double* weights, double* nets);

} // namespace plab

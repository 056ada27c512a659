#pragma once

#include "core/learning/neuron.h"
#include "core/learning/row_run.h"
#include "core/learning/teacher.h"

// The inner loops that leave the weights alone, in the widest vectors that the processor has.
// `weights` has `width` + 1 entries, the bias last. Every net is added up in the order of `netOf`,
// so all agree to the last bit.

namespace plab {

/// Up to seven features: left to right, bias last. Wider rows: eight running sums, joined pairwise.
double netOf(const double* row, const double* weights, int width);
/// Like `netOf`, with the absolute value of each term.
double sizeOfNet(const double* row, const double* weights, int width);

/// `rows` holds `count` rows, one after the other.
void computeNets(const double* rows, int count, int width, const double* weights, double* nets);

/// One neuron's answers to a run of rows that is short enough for the fastest cache.
struct Answers {
    static constexpr int mostRows = 512;

    const double* nets;
    /// A bit for each row whose output differs from its target.
    std::array<std::uint64_t, mostRows / 64> wrong;
    int wrongPositives;
    int wrongNegatives;
    /// Σ |net − threshold| over those rows.
    double criterion;

    int errors() const { return wrongPositives + wrongNegatives; }
    /// Writes 1 for each wrong row and 0 for the others.
    void spell(int rows, std::uint8_t* bytes) const;
};

/// Fills in `nets` too. With `tiesAreWrong`, a positive row on the boundary counts as wrong too.
Answers checkAnswers(const RowRun& rows, const Neuron& neuron, const Teacher& teacher, double* nets,
                     bool tiesAreWrong = false);

/// Writes which neuron has each row's largest net; the first wins a tie. A neuron's nets begin
/// `stride` after those of the one before.
void findLargestNets(const RowRun& rows, const double* nets, std::size_t stride,
                     std::span<const Neuron> neurons, Tag* winners);

} // namespace plab

#include "core/learning/kernels.h"

#include <array>
#include <cstddef>

namespace plab {

double netOf(const double* row, const double* weights, int width) {
    if (width <= 4) {
        double sum = row[0] * weights[0];
        for (int column = 1; column < width; ++column) {
            sum += row[column] * weights[column];
        }
        return sum + weights[width];
    }
    std::array<double, 8> sums{};
    for (int column = 0; column < width; ++column) {
        sums[column % 8] += row[column] * weights[column];
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
           ((sums[1] + sums[5]) + (sums[3] + sums[7])) + weights[width];
}

void computeNets(const double* rows, int count, int width, const double* weights, double* nets) {
    for (int index = 0; index < count; ++index) {
        nets[index] = netOf(rows + std::ptrdiff_t(index) * width, weights, width);
    }
}

} // namespace plab

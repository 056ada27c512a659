#include "core/data/columns.h"

#include <functional>

namespace plab {

void ColumnSummary::merge(const ColumnSummary& other) {
    if (count == 0) {
        *this = other;
        return;
    }
    const double share = other.count / (count + other.count);
    deviation = std::hypot(deviation * std::sqrt(1 - share), other.deviation * std::sqrt(share),
                           (other.mean() - mean()) * std::sqrt(share * (1 - share)));
    const double next = sum + other.sum;
    const double taken = next - sum;
    lost += other.lost + ((sum - (next - taken)) + (other.sum - taken));
    sum = next;
    count += other.count;
    lowest = std::min(lowest, other.lowest);
    highest = std::max(highest, other.highest);
}

void addColumns(std::vector<ColumnSummary>& columns, const Block& block) {
    const int width = block.width();
    const std::span values(block.values(), block.row(block.rows()));
    const double rows = block.rows();
    const std::vector<double> sums = foldColumns(
        values, width, [](double value, int) { return value; }, std::plus());

    // Distances are taken in a unit near the column's size, so that their squares neither overflow
    // nor vanish. A power of two adds no rounding.
    std::vector<double> means(lanesFor(width));
    std::vector<double> factors(means.size());
    for (int lane = 0; lane < int(means.size()); ++lane) {
        const double size = block.sizes()[lane % width];
        means[lane] = sums[lane % width] / rows;
        factors[lane] = std::isnormal(size) ? std::ldexp(1.0, -std::ilogb(size)) : 1;
    }
    const std::vector<double> squares = foldColumns(
        values, width,
        [means = means.data(), factors = factors.data()](double value, int lane) {
            const double distance = (value - means[lane]) * factors[lane];
            return distance * distance;
        },
        std::plus());

    columns.resize(width);
    for (int column = 0; column < width; ++column) {
        columns[column].merge({rows, block.lowest()[column], block.highest()[column], sums[column],
                               std::sqrt(squares[column] / rows) / factors[column]});
    }
}

} // namespace plab

#include "core/learning/row_run.h"

#include <cstring>

namespace plab {

RowRun RowGatherer::gather(const Dataset& data, std::span<const Row> places, const double* sizes) {
    constexpr int mostRows = 256;
    const int width = data.width();
    const int count = std::min(int(places.size()), std::clamp(4096 / width, 4, mostRows));
    m_values.resize(std::max(m_values.size(), std::size_t(count) * width));
    m_tags.resize(mostRows);

    // Asking for all rows before reading any lets the waits for memory overlap.
    std::array<const double*, mostRows> rows;
    std::array<const Tag*, mostRows> tags;
    for (int index = 0; index < count; ++index) {
        const Dataset::Place place = data.locate(places[index]);
        const Block& block = data.blocks()[place.block];
        rows[index] = block.row(place.offset);
        tags[index] = block.tags() + place.offset;
        __builtin_prefetch(tags[index]);
        for (int column = 0; column < std::min(width, 64); column += 8) {
            __builtin_prefetch(rows[index] + column);
        }
    }
    double* into = m_values.data();
    Tag* intoTags = m_tags.data();
    for (int index = 0; index < count; ++index, into += width) {
        intoTags[index] = *tags[index];
        std::memcpy(into, rows[index], sizeof(double) * width);
    }
    return {m_values.data(), m_tags.data(), count, width, sizes, 0, places.data()};
}

} // namespace plab

#include "core/data/block.h"

#include <algorithm>
#include <array>

namespace plab {

Block::Block(std::vector<double> values, std::vector<Tag> tags)
    : m_rows(int(tags.size())), m_width(int(values.size() / tags.size())) {
    std::vector<double> lowest(values.begin(), values.begin() + m_width);
    std::vector<double> highest = lowest;
    for (int column = 0; column < m_width; ++column) {
        double low = lowest[column];
        double high = low;
        for (std::size_t cell = column; cell < values.size(); cell += m_width) {
            low = std::min(low, values[cell]);
            high = std::max(high, values[cell]);
        }
        lowest[column] = low;
        highest[column] = high;
    }
    m_values = std::make_shared<const Values>(
        Values{std::move(values), std::move(lowest), std::move(highest)});
    setTags(std::move(tags));
}

int Block::capacity(int width) {
    // About 128 KiB: little to copy for an edit, and it stays in the processor's cache.
    return std::max(64, 16384 / std::max(2, width));
}

Block Block::withTags(std::vector<Tag> tags) const {
    Block copy = *this;
    copy.setTags(std::move(tags));
    return copy;
}

void Block::setTags(std::vector<Tag> tags) {
    std::array<int, 256> counts{};
    Tag highest = 0;
    for (const Tag tag : tags) {
        ++counts[tag];
        highest = std::max(highest, tag);
    }
    m_tags = std::make_shared<const Tags>(
        Tags{std::move(tags), {counts.begin(), counts.begin() + highest + 1}});
}

} // namespace plab

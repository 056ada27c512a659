#include "core/data/split.h"

#include "core/data/random.h"

#include <algorithm>

namespace plab {

Dataset withSplit(const Dataset& data, double share, std::uint64_t seed) {
    std::vector<int> left(data.classCount());
    std::vector<int> wanted(data.classCount());
    for (int index = 0; index < data.classCount(); ++index) {
        left[index] = data.countOf(Tag(index));
        wanted[index] =
            std::min(int(std::lround(share * left[index])), std::max(0, left[index] - 1));
    }

    const auto largest = std::ranges::max_element(left);
    if (std::ranges::max(wanted) == 0 && *largest > 1) {
        wanted[largest - left.begin()] = 1;
    }

    // Selection sampling: every subset of the wanted size is equally likely, in one pass.
    Random random = Random::stream(seed, Random::Purpose::Split);
    std::vector<Block> blocks;
    for (const Block& block : data.blocks()) {
        std::vector<Tag> tags(block.tags(), block.tags() + block.rows());
        for (Tag& tag : tags) {
            if (!isTest(tag)) {
                // Without a branch, which would be unpredictable.
                const int held = int(random.below(left[tag]--) < wanted[tag]);
                wanted[tag] -= held;
                tag |= Tag(held * testBit);
            }
        }
        blocks.push_back(block.withTags(std::move(tags)));
    }
    return data.withBlocks(std::move(blocks));
}

} // namespace plab

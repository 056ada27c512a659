#include "core/data/limits.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"

namespace plab {

Status checkSize(std::int64_t rows, std::int64_t features) {
    if (features > maxFeatures) {
        return Error{Tr::tr("%1 features are more than the limit of %2.")
                         .arg(shownCount(features), shownCount(maxFeatures))};
    }
    if (rows > maxRows) {
        return Error{Tr::tr("There are more rows than the limit of %1.").arg(shownCount(maxRows))};
    }
    if (rows * features > maxValues) {
        return Error{Tr::tr("%1 rows of %2 features are more than the limit of %3 values.")
                         .arg(shownCount(rows), shownCount(features), shownCount(maxValues))};
    }
    return {};
}

} // namespace plab

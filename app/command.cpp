#include "app/command.h"

namespace plab {

std::vector<Command> commands() {
    return {};
}

} // namespace plab

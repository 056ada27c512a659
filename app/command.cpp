#include "app/command.h"

namespace plab {

std::vector<Command> commands() {
    return {
        trainCommand(),
        generateCommand(),
        examplesCommand(),
    };
}

} // namespace plab

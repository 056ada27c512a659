#include "app/command.h"

namespace plab {

std::vector<Command> commands() {
    return {
        trainCommand(),      predictCommand(), generateCommand(), inspectCommand(),
        experimentCommand(), exportCommand(),  examplesCommand(),
    };
}

} // namespace plab

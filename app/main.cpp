#include "app/command.h"
#include "app/output.h"
#include "core/base/job_control.h"
#include "core/base/tr.h"

#include <QApplication>

#include <cstdio>

namespace plab {
namespace {

Status runCommand(const Command& command, QStringList arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addPositionalArgument(command.name, command.summary,
                                 command.name + ' ' + command.syntax);
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    command.addOptions(parser);
    arguments.removeAt(1);
    if (!parser.parse(arguments)) {
        return usageError(parser.errorText() + ' ' +
                          Tr::tr("See perceptron-lab %1 --help.").arg(command.name));
    }
    return parser.isSet("help") ? print(parser.helpText()) : command.run(parser);
}

Status dispatch(int argc, char** argv) {
    const QString verb = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    for (const Command& command : commands()) {
        if (command.name != verb) {
            continue;
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const std::unique_ptr<QCoreApplication> application =
            command.draws ? std::make_unique<QApplication>(argc, argv)
                          : std::make_unique<QCoreApplication>(argc, argv);
        return runCommand(command, QCoreApplication::arguments());
    }
    return usageError(Tr::tr("There is no command “%1”.").arg(verb));
}

} // namespace
} // namespace plab

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("perceptron-lab");
    QCoreApplication::setApplicationName("perceptron-lab");
    QCoreApplication::setApplicationVersion(PLAB_VERSION);
    const plab::Status status = plab::guarded([&] { return plab::dispatch(argc, argv); });
    if (status) {
        return 0;
    }
    std::fprintf(stderr, "perceptron-lab: %s\n", status.error().message.toUtf8().constData());
    return status.error().kind == plab::Error::Kind::WrongUsage ? 2 : 1;
}

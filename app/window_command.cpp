#include "app/command.h"
#include "app/data_arguments.h"
#include "core/base/tr.h"
#include "core/io/examples.h"
#include "ui/window/workspace.h"

#include <QApplication>

namespace plab {
namespace {

Status runWindow(const QCommandLineParser& parser) {
    Workspace workspace;
    const bool named = !parser.positionalArguments().isEmpty() || parser.isSet("example");
    const auto project = named ? projectFromArguments(parser) : loadExample("six-points");
    if (!project) {
        return project.error();
    }
    workspace.session().open(*project);
    workspace.window().show();
    QApplication::exec();
    return {};
}

} // namespace

Command windowCommand() {
    return {{}, "[DATA]", Tr::tr("Open the window."), addDataOptions, runWindow, true};
}

} // namespace plab

#include "core/base/tr.h"
#include "ui/analysis/analysis_panels.h"
#include "ui/analysis/pinboard.h"
#include "ui/window/window_parts.h"

namespace plab {

void installAnalysisActions(const WindowParts& parts) {
    Session& session = parts.session;
    // A window is made anew for another theme or language, and the pins' lines must follow.
    Pinboard::of(session).redraw();
    parts.trainMenu.addSeparator();
    parts.add(parts.trainMenu, "pin", Tr::tr("Pin this run"), Qt::CTRL | Qt::Key_K, [&session] {
        if (session.report(Pinboard::of(session).pinPresentRun())) {
            emit session.announced(Tr::tr("Pinned. Change a setting, and see the Compare tab."),
                                   false);
        }
    });
    parts.add(parts.trainMenu, "experiments", Tr::tr("Experiments…"), Qt::CTRL | Qt::Key_R,
              [&session, &window = parts.window] { showExperimentDialog(session, &window); });
}

} // namespace plab

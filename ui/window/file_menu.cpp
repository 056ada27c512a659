#include "ui/window/file_menu.h"

#include "core/base/tr.h"
#include "core/io/examples.h"

namespace plab {

void installFileActions(const WindowParts& parts) {
    Session& session = parts.session;
    parts.add(parts.fileMenu, "new", Tr::tr("&New"), QKeySequence::New,
              [&session] { session.open({}); });
    QMenu& menu = parts.addMenu(parts.fileMenu, "examples-menu", Tr::tr("E&xamples"));
    for (const Example& example : examples()) {
        parts.add(menu, "example-" + example.name, example.title, {},
                  [&session, name = example.name] { session.open(*loadExample(name)); });
    }
}

} // namespace plab

#pragma once

class QMainWindow;
class QWidget;

namespace plab {

/// Lists the keys of the window's menus, and those that work on the plot.
void openShortcutSheet(QMainWindow* window);
void openAboutBox(QWidget* parent);

} // namespace plab

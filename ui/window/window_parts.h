#pragma once

#include "ui/canvas/canvas.h"

#include <QMainWindow>
#include <QMenu>

namespace plab {

/// What the code that installs menus, bars and panels needs of the window.
struct WindowParts {
    Session& session;
    QMainWindow& window;
    Canvas& canvas;
    QMenu& fileMenu;
    QMenu& editMenu;
    QMenu& dataMenu;
    QMenu& trainMenu;
    QMenu& viewMenu;
    QMenu& helpMenu;

    /// Adds a menu item. `name` is its object name, by which bars and tests find it. Its key works
    /// while the menu bar is hidden too.
    QAction* add(QMenu& menu, const QString& name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run) const;
    QAction* action(const QString& name) const { return window.findChild<QAction*>(name); }
    QMenu& addMenu(QMenu& parent, const QString& name, const QString& title) const;
    QMenu* menu(const QString& name) const { return window.findChild<QMenu*>(name); }
};

void installExportActions(const WindowParts& parts);
void installEditActions(const WindowParts& parts);
void installDataActions(const WindowParts& parts);
void installTrainActions(const WindowParts& parts);
void installAnalysisActions(const WindowParts& parts);
void installViewActions(const WindowParts& parts);
void installHelpActions(const WindowParts& parts);

void installToolBar(const WindowParts& parts);
void installStatusBar(const WindowParts& parts);
void installDocks(const WindowParts& parts);
/// The buttons and the timeline under the canvas.
QWidget* makeTransportBar(const WindowParts& parts);
/// The buttons that choose the class a click adds.
QWidget* makeClassChooser(const WindowParts& parts);

} // namespace plab

#include "ui/dialogs/help_dialogs.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace plab {
namespace {

void listShortcuts(QTreeWidgetItem& group, const QList<QAction*>& actions,
                   const QString& prefix = {}) {
    for (const QAction* action : actions) {
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            listShortcuts(group, menu->actions(), spokenText(menu->title()) + " › ");
        } else if (!action->shortcut().isEmpty()) {
            new QTreeWidgetItem(&group, {prefix + spokenText(action->text()),
                                         action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

} // namespace

void openShortcutSheet(QMainWindow* window) {
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Tr::tr("Keyboard shortcuts"));
    tree->setHeaderLabels({Tr::tr("Action"), Tr::tr("Keys")});
    auto* plot = new QTreeWidgetItem(tree, {Tr::tr("On the plot")});
    for (const QStringList& line :
         {QStringList{Tr::tr("Move the pointer (Shift: by one pixel)"), Tr::tr("Arrow keys")},
          {Tr::tr("Left click"), "Enter"},
          {Tr::tr("Right click"), "Shift+Enter"},
          {Tr::tr("Drag"), Tr::tr("Ctrl+arrow keys")},
          {Tr::tr("Select the next or the previous point"), "PgDown, PgUp"},
          {Tr::tr("Choose a class"), "1 … 9"}}) {
        new QTreeWidgetItem(plot, line);
    }
    for (const QAction* menu : window->menuBar()->actions()) {
        listShortcuts(*new QTreeWidgetItem(tree, {spokenText(menu->text())}),
                      QMenu::menuInAction(menu)->actions());
    }
    tree->expandAll();
    tree->setColumnWidth(0, 340);

    auto* dialog = new QDialog(window);
    dialog->setObjectName("shortcut-sheet");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tree->accessibleName());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    dialog->resize(560, 600);
    dialog->show();
}

void openAboutBox(QWidget* parent) {
    QMessageBox::about(
        parent, Tr::tr("Perceptron Lab"),
        Tr::tr("Perceptron Lab %1\n\nSee, step and rewind the training of a perceptron.\n\nIt is "
               "built with Qt %2 and Eigen. Qt Charts is licensed under GPL-3.0 or commercially.")
            .arg(QCoreApplication::applicationVersion(), qVersion()));
}

} // namespace plab

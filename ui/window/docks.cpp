#include "core/base/tr.h"
#include "ui/analysis/analysis_panels.h"
#include "ui/panels/panels.h"
#include "ui/widgets/card.h"
#include "ui/window/window_parts.h"

#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace plab {
namespace {

struct DockTab {
    QString title;
    QWidget* (*make)(Session&);
};

/// Builds each tab when it is first shown, which keeps the start quick.
QTabWidget* makeTabs(Session& session, const QString& name, const QString& title,
                     const std::vector<DockTab>& tabs) {
    auto* widget = new QTabWidget;
    widget->setObjectName(name);
    widget->tabBar()->setAccessibleName(title);
    widget->tabBar()->setDrawBase(false);
    QObject::connect(widget, &QTabWidget::currentChanged, widget,
                     [&session, widget, tabs](int index) {
                         if (QWidget* page = widget->widget(index);
                             page != nullptr && page->layout() == nullptr) {
                             auto* layout = new QVBoxLayout(page);
                             layout->setContentsMargins(0, 0, 0, 0);
                             layout->addWidget(tabs[index].make(session));
                         }
                     });
    for (const DockTab& tab : tabs) {
        widget->addTab(new QWidget, tab.title);
    }
    return widget;
}

} // namespace

void installDocks(const WindowParts& parts) {
    Session& session = parts.session;
    QMainWindow& window = parts.window;
    QMenu& panels = parts.addMenu(parts.viewMenu, "panels-menu", Tr::tr("&Panels"));
    const auto add = [&](Qt::DockWidgetArea area, const QString& name, const QString& title,
                         QWidget* content, QWidget* corner = nullptr) -> QDockWidget* {
        auto* dock = new CardDock(name, title, content, corner);
        window.addDockWidget(area, dock);
        panels.addAction(dock->toggleViewAction());
        return dock;
    };
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setDockOptions({});

    const QString setupTitle = Tr::tr("Training and data");
    QDockWidget* setup =
        add(Qt::LeftDockWidgetArea, "setup-dock", setupTitle,
            makeTabs(session, "setup-tabs", setupTitle,
                     {{Tr::tr("Training"), makeSettingsPanel}, {Tr::tr("Data"), makeDataPanel}}));
    QDockWidget* notes =
        add(Qt::LeftDockWidgetArea, "notes-dock", Tr::tr("Notes"), makeNotesPanel(session));

    QDockWidget* verdict = add(Qt::RightDockWidgetArea, "verdict-dock",
                               Tr::tr("Verdict and advice"), makeVerdictPanel(session));
    const PanelWithCorner matrixPanel = makeMatrixPanel(session);
    QDockWidget* matrix = add(Qt::RightDockWidgetArea, "matrix-dock", Tr::tr("Confusion matrix"),
                              matrixPanel.panel, matrixPanel.corner);
    QDockWidget* step =
        add(Qt::RightDockWidgetArea, "step-dock", Tr::tr("This step"), makeStepPanel(session));

    const QString runTitle = Tr::tr("Curves and tables");
    QDockWidget* run = add(Qt::BottomDockWidgetArea, "run-dock", runTitle,
                           makeTabs(session, "run-tabs", runTitle,
                                    {
                                        {Tr::tr("Errors"), makeErrorCurvePanel},
                                        {Tr::tr("Steps"), makeStepTablePanel},
                                        {Tr::tr("Weights"), makeWeightCurvePanel},
                                        {Tr::tr("Network"), makeNetworkPanel},
                                        {Tr::tr("Dual form"), makeDualPanel},
                                        {Tr::tr("Weight space"), makeWeightSpacePanel},
                                        {Tr::tr("Compare"), makeComparePanel},
                                    }));

    window.resizeDocks({setup, matrix}, {226, 292}, Qt::Horizontal);
    window.resizeDocks({setup, notes, verdict, matrix, step, run}, {480, 150, 140, 250, 220, 196},
                       Qt::Vertical);
    panels.addSeparator();
    parts.add(panels, "reset-panels", Tr::tr("Reset the layout"), {},
              [&window, state = window.saveState()] { window.restoreState(state); });
}

} // namespace plab

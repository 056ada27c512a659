#include "ui/widgets/card.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QTabWidget>

namespace plab {

CardDock::CardDock(const QString& name, const QString& title, QWidget* content, QWidget* corner)
    : QDockWidget(title) {
    setObjectName(name);
    setAccessibleName(title);
    setFeatures(DockWidgetMovable | DockWidgetClosable);
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    if (qobject_cast<QTabWidget*>(content) != nullptr || content->property("ownHeading").toBool()) {
        layout->setContentsMargins(0, 6, 0, 0);
    } else {
        layout->setContentsMargins(12, 7, 8, 2);
        layout->addWidget(plainLabel(title, "heading"), 1);
        if (corner != nullptr) {
            layout->addWidget(corner);
        }
    }
    setTitleBarWidget(bar);

    auto* frame = new QWidget;
    auto* margins = new QHBoxLayout(frame);
    margins->setContentsMargins(10, 0, 10, 8);
    margins->addWidget(content);
    setWidget(frame);
}

void CardDock::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(currentTheme().grid);
    painter.setBrush(currentTheme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace plab

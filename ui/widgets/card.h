#pragma once

#include <QDockWidget>

namespace plab {

/// A dock drawn as a rounded card. `name` keys its saved place.
class CardDock : public QDockWidget {
public:
    /// A card whose content has tabs, or the property "ownHeading", shows only a grip in place of
    /// its title. `corner` sits beside the title.
    CardDock(const QString& name, const QString& title, QWidget* content,
             QWidget* corner = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace plab

#pragma once

#include "ui/window/window_parts.h"

namespace plab {

/// Wires the canvas, menus and panels to a session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A presenting window shows only the plot, its controls and the matrix, and keeps no layout.
    MainWindow(Session& session, bool presenting);

    const WindowParts& parts() const { return m_parts; }
    void rememberLayout() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void showIdentity();
    void keepOnlyEssentials();

    bool m_presenting;
    WindowParts m_parts;
};

} // namespace plab

#pragma once

#include "ui/export/figure.h"

#include <QPainter>
#include <QPdfWriter>

class QTextDocument;

namespace plab {

/// Sets pieces one below the other on numbered A4 pages. A piece that fits on a page is not split,
/// and headings stay with what follows them. Lengths are in 1/96 inch.
class PageFlow {
public:
    PageFlow(QIODevice& file, const QString& title, QString styleSheet);
    ~PageFlow();

    void addText(const QString& html, bool keepWithNext);
    void addFigure(const Figure& figure, QSizeF size);

private:
    void beginPage();
    void turnPage();
    /// Turns the page unless the waiting headings and `height` fit, and sets those headings.
    void makeRoom(double height);
    void paint(QTextDocument& document, double from, double height);

    QPdfWriter m_writer;
    QPainter m_painter;
    QString m_title;
    QString m_styleSheet;
    std::vector<std::unique_ptr<QTextDocument>> m_headings;
    int m_page = 0;
    double m_used = 0;
};

} // namespace plab

#include "ui/export/page_flow.h"

#include "ui/plot/axes_painter.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextDocument>

namespace plab {
namespace {

constexpr QRectF pageBody(72, 68, 650, 974);
constexpr double pieceGap = 8;
constexpr double headingGap = 8;

} // namespace

PageFlow::PageFlow(QIODevice& file, const QString& title, QString styleSheet)
    : m_writer(&file), m_title(title), m_styleSheet(std::move(styleSheet)) {
    m_writer.setCreator("Perceptron Lab");
    m_writer.setTitle(title);
    m_writer.setResolution(96);
    m_writer.setPageSize(QPageSize(QPageSize::A4));
    m_writer.setPageMargins({});
    m_painter.begin(&m_writer);
    m_painter.setRenderHint(QPainter::Antialiasing);
    beginPage();
}

PageFlow::~PageFlow() = default;

void PageFlow::beginPage() {
    const Theme theme = Theme::light();
    const QRectF footer(pageBody.left(), pageBody.bottom() + 22, pageBody.width(), 20);
    paintText(m_painter, footer.adjusted(0, 0, -60, 0), Qt::AlignLeft, m_title, theme.font(11),
              theme.muted);
    paintText(m_painter, footer, Qt::AlignRight, QString::number(++m_page), theme.font(11),
              theme.muted);
    m_used = 0;
}

void PageFlow::turnPage() {
    m_writer.newPage();
    beginPage();
}

void PageFlow::makeRoom(double height) {
    for (const auto& heading : m_headings) {
        height += headingGap + heading->size().height() + pieceGap;
    }
    if (m_used > 0 && m_used + height > pageBody.height()) {
        turnPage();
    }
    for (const auto& heading : std::exchange(m_headings, {})) {
        m_used += m_used > 0 ? headingGap : 0;
        paint(*heading, 0, heading->size().height());
    }
}

void PageFlow::paint(QTextDocument& document, double from, double height) {
    m_painter.save();
    m_painter.translate(pageBody.left(), pageBody.top() + m_used - from);
    document.drawContents(&m_painter, {-1, from, pageBody.width() + 2, height});
    m_painter.restore();
    m_used += height + pieceGap;
}

void PageFlow::addText(const QString& html, bool keepWithNext) {
    auto document = std::make_unique<QTextDocument>();
    document->documentLayout()->setPaintDevice(&m_writer);
    document->setUseDesignMetrics(true);
    document->setDocumentMargin(0);
    document->setDefaultFont(Theme::light().font(13));
    document->setDefaultStyleSheet(m_styleSheet);
    document->setHtml("<body>" + html + "</body>");
    document->setTextWidth(pageBody.width());
    if (keepWithNext) {
        m_headings.push_back(std::move(document));
        return;
    }
    makeRoom(document->size().height());
    if (m_used + document->size().height() <= pageBody.height()) {
        paint(*document, 0, document->size().height());
        return;
    }
    const double slice = std::max(pageBody.height() - m_used, pageBody.height() / 2);
    document->setPageSize({pageBody.width(), slice});
    const double end =
        document->documentLayout()->blockBoundingRect(document->lastBlock()).bottom();
    for (int page = 0; page < document->pageCount(); ++page) {
        makeRoom(slice);
        paint(*document, page * slice, std::min(slice, end + pieceGap - page * slice));
    }
}

void PageFlow::addFigure(const Figure& figure, QSizeF size) {
    makeRoom(size.height());
    m_painter.save();
    figure(m_painter,
           {QPointF(std::round(pageBody.center().x() - size.width() / 2),
                    std::round(pageBody.top() + m_used)),
            size},
           Theme::light());
    m_painter.restore();
    m_used += size.height() + pieceGap;
}

} // namespace plab

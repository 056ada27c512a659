#include "core/base/tr.h"
#include "core/explain/step_text.h"
#include "ui/document/session.h"
#include "ui/panels/panels.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QTextBlockFormat>
#include <QTextEdit>
#include <QVBoxLayout>

namespace plab {
namespace {

class StepPanel : public LazyPanel {
public:
    explicit StepPanel(Session& session) : m_playback(session.playback()) {
        m_text->setObjectName("this-step");
        m_text->setAccessibleName(Tr::tr("This step"));
        m_text->setReadOnly(true);
        m_text->setUndoRedoEnabled(false);
        m_text->setFrameShape(QFrame::NoFrame);
        m_text->document()->setDocumentMargin(2);
        m_text->setMinimumHeight(40);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(m_text);
        connect(&m_playback, &Playback::momentChanged, this, &StepPanel::invalidate);
    }

protected:
    void refresh() override {
        constexpr std::size_t mostLines = 120;
        std::vector<StepLine> lines =
            m_playback.moment() ? explainMoment(*m_playback.moment()) : std::vector<StepLine>();
        if (lines.size() > mostLines) {
            lines.resize(mostLines);
            lines.back().text = "…";
        }
        QTextCursor cursor(m_text->document());
        cursor.beginEditBlock();
        cursor.select(QTextCursor::Document);
        cursor.removeSelectedText();
        for (const StepLine& line : lines) {
            if (&line != &lines.front()) {
                cursor.insertBlock();
            }
            write(cursor, line);
        }
        cursor.endEditBlock();
    }

private:
    void write(QTextCursor& cursor, const StepLine& line) const {
        const Theme& theme = currentTheme();
        QTextBlockFormat block;
        block.setBottomMargin(3 * theme.scale);
        block.setLeftMargin(16 * theme.scale);
        block.setTextIndent(-16 * theme.scale);
        cursor.setBlockFormat(block);
        QTextCharFormat format;
        format.setForeground(
            std::array{theme.muted, theme.ink, theme.wrong, theme.good}[int(line.kind)]);
        // A long calculation breaks before its result, as on paper.
        QString text = line.text;
        const qsizetype result = text.lastIndexOf(" = ");
        if (line.kind == StepLine::Kind::Arithmetic && text.indexOf(" = ") < result &&
            fontMetrics().horizontalAdvance(text) > m_text->viewport()->width() - 8) {
            text[result] = QChar::LineSeparator;
            // A word joiner keeps the line from breaking inside a number.
            text.replace('.', ".\u2060");
        }
        cursor.insertText(text, format);
    }

    Playback& m_playback;
    QTextEdit* m_text = new QTextEdit;
};

} // namespace

QWidget* makeStepPanel(Session& session) {
    return new StepPanel(session);
}

} // namespace plab

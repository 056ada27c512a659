#include "core/base/tr.h"
#include "ui/document/session.h"
#include "ui/panels/panels.h"

#include <QPlainTextEdit>

namespace plab {
namespace {

class NotesPanel : public QPlainTextEdit {
public:
    explicit NotesPanel(Document& document) : m_document(document) {
        setObjectName("notes");
        setAccessibleName(Tr::tr("Notes"));
        setPlaceholderText(Tr::tr("Your notes are saved with the project."));
        setFrameShape(QFrame::NoFrame);
        setTabChangesFocus(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // Undo belongs to the document.
        setUndoRedoEnabled(false);
        this->document()->setDocumentMargin(2);
        showNotes();
        connect(&document, &Document::notesChanged, this, &NotesPanel::showNotes);
        connect(this, &QPlainTextEdit::textChanged, this, [this] {
            m_document.edit(
                Tr::tr("Edit notes"),
                [this](Document::Content& content) { content.notes = toPlainText(); }, m_gesture);
        });
    }

    QSize sizeHint() const override { return {200, 120}; }
    QSize minimumSizeHint() const override { return {100, 40}; }

protected:
    void focusInEvent(QFocusEvent* event) override {
        m_gesture = m_document.newGesture();
        QPlainTextEdit::focusInEvent(event);
    }

    bool event(QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool undoKey = key != nullptr &&
                             (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
        return !undoKey && QPlainTextEdit::event(event);
    }

private:
    void showNotes() {
        if (toPlainText() != m_document.notes()) {
            const QSignalBlocker blocker(this);
            setPlainText(m_document.notes());
        }
    }

    Document& m_document;
    Document::Gesture m_gesture = 0;
};

} // namespace

QWidget* makeNotesPanel(Session& session) {
    return new NotesPanel(session.document());
}

} // namespace plab

#include "ui/files/question.h"

#include "core/base/tr.h"

#include <QPushButton>

namespace plab {

void askQuestion(QWidget* parent, const QString& text, const std::vector<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Perceptron Lab"), {},
                                QMessageBox::NoButton, parent);
    box->setObjectName("question");
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QList<QAbstractButton*> buttons;
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        button->setObjectName(answer.name);
        if (buttons.isEmpty()) {
            box->setDefaultButton(button);
        }
        box->setEscapeButton(button);
        buttons << button;
    }
    QObject::connect(box, &QMessageBox::finished, parent, [=] {
        const qsizetype chosen = buttons.indexOf(box->clickedButton());
        if (const auto& run = (chosen < 0 ? answers.back() : answers[chosen]).run) {
            // Queued, so that the box has closed before the next dialog opens.
            QMetaObject::invokeMethod(parent, run, Qt::QueuedConnection);
        }
    });
    box->open();
}

} // namespace plab

#include "ui/files/reading_controls.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QRegularExpression>
#include <QVBoxLayout>

namespace plab {
namespace {

// The items are: automatic, yes, no.
int indexOfChoice(std::optional<bool> choice) {
    return !choice ? 0 : *choice ? 1 : 2;
}

std::optional<bool> choiceOf(const QComboBox& box) {
    return box.currentIndex() == 0 ? std::nullopt : std::optional(box.currentIndex() == 1);
}

void addEncodings(QComboBox& box) {
    box.addItem(Tr::tr("Unicode"), QString());
    for (const auto& [script, name] : {std::pair(Tr::tr("Simplified Chinese"), "GB18030"),
                                       {Tr::tr("Traditional Chinese"), "Big5"},
                                       {Tr::tr("Western European"), "windows-1252"},
                                       {Tr::tr("Central European"), "windows-1250"},
                                       {Tr::tr("Cyrillic"), "windows-1251"},
                                       {Tr::tr("Turkish"), "windows-1254"},
                                       {Tr::tr("Japanese"), "Shift_JIS"},
                                       {Tr::tr("Korean"), "windows-949"},
                                       {Tr::tr("Unicode"), "UTF-16LE"}}) {
        box.addItem(QString("%1 (%2)").arg(script, name), name);
    }
}

} // namespace

ReadingControls::ReadingControls(const ImportOptions& options) {
    (new QHBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    m_sheet = addChoice("sheet", Tr::tr("&Sheet"));
    m_encoding = addChoice("encoding", Tr::tr("&Encoding"));
    m_header = addChoice("header", Tr::tr("&Header"));
    m_decimal = addChoice("decimal", Tr::tr("&Decimal mark"));

    addEncodings(*m_encoding);
    if (m_encoding->findData(options.encoding) < 0 && !options.encoding.isEmpty()) {
        m_encoding->addItem(options.encoding, options.encoding);
    }
    m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(options.encoding)));
    m_header->addItems(
        {Tr::tr("Automatic"), Tr::tr("The first row has names"), Tr::tr("No header")});
    m_header->setCurrentIndex(indexOfChoice(options.header));
    m_decimal->addItems({Tr::tr("Automatic"), Tr::tr("Comma: 1.234,5"), Tr::tr("Point: 1,234.5")});
    m_decimal->setCurrentIndex(indexOfChoice(options.decimalComma));
    showSheets({}, {});
}

QComboBox* ReadingControls::addChoice(const char* objectName, const QString& label) {
    auto* cell = new QWidget;
    auto* column = new QVBoxLayout(cell);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    QComboBox* box = comboBox(objectName, spokenText(label));
    QLabel* caption = plainLabel(label, "muted");
    caption->setBuddy(box);
    column->addWidget(caption);
    column->addWidget(box);
    layout()->addWidget(cell);
    connect(box, &QComboBox::activated, this, &ReadingControls::changed);
    return box;
}

void ReadingControls::showSheets(const QStringList& sheets, const QString& current) {
    m_sheet->clear();
    m_sheet->addItems(sheets);
    m_sheet->setCurrentIndex(int(sheets.indexOf(current)));
    m_sheet->parentWidget()->setVisible(!sheets.isEmpty());
    m_encoding->parentWidget()->setVisible(sheets.isEmpty());
}

void ReadingControls::fill(ImportOptions& options) const {
    options.sheet = m_sheet->currentText();
    options.encoding = m_encoding->currentData().toString();
    options.header = choiceOf(*m_header);
    options.decimalComma = choiceOf(*m_decimal);
}

QString withoutOptionNames(QString message) {
    static const QRegularExpression hint(R"( ?[(（]--[a-z][^)）]*[)）])");
    return message.remove(hint);
}

} // namespace plab

#pragma once

#include "core/base/job_control.h"

#include <QXmlStreamReader>

#include <functional>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace plab {

/// The parts of an xlsx file that all of its sheets need.
class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };
    /// Sees each token of a part, and returns whether to go on.
    using Visitor = std::function<bool(QXmlStreamReader& xml)>;

    static Result<Workbook> open(QIODevice& device, JobControl& control);

    const std::vector<Sheet>& sheets() const { return m_sheets; }
    QStringList sheetNames() const;
    /// Null if there is none with this index.
    const std::string* sharedText(qsizetype index) const {
        return index >= 0 && index < std::ssize(m_texts) ? &m_texts[index] : nullptr;
    }
    bool isDateStyle(qsizetype index) const {
        return index >= 0 && index < std::ssize(m_dateStyles) && m_dateStyles[index];
    }

    /// Unpacks and parses a part as it goes.
    Status readPart(const QString& name, const Visitor& visit) const;

private:
    Status readSheetList();
    Status readSharedTexts(const QString& part);
    Status readStyles(const QString& part);

    QByteArray m_content;
    std::shared_ptr<zip> m_archive;
    JobControl* m_control = nullptr;
    std::vector<Sheet> m_sheets;
    std::vector<std::string> m_texts;
    std::vector<bool> m_dateStyles;
};

/// Collects the characters of a cell's value or text, leaving out formulas and phonetic guides.
struct CellCharacters {
    QString text;

    void see(const QXmlStreamReader& xml);

private:
    bool m_inText = false;
    bool m_inPhonetics = false;
};

/// Looks at the first bytes without consuming them.
bool holdsWorkbook(QIODevice& device);
Error damagedWorkbook(const QString& detail);

} // namespace plab

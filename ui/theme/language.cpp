#include "ui/theme/language.h"

#include <QApplication>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace plab {

void applyLanguage(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));
    const bool chinese =
        (code.isEmpty() ? QLocale::system().uiLanguages().value(0) : code).startsWith("zh");
    QLocale::setDefault(chinese ? QLocale(QLocale::Chinese, QLocale::China)
                                : QLocale(QLocale::English));
    if (qobject_cast<QApplication*>(application) != nullptr) {
        // Left to itself, Qt sets Chinese in the first font that has it, even a Japanese one.
        QFont font = QApplication::font();
        font.setFamilies({QFontInfo(font).family(), "Noto Sans CJK SC"});
        QApplication::setFont(font);
    }
    if (!chinese) {
        return;
    }
    for (const QString& path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN",
          QString(":/translations/zh_CN")}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("language");
        if (translator->load(path)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace plab

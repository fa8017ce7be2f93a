#include "ui/text/language.h"

#include "wordlists/dictionary.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace wordring {
namespace {

QString translationsDir()
{
    return programDataDir() + "/translations";
}

bool hasTranslation(const QString& code)
{
    return QFile::exists(translationsDir() + "/wordring_" + code + ".qm");
}

QString resolveLanguage(const QString& wanted)
{
    if (hasTranslation(wanted))
        return wanted;
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (QString code = tag.section('-', 0, 0); hasTranslation(code))
            return code;
    }
    return "en";
}

void installTranslation(const QString& file, const QString& folder)
{
    auto* translator = new QTranslator(qApp);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<InterfaceLanguage> availableLanguages()
{
    QList<InterfaceLanguage> languages;
    for (const QFileInfo& file : QDir(translationsDir()).entryInfoList({"wordring_*.qm"})) {
        QTranslator translator;
        if (translator.load(file.filePath())) {
            //: The name of the language that you are translating into, in that language.
            constexpr auto ownName = QT_TRANSLATE_NOOP("Language", "English");
            const QString name = translator.translate("Language", ownName);
            languages.append({file.baseName().section('_', 1), name.isEmpty() ? ownName : name});
        }
    }
    return languages;
}

void setLanguage(const QString& code)
{
    static QString installed;
    const QString resolved = resolveLanguage(code);
    if (std::exchange(installed, resolved) == resolved)
        return;
    // The system's own way of writing dates and numbers stays, as long as it is for the same language.
    const QLocale locale(resolved);
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system() : locale);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installTranslation("qtbase_" + resolved, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a file too, for its plural forms.
    installTranslation("wordring_" + resolved, translationsDir());
}

} // namespace wordring

#include "ui/text/language.h"

#include "wordlists/dictionary.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace wordring {
namespace {

QString& installedLanguage()
{
    static QString code;
    return code;
}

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

QString interfaceLanguage()
{
    return installedLanguage().isEmpty() ? "en" : installedLanguage();
}

QString spokenList(const QStringList& items)
{
    return QLocale(interfaceLanguage()).createSeparatedList(items);
}

void setLanguage(const QString& code, const QLocale& system)
{
    const QString resolved = resolveLanguage(code);
    if (std::exchange(installedLanguage(), resolved) == resolved)
        return;
    // The C locale means that nobody chose one. It can still have LC_TIME or LC_NUMERIC set, which Qt follows.
    const QLocale c = QLocale::c();
    const bool chosen = system.language() != QLocale::C ||
                        system.dateFormat(QLocale::ShortFormat) != c.dateFormat(QLocale::ShortFormat) ||
                        system.decimalPoint() != c.decimalPoint();
    QLocale::setDefault(chosen ? system : QLocale(resolved));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installTranslation("qtbase_" + resolved, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a file too, for its plural forms.
    installTranslation("wordring_" + resolved, translationsDir());
}

} // namespace wordring

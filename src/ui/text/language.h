#pragma once

#include <QList>
#include <QLocale>
#include <QString>

namespace wordring {

struct InterfaceLanguage {
    /// Such as "de".
    QString code;
    /// In the language itself, so that anyone can find their own.
    QString name;
};

/// Those that have a translation file installed.
QList<InterfaceLanguage> availableLanguages();

/// Switches every open window, and Qt's own dialogs. An empty code follows the system. Dates and numbers stay the
/// system's.
void setLanguage(const QString& code, const QLocale& system = QLocale::system());

/// The code of the language that the window speaks.
QString interfaceLanguage();

/// "A, B and C", in the language of the sentence that it goes into.
QString spokenList(const QStringList& items);

} // namespace wordring

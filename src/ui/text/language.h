#pragma once

#include <QList>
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

/// Switches every open window, and Qt's own dialogs. An empty code follows the system.
void setLanguage(const QString& code);

} // namespace wordring

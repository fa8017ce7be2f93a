#pragma once

#include "game/dictionaries.h"
#include "ui/theme/look.h"
#include <QDialog>
#include <QWidget>

namespace wordring {

/// Shows a dialog modally at the app's zoom, and keeps it on the screen. True if it was accepted.
bool runDialog(QDialog& dialog);

/// Files coming in and going out.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    /// Empty if the player chose none.
    static QString chooseRecord(QWidget* parent);
    /// Asks where to save a file of one kind, and suggests `name` for it. Empty if the player cancelled.
    static QString chooseNewFile(QWidget* parent, const QString& title, QString name, const QString& kind,
                                 const QString& suffix);
    /// Returns what to tell the player; empty if they cancelled.
    static QString saveRecord(const GameRecord& record, QWidget* parent);
    /// Empty if the player chose none.
    static QString chooseWordList(QWidget* parent);
    /// With no `kind`, the list is offered for every game.
    static void importWordList(Dictionaries& dictionaries, const QString& path, std::optional<GameKind> kind,
                               QWidget* parent);

private:
    static QString recordFilter();
};

} // namespace wordring

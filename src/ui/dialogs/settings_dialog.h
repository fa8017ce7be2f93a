#pragma once

#include "game/dictionaries.h"

#include <QDialog>

namespace Ui {
class SettingsDialog;
}

namespace wordring {

/// Every change applies at once. The dialog is accepted when the player asks to play the game whose tab is open.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at a game's tab, or at the general one.
    SettingsDialog(PreferenceFile& preferences, Dictionaries& dictionaries, std::optional<GameKind> game,
                   QWidget* parent);
    ~SettingsDialog() override;

    std::optional<GameKind> shownGame() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showChoices();
    void showButtons();
    void keep();

    std::unique_ptr<Ui::SettingsDialog> m_ui;
    PreferenceFile& m_preferences;
    Dictionaries& m_dictionaries;
    std::vector<Language> m_wordLanguages = installedLanguages();
    /// By position in the combo box, starting with the system's.
    QStringList m_languageCodes;
};

} // namespace wordring

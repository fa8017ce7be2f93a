#pragma once

#include "storage/game_store.h"
#include "storage/preference_file.h"

#include <QDialog>

namespace Ui {
class PlayersDialog;
}

namespace wordring {

/// The household and everyone else who has a result: to find, play as, rename and remove.
class PlayersDialog : public QDialog {
    Q_OBJECT

public:
    PlayersDialog(GameStore& store, PreferenceFile& preferences, PlayerId chosen, QWidget* parent);
    ~PlayersDialog() override;

private:
    struct Entry {
        Player player;
        /// Only a member of the household has one.
        std::optional<int> colour;
        int results = 0;
    };

    void reload();
    void fill();
    void enableActions();
    /// Null if the list is empty.
    const Entry* chosen() const;
    void playAsChosen();
    void renameChosen();
    void askToRemove();
    void askToRemoveGuests();
    void report(const QFuture<Outcome<void>>& outcome);

    GameStore& m_store;
    PreferenceFile& m_preferences;
    std::unique_ptr<Ui::PlayersDialog> m_ui;
    /// The household first, and then the others by name.
    std::vector<Entry> m_entries;
    PlayerId m_chosen;
};

} // namespace wordring

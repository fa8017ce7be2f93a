#pragma once

#include "storage/game_store.h"
#include "storage/preference_file.h"

#include <QButtonGroup>
#include <QDialog>

#include <memory>

namespace Ui {
class PlayerDialog;
}

namespace wordring {

/// Asks for a player's name and colour.
class PlayerDialog : public QDialog {
    Q_OBJECT

public:
    /// Adds a player to the household, unless the name is there already, and returns them. Empty if cancelled.
    static std::optional<Profile> add(PreferenceFile& preferences, QWidget* parent);
    /// Changes a player's name in every game, and their colour if they belong to the household. `taken` has the names
    /// that would join them with someone else, apart from the household's. `failed` is told of any problem.
    static void change(GameStore& store, PreferenceFile& preferences, const Player& player, QStringList taken,
                       QWidget* parent, const std::function<void(const QString&)>& failed);

    ~PlayerDialog() override;

private:
    enum class Purpose { Add, Change };

    /// There is no choice of colour without `colour`.
    PlayerDialog(Purpose purpose, const QString& name, std::optional<int> colour, QStringList taken, QWidget* parent);

    QString name() const;
    void check();

    std::unique_ptr<Ui::PlayerDialog> m_ui;
    Purpose m_purpose;
    QStringList m_taken;
    QButtonGroup m_colours;
};

} // namespace wordring

#pragma once

#include "storage/game_store.h"
#include "storage/preference_file.h"
#include "ui/widgets/page.h"

namespace Ui {
class WrestleHome;
}

namespace wordring {

/// The ladder on Home: the next opponent, the player's rating, and the level that should give a close game.
class WrestleHome : public Page {
    Q_OBJECT

public:
    WrestleHome(GameStore& store, PreferenceFile& preferences, QWidget* parent);
    ~WrestleHome() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void retranslate() override;
    void load();

    std::unique_ptr<Ui::WrestleHome> m_ui;
    GameStore& m_store;
    PreferenceFile& m_preferences;
    std::vector<RatedGame> m_games;
};

} // namespace wordring

#pragma once

#include "rules/player.h"
#include "storage/game_store.h"
#include "storage/preference_file.h"
#include "ui/widgets/page.h"
#include <QWidget>
#include <set>

class QButtonGroup;

namespace Ui {
class WrestleHome;
}

namespace wordring {

/// The levels as rising steps, of which one is chosen. Each is a button, for the keyboard and screen readers.
class LadderView : public QWidget {
    Q_OBJECT

public:
    explicit LadderView(QWidget* parent = nullptr);

    void showLadder(std::optional<Level> chosen, Level suggested, const std::set<Level>& beaten);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(wordring::Level level);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* m_steps;
};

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

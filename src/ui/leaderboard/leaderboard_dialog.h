#pragma once

#include "storage/game_store.h"
#include "storage/preferences.h"
#include "ui/leaderboard/result_labels.h"

#include <QDialog>

namespace Ui {
class LeaderboardDialog;
}

namespace wordring {

class ScoresPage;

/// The leaderboard, the history and each player's statistics. The store must outlive it.
class LeaderboardDialog : public QDialog {
    Q_OBJECT

public:
    explicit LeaderboardDialog(GameStore& store, QWidget* parent = nullptr);
    ~LeaderboardDialog() override;

    /// Gives these players their colours.
    void setHousehold(const std::vector<Profile>& household);

public slots:
    /// Shows that game's category with its row chosen; in the history, if the game doesn't rank.
    void showGame(const std::string& id);
    /// Writes the table on show, as it is filtered and sorted.
    void exportCsv(const QString& path);

signals:
    void reviewRequested(const std::string& id, int seat);
    /// The game has a class report.
    void reportWanted(const wordring::GameRecord& record);
    /// For renaming and removing, with the chosen row's player if there is one.
    void playersWanted(const wordring::Player& chosen);
    /// The page on show has what the store last said.
    void loaded();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectActions();
    void reload();
    void fillCurrentPage();
    void showWantedGame();
    void enableActions();

    /// Null on the statistics tab.
    ScoresPage* currentTable() const;
    std::optional<ResultRow> chosenRow() const;
    void withChosenGame(std::function<void(const std::string& id, int seat)> then);
    void askToDelete();
    void askToClear();
    void report(const QFuture<Outcome<void>>& outcome, const QString& success = {});

    GameStore& m_store;
    std::unique_ptr<Ui::LeaderboardDialog> m_ui;
    /// Null until the store has answered.
    std::shared_ptr<const ResultLabels> m_results;
    ResultLabels::Colours m_colours;
    std::optional<GameNumber> m_wantedGame;
    bool m_shownBefore = false;
};

} // namespace wordring

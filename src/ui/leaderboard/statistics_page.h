#pragma once

#include "rules/forger/forger_rules.h"
#include "rules/wrestle/wrestle_rules.h"
#include "ui/leaderboard/result_labels.h"

#include <QWidget>

namespace Ui {
class StatisticsPage;
}

namespace wordring {

class StatisticsPage : public QWidget {
    Q_OBJECT

public:
    explicit StatisticsPage(QWidget* parent = nullptr);
    ~StatisticsPage() override;

    /// Offers the players who have played at this computer, and asks for the chosen one's statistics.
    void setResults(std::shared_ptr<const ResultLabels> results);
    void showStatistics(Statistics statistics);
    Player chosenPlayer() const;

signals:
    void statisticsWanted(const wordring::Player& player);

private:
    const GameStatistics& forger() { return m_statistics.games[forgerKind]; }
    const GameStatistics& wrestle() { return m_statistics.games[wrestleKind]; }
    void showFigures();
    void showWins();
    std::vector<RatedGame> ratedGamesOf(int graph) const;
    std::vector<GameStatistics::Point> trendOf(int graph);
    void showTrend();

    std::unique_ptr<Ui::StatisticsPage> m_ui;
    std::shared_ptr<const ResultLabels> m_results;
    Statistics m_statistics;
};

} // namespace wordring

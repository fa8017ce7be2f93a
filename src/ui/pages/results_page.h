#pragma once

#include "storage/game_store.h"
#include "ui/widgets/page.h"

namespace Ui {
class ResultsPage;
}

namespace wordring {

/// Game over: the standings, how the game ranks, and "Play again?".
class ResultsPage : public Page {
    Q_OBJECT

public:
    ResultsPage(GameStore& store, QWidget* parent);
    ~ResultsPage() override;

    void setGame(GameRecord record, std::shared_ptr<const Lexicon> lexicon);
    WordListView* words() const override;

signals:
    void playAgainWanted();
    void homeWanted();
    void reviewWanted(const wordring::GameRecord& record);
    void leaderboardWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void retranslate() override;
    void showStanding();

    std::unique_ptr<Ui::ResultsPage> m_ui;
    GameStore& m_store;
    GameRecord m_record;
    std::shared_ptr<const Lexicon> m_lexicon;
    std::vector<Standing> m_standings;
    QWidget* m_picture = nullptr;
};

} // namespace wordring

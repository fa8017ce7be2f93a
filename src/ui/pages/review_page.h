#pragma once

#include "game/review_job.h"
#include "ui/widgets/page.h"

namespace Ui {
class ReviewPage;
}

namespace wordring {

/// Goes through a game one entry at a time: a move of Word Wrestle, or a round of Word Forger.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(QWidget* parent);
    ~ReviewPage() override;

    void setGame(GameRecord record, std::shared_ptr<const Lexicon> lexicon, std::shared_ptr<const WrestleAi> ai);
    const GameRecord& record() const { return m_record; }
    WordListView* words() const override;

signals:
    void backWanted();
    void retryWanted(const wordring::GameRecord& record, std::size_t entry);

protected:
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void retranslate() override;
    void findChangedVerdicts();
    void showGraph();
    void showProgress();
    void showEntries();
    void showChosenEntry();

    std::unique_ptr<Ui::ReviewPage> m_ui;
    GameRecord m_record;
    std::shared_ptr<const Lexicon> m_lexicon;
    /// Null for Word Forger, whose review needs no search.
    std::unique_ptr<ReviewJob> m_job;
    /// By entry: each word that today's dictionary would judge differently, and how.
    std::multimap<std::size_t, std::pair<std::string, Verdict>> m_changed;
};

} // namespace wordring

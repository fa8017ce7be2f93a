#pragma once

#include "game/background_job.h"
#include "ui/game_ui.h"
#include "ui/widgets/page.h"

namespace Ui {
class ReviewPage;
}

namespace wordring {

/// Goes through a game one entry at a time, such as a move or a round.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(QWidget* parent);
    ~ReviewPage() override;

    /// Opens on that seat or, without one, on that of the person at this window.
    void setGame(GameRecord record, std::optional<int> seat, std::shared_ptr<const Lexicon> lexicon);
    const GameRecord& record() const { return *m_record; }
    WordListView* words() const override;

signals:
    /// record() is another object now.
    void recordReplaced();
    void backWanted();
    void retryWanted(const wordring::GameRecord& record, std::size_t entry);

protected:
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void retranslate() override;
    void startReview();
    /// False for a game whose language is not installed.
    bool hasWords() const { return m_lexicon->size() > 0; }
    void showProgress();
    void showChosenEntry();

    std::unique_ptr<Ui::ReviewPage> m_ui;
    /// Shared with the background, since a very long game takes a while even to copy.
    std::shared_ptr<const GameRecord> m_record;
    BackgroundJob m_rejudging;
    std::unique_ptr<GameReview> m_review;
    QWidget* m_picture = nullptr;
    /// The words that today's dictionary would judge differently.
    std::vector<JudgedWord> m_changed;
    std::shared_ptr<const Lexicon> m_lexicon;
    /// Where players take turns, the review opens on the first move of the seat that was asked for.
    int m_firstEntry = 0;
};

} // namespace wordring

#pragma once

#include "game/background_job.h"
#include "ui/forger/forger_text.h"
#include "ui/game_ui.h"

namespace wordring {

/// Each round beside its target.
class ForgerReview : public GameReview {
    Q_OBJECT

public:
    ForgerReview(std::shared_ptr<const GameRecord> record, std::shared_ptr<const Lexicon> lexicon);

    QString caption() const override { return tr("ROUNDS"); }
    std::vector<WordRow> rows() const override;
    QList<LineGraph::Line> graph() const override;
    QWidget* makePicture() override;
    Detail show(std::size_t entry) override;
    void showSeat(int seat) override;

    std::size_t entriesLeft() const override;
    bool isRunning() const override { return m_running; }
    void setRunning(bool running) override;

private:
    struct Overview {
        std::vector<WordRow> rows;
        QList<LineGraph::Line> graph;
    };

    static Overview overviewOf(const GameRecord& record, int seat, const Lexicon& lexicon);
    bool isLong() const { return m_record->entryCount() > longGameEntries; }
    std::vector<WordRow> alternatives(const OwnRound& own) const;

    std::shared_ptr<const GameRecord> m_record;
    std::shared_ptr<const Lexicon> m_lexicon;
    int m_seat = 0;
    /// The picture is one of these two.
    TilePicture* m_correction = nullptr;
    WordTiles* m_words = nullptr;
    /// Only for a long game.
    Overview m_overview;
    bool m_running = false;
    BackgroundJob m_job;
};

} // namespace wordring

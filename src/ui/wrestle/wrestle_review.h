#pragma once

#include "ai/review.h"
#include "game/background_job.h"
#include "ui/game_ui.h"

namespace wordring {

class ChainView;

/// Weighs the moves one after another in the background, and explains each in plain words.
class WrestleReview : public GameReview {
    Q_OBJECT

public:
    WrestleReview(const GameRecord& record, std::shared_ptr<const WrestleAi> ai);

    QString caption() const override { return tr("MOVES · POINTS LOST"); }
    std::vector<WordRow> rows() const override;
    QList<LineGraph::Line> graph() const override;
    QWidget* makePicture() override;
    Detail show(std::size_t entry) override;

    std::size_t entriesLeft() const override { return m_end.turns().size() - m_reviews.size(); }
    bool isRunning() const override { return m_running; }
    void setRunning(bool running) override;

private:
    static QString explain(const MoveReview& review);
    static QString reason(const MoveReview& review);
    /// The move played, the best one, the best with a familiar word, and the reply that hurt.
    static std::vector<WordRow> alternatives(const MoveReview& review);

    const GameRecord& m_record;
    std::shared_ptr<const WrestleAi> m_ai;
    Wrestle m_end;
    /// Of the first moves.
    std::vector<MoveReview> m_reviews;
    bool m_running = false;
    BackgroundJob m_job;
    ChainView* m_chain = nullptr;
};

} // namespace wordring

#pragma once

#include "ai/coach.h"
#include "ai/review.h"
#include "game/background_job.h"
#include "ui/game_ui.h"

namespace wordring {

class ChainView;

/// The coach's word on each move and, one click deeper, an exact analysis. Both are worked out in the background.
class WrestleReview : public GameReview {
    Q_OBJECT

public:
    WrestleReview(GameRecord record, std::shared_ptr<const WrestleAi> ai);

    QString caption() const override { return m_exact ? tr("MOVES · POINTS LOST") : tr("MOVES"); }
    std::vector<WordRow> rows() const override;
    QList<LineGraph::Line> graph() const override;
    QWidget* makePicture() override;
    Detail show(std::size_t entry) override;

    QString otherViewName() const override { return m_exact ? tr("Back to the coach") : tr("Exact analysis"); }
    void switchView() override;

    std::size_t entriesLeft() const override
    {
        return m_end.turns().size() - (m_exact ? m_reviews.size() : m_coached.size());
    }
    bool isRunning() const override { return m_running; }
    void setRunning(bool running) override;

private:
    /// Has the job work out what `weigh` says about the first move that `done` lacks.
    template <typename Finding, typename Weigh>
    void weighNextMove(std::vector<Finding>& done, const Weigh& weigh);
    WordRow labelledRow(const ScoredMove& scored, const QString& label, Tone tone) const;
    std::vector<WordRow> alternatives(const CoachedMove& move) const;
    QString explain(const MoveReview& review) const;
    QString reason(const MoveReview& review) const;
    /// The move played, the best one, the best with a familiar word, and the reply that hurt.
    std::vector<WordRow> alternatives(const MoveReview& review) const;

    GameRecord m_record;
    std::shared_ptr<const WrestleAi> m_ai;
    Wrestle m_end;
    /// Of the first moves.
    std::vector<CoachedMove> m_coached;
    std::vector<MoveReview> m_reviews;
    bool m_exact = false;
    bool m_running = false;
    BackgroundJob m_job;
    ChainView* m_chain = nullptr;
};

} // namespace wordring

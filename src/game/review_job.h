#pragma once

#include "ai/review.h"
#include "game/background_job.h"

namespace wordring {

/// Reviews the moves of a Word Wrestle game one after another, in the background.
class ReviewJob : public QObject {
    Q_OBJECT

public:
    /// Nothing runs until resume().
    ReviewJob(const GameRecord& record, std::shared_ptr<const WrestleAi> ai, QObject* parent = nullptr);

    /// Of the first moves, as far as the job has got.
    const std::vector<MoveReview>& reviews() const { return m_reviews; }
    bool isRunning() const { return m_running; }
    bool isComplete() const { return m_reviews.size() == m_moves.size(); }

public slots:
    void resume();
    /// Keeps what has been reviewed.
    void cancel();

signals:
    void progressed();

private:
    std::shared_ptr<const WrestleAi> m_ai;
    std::vector<RecordedMove> m_moves;
    /// Before the next move to review.
    Wrestle m_position;
    std::vector<MoveReview> m_reviews;
    bool m_running = false;
    BackgroundJob m_job;
};

} // namespace wordring

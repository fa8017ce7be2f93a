#include "game/review_job.h"

namespace wordring {

ReviewJob::ReviewJob(const GameRecord& record, std::shared_ptr<const WrestleAi> ai, QObject* parent)
    : QObject(parent), m_ai(std::move(ai)), m_moves(record.wrestle().moves), m_position(record.position(0))
{
}

void ReviewJob::resume()
{
    constexpr std::chrono::milliseconds timeForMove{700};
    m_running = !isComplete();
    if (m_running) {
        const WrestleMove move = m_moves[m_reviews.size()].move;
        m_job.start([ai = m_ai, position = m_position, move,
                     timeForMove](std::stop_token stop) { return reviewMove(*ai, position, move, timeForMove, stop); },
                    [this, move](const MoveReview& review) {
                        m_reviews.push_back(review);
                        m_position.play(move);
                        resume();
                    });
    }
    emit progressed();
}

void ReviewJob::cancel()
{
    m_job.cancel();
    m_running = false;
    emit progressed();
}

} // namespace wordring

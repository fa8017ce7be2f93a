#include "game/move_reveal.h"

namespace wordring {
namespace {

constexpr std::chrono::milliseconds pauseBeforeMove{500};
constexpr std::chrono::milliseconds pauseAfterCard{900};
constexpr std::chrono::milliseconds pauseAfterLetter{70};
constexpr std::chrono::milliseconds pauseAfterWord{800};

} // namespace

MoveReveal::MoveReveal(QObject* parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &MoveReveal::step);
}

void MoveReveal::start(const WrestleMove& move)
{
    m_move = move;
    m_shown = {};
    wait(pauseBeforeMove);
    if (m_pace == AiPace::Instant)
        skip();
}

void MoveReveal::skip()
{
    if (!isActive())
        return;
    cancel();
    emit finished();
}

void MoveReveal::cancel()
{
    m_timer.stop();
    m_shown = {};
}

void MoveReveal::step()
{
    if (m_shown == m_move) {
        cancel();
        emit finished();
        return;
    }
    if (m_shown.cards != m_move.cards) {
        m_shown.cards.push_back(m_move.cards[m_shown.cards.size()]);
        wait(pauseAfterCard);
    } else {
        m_shown.word.push_back(m_move.word[m_shown.word.size()]);
        wait(m_shown == m_move ? pauseAfterWord : pauseAfterLetter);
    }
    emit advanced();
}

void MoveReveal::wait(std::chrono::milliseconds atNormalPace)
{
    const int percent = m_pace == AiPace::Slow ? 200 : m_pace == AiPace::Normal ? 100 : 40;
    m_timer.start(atNormalPace * percent / 100);
}

} // namespace wordring

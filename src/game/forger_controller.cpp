#include "game/forger_controller.h"

#include "ai/hint.h"
#include "game/new_game.h"
#include "rules/rack_solver.h"

namespace wordring {

ForgerController::ForgerController(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon, GameStore* store,
                                   QObject* parent)
    : GameController(std::move(game), std::move(lexicon), store, parent)
{
}

void ForgerController::begin()
{
    // A record from a file may stop between two rounds, and need not say what a round could score.
    std::vector<ForgerRound>& played = editRecord().forger().played;
    if (played.empty() || (lastRoundIsFull() && !record().isOver())) {
        dealNextRound(editRecord(), *lexicon());
        commit(played.size() - 1, [] {});
    }
    if (played.back().best == 0)
        played.back().best = bestScore(played.back().rack, settings().submissions, *lexicon());
    m_state = {static_cast<int>(played.size()), played.back(), record().scores().front()};
    emit roundStarted();
    emit changed();
}

void ForgerController::submit(const QString& typed)
{
    const std::string word = normalized(typed.trimmed().left(maxWordLength).toStdString());
    if (word.empty() || !acceptsWords())
        return;
    ForgerRound& round = editRecord().forger().played.back();
    const Submission submission{word, round.judge(word, *lexicon())};
    round.submissions.push_back(submission);
    if (submission.verdict == Verdict::Ok)
        clearHint();
    saveRound(lastRoundIsFull(), submission);
}

void ForgerController::endRound()
{
    if (acceptsWords())
        saveRound(true, std::nullopt);
}

void ForgerController::nextRound()
{
    if (!m_state.roundOver || record().isOver())
        return;
    m_betweenRounds = false;
    m_state = {m_state.roundNumber + 1, record().forger().played.back(), m_state.total};
    emit roundStarted();
    emit changed();
}

void ForgerController::findHint()
{
    const auto word = forgerHint(record().forger().played.back(), *lexicon());
    offerHint(word ? std::optional(Hint{.word = *word}) : std::nullopt);
}

void ForgerController::halt()
{
    // A rack that was dealt but never shown is no part of the game.
    if (m_betweenRounds)
        editRecord().forger().played.pop_back();
}

bool ForgerController::lastRoundIsFull() const
{
    return std::ssize(record().forger().played.back().submissions) >= settings().submissions;
}

void ForgerController::saveRound(bool roundOver, const std::optional<Submission>& submission)
{
    const std::size_t index = record().entryCount() - 1;
    const bool gameOver = roundOver && m_state.roundNumber == settings().rounds;
    if (roundOver) {
        m_betweenRounds = true;
        clearHint();
        // The next rack goes into the same commit, so that a resumed game never lands between rounds.
        if (gameOver)
            markFinished(editRecord());
        else
            dealNextRound(editRecord(), *lexicon());
    }
    commit(index, [this, submission, roundOver, gameOver] {
        if (submission) {
            m_state.round.submissions.push_back(*submission);
            m_state.total = addToTotal(m_state.total, *submission);
        }
        m_state.roundOver = roundOver;
        emit changed();
        if (submission)
            emit judged(*submission);
        if (gameOver)
            emit ended();
        else if (roundOver)
            emit roundEnded();
    });
}

} // namespace wordring

#pragma once

#include "game/game_controller.h"

namespace wordring {

/// What the Word Forger board shows: only what has been saved.
struct ForgerState {
    /// Counted from 1.
    int roundNumber = 1;
    ForgerRound round;
    int total = 0;
    /// The round is over and its summary is on show.
    bool roundOver = false;
};

class ForgerController : public GameController {
    Q_OBJECT

public:
    ForgerController(ClaimedGame game, std::shared_ptr<const Lexicon> lexicon, GameStore* store,
                     QObject* parent = nullptr);

    const ForgerState& state() const { return m_state; }
    const ForgerSettings& settings() const { return record().forger().settings; }
    /// False from a round's last submission until the next rack is on show.
    bool acceptsWords() const { return !m_betweenRounds && !record().isOver(); }
    bool canHint() const override { return acceptsWords(); }

public slots:
    void begin() override;
    void submit(const QString& typed);
    void endRound();
    /// Leaves the summary of a round for the rack that has been dealt.
    void nextRound();

signals:
    void roundStarted();
    void judged(const wordring::Submission& submission);
    /// The last round ends with ended() instead.
    void roundEnded();

private:
    void findHint() override;
    void halt() override;
    bool lastRoundIsFull() const;
    void saveRound(bool roundOver, const std::optional<Submission>& submission);

    ForgerState m_state;
    bool m_betweenRounds = false;
};

} // namespace wordring

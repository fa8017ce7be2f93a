#pragma once

#include "game/live_game.h"
#include "game/participant.h"
#include "wordlists/glossary.h"

namespace wordring {

/// A race's clock waits this long after each round, while everyone reads the others' words.
constexpr std::chrono::seconds raceBreather{8};
/// Time enough for a phone to wake or reload, once everyone else has finished the round.
constexpr std::chrono::seconds racePatience{8};

/// The referee of any game. It asks the participants for moves, has the rules judge them, and keeps the time. It needs
/// no window, and waits for none.
class GameController : public LiveGame {
    Q_OBJECT

public:
    /// If `dictionary` is not the one that the record names, a move that it judges makes the game unranked.
    GameController(ClaimedGame game, const Dictionary& dictionary, Opponent opponent, GameStore* store);
    /// Saves what is left on the clock.
    ~GameController() override;

    bool isShared() const override { return m_shared; }
    bool isPaused() const override { return m_paused; }
    bool canTakeBack() const override;
    std::optional<Clue> clueFor(int seat) const override;
    std::vector<int> awaitedSeats() const override;
    const Dictionary& dictionary() const { return m_dictionary; }

    void begin() override;
    bool submit(int seat, const Move& move) override;
    void takeBack() override;
    void setPaused(bool paused) override;
    void holdClock(bool held) override;

    /// Before begin(): has someone at another machine play that seat.
    void seatGuest(int seat, std::unique_ptr<Participant> guest);
    /// Whether this is a race with a seat and a round to spare.
    bool admitsLatecomer() const;
    /// Adds a seat, whose number is participantCount(), from the next round on.
    void seatLatecomer(const std::string& name, std::unique_ptr<Participant> guest);
    int participantCount() const { return static_cast<int>(m_participants.size()); }
    Participant& participant(int seat) const { return *m_participants[seat]; }
    /// An AI plays that person's remaining turns, and the game no longer ranks. False if it is too late for that.
    bool handToAi(int seat, Level level);

private:
    friend class Participant;

    std::unique_ptr<Participant> participantFor(int seat);
    bool awaits(int seat) const;
    std::vector<int> awaitedPeople() const;
    bool receive(int seat, int turn, const Move& move);
    void play(int seat, const Move& move, Verdict verdict);
    /// Commits, tells the participants, and asks for the next moves.
    void publish(std::size_t firstChanged, const std::optional<PlayedMove>& move, bool afresh);
    void askForMoves();
    void cancelMoves();
    void stopClock();
    void updateClockHold();
    void passForAll();
    /// In a race, nobody waits long for a seat that is away.
    void watchAbsence();

    Dictionary m_dictionary;
    mutable Glossary m_glossary;
    Opponent m_opponent;
    bool m_wordsMissing;
    bool m_shared = false;
    bool m_paused = false;
    bool m_heldByWindow = false;
    std::vector<std::unique_ptr<Participant>> m_participants;
    Timer m_breather;
    Timer m_absence;
    /// The seats that have been waited for in vain, and have not come back since.
    std::set<int> m_givenUp;
};

} // namespace wordring

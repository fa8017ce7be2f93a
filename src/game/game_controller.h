#pragma once

#include "game/live_game.h"
#include "game/participant.h"
#include "wordlists/glossary.h"

namespace wordring {

/// How long a table usually shows everyone's words after a round of a race.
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
    bool isPaused() const override { return m_paused && !latest().isOver(); }
    bool isRevealing() const override { return m_shared && isBetweenRounds(record()); }
    bool canTakeBack() const override;
    std::optional<Clue> clueFor(int seat) const override;
    std::vector<int> awaitedSeats() const override;
    std::vector<int> triesUsed() const override;
    bool isHeldByWindow() const { return m_heldByWindow; }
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
    void renameSeat(int seat, const std::string& name);

    // For the host of a table.

    /// How long the reveal after each round of a race lasts. With 0 there is none, and with no time it lasts until
    /// goOn().
    void setRevealTime(std::optional<std::chrono::milliseconds> time) { m_revealTime = time; }
    /// Like setPaused(), which a shared game ignores so that no dialog pauses a whole table.
    void pauseTable(bool paused);
    /// Passes for every seat that has yet to move in the latest entry.
    void passForAll();
    /// Ends a pause, and deals the next round if one is being revealed.
    void goOn();

private:
    friend class Participant;

    static bool isBetweenRounds(const GameRecord& record);
    std::unique_ptr<Participant> participantFor(int seat);
    bool awaits(int seat) const;
    std::vector<int> awaitedPeople() const;
    bool receive(int seat, int turn, const Move& move);
    void play(int seat, const Move& move, Verdict verdict);
    /// Has the rules deal, but closes the round instead if a reveal comes first. Returns whether it did either.
    bool dealOrReveal();
    void dealAndPublish();
    /// Commits, tells the participants, and asks for the next moves.
    void publish(std::size_t firstChanged, const std::optional<PlayedMove>& move, bool afresh);
    void askForMoves();
    void cancelMoves();
    void stopClock();
    void updateClockHold();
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
    std::optional<std::chrono::milliseconds> m_revealTime = std::chrono::milliseconds(0);
    Timer m_absence;
    /// The seats that have been waited for in vain, and have not come back since.
    std::set<int> m_givenUp;
};

} // namespace wordring

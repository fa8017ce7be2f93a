#pragma once

#include "ai/everyday_moves.h"
#include "rules/record.h"

// Word Wrestle's coach. It marks a move by all that the dictionary allows, and teaches with words that the player
// knows. It needs no tables and no clock, so a move always gets the same mark.

namespace wordring {

enum class Mark { Great, Good, Fine, Missed, LeftOpen, SpentCard };

constexpr const char* keyOf(Mark value)
{
    switch (value) {
    case Mark::Great:
        return "great";
    case Mark::Good:
        return "good";
    case Mark::Fine:
        return "fine";
    case Mark::Missed:
        return "missed";
    case Mark::LeftOpen:
        return "left-open";
    case Mark::SpentCard:
        return "spent-card";
    }
    return "";
}

/// What CoachedMove::shown does better than the move played.
enum class Lesson {
    None,
    LongerOverlap,
    /// It starts with the whole of the word before.
    BuildOnWord,
    /// It lies wholly inside the chain's end.
    WordInChain,
    UseCard,
    /// It scores as much with fewer cards.
    SaveCard,
    /// It leaves less than CoachedMove::reply.
    SaferEnding,
};

/// How a move's points compare with those of every everyday word, however unlikely to come to mind.
enum class Standing { Below, TopWithoutCards, Top, AboveEveryday };

/// What a move let the next player score.
struct Reply {
    enum class Kind { Played, Everyday, HardToFind };

    /// The word is empty if it isn't fit to be shown.
    Move move;
    int points = 0;
    Kind kind = Kind::Everyday;
};

struct CoachedMove {
    ScoredMove played;
    Mark mark = Mark::Fine;
    /// How many points the move gave up against the best one, looking two turns further.
    int loss = 0;
    /// An everyday move. Without a lesson it is the move played, unless that is a pass or its word isn't presentable.
    /// Empty only if no inoffensive word is left.
    std::optional<ScoredMove> shown;
    /// How many more points `shown` scores at once. Never negative.
    int missed = 0;
    /// The most that any reply to `shown` could score.
    int shownLeaves = 0;
    Lesson lesson = Lesson::None;
    Standing standing = Standing::Below;
    /// How much the lesson would have helped, for comparing one with another.
    int help = 0;
    /// Empty if the move left nothing worth a warning.
    std::optional<Reply> reply;
    /// Set where the mark is Missed for a move that was hard to find. Its word is empty if it isn't fit to be shown.
    std::optional<ScoredMove> hardToFind;
    /// Whether the move played starts with the whole of the word before.
    bool builtOnWord = false;
    /// Whether its cards brought clearly more than any everyday word without them.
    bool cardsPaid = false;

    bool isPraised() const { return mark == Mark::Great || mark == Mark::Good; }
    /// Whether the next player really took what the move is faulted for.
    bool wasPunished() const { return mark == Mark::LeftOpen && reply && reply->kind == Reply::Kind::Played; }
};

/// `played` is a move of good form in `before`, though today's dictionary may lack its word. `answer` is the next
/// player's move, if there has been one.
CoachedMove coachMove(const Lexicon& lexicon, const Wrestle& before, const Move& played,
                      const std::optional<Move>& answer = std::nullopt);
/// Coaches the move with that index, with the answer that it got.
CoachedMove coachMove(const Lexicon& lexicon, const GameRecord& record, std::size_t entry);

/// What the points missed would have meant in a finished game that the seat didn't win alone.
enum class Stake {
    None,
    /// They are more than it lost by, but the game would have gone on differently.
    CoversGap,
    /// It was the game's last move, and they would have won.
    Wins,
};

struct Moment {
    enum class Kind {
        TurningPoint,
        /// It speaks of the whole game, and has no move.
        NoTurningPoint,
        /// No other move of the seat scored more. It need not deserve praise.
        TopScore,
        Praise,
        Lesson,
    };

    Kind kind = Kind::Lesson;
    /// The move's index in the record.
    std::size_t entry = 0;
    CoachedMove move;
    /// How many points the seat ended behind the winner.
    int gap = 0;
    Stake stake = Stake::None;
    /// Whether the seat still held the cards of the move shown when the game finished.
    bool cardsLeftOver = false;

    bool teaches() const { return kind == Kind::TurningPoint || kind == Kind::Lesson; }
    bool isAbout(std::size_t index) const { return kind != Kind::NoTurningPoint && entry == index; }
};

/// At most three. A lost game begins with its turning point, or says that it had none. Then come the seat's best move,
/// the lessons that would have helped most, and further praise. A seat that never moved gets nothing.
std::vector<Moment> coachMoments(const GameRecord& record, int seat, const Lexicon& lexicon);

/// Whether the seat won alone, and got most of its points from words that Fresh words would have refused.
bool wonByTricks(const GameRecord& record, int seat, const Lexicon& lexicon);

} // namespace wordring

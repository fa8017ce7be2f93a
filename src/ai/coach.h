#pragma once

#include "ai/everyday_moves.h"
#include "rules/record.h"

// Word Wrestle's coach, which measures a move against words that the player knows. It needs no tables and no clock.

namespace wordring {

/// What a move deserves to be called. A good one may still have a lesson.
enum class Praise { None, Good, Great };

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
    /// It doesn't leave CoachedMove::reply.
    EasyEnding,
};

/// How a move's points compare with those of every everyday word, however unlikely to come to mind.
enum class Standing { Below, TopWithoutCards, Top, AboveEveryday };

struct CoachedMove {
    ScoredMove played;
    /// An everyday move. Without a lesson it is the move played, unless that is a pass or its word isn't presentable.
    /// Empty only if no inoffensive word is left.
    std::optional<ScoredMove> shown;
    /// How many more points `shown` scores at once. Never negative.
    int missed = 0;
    Praise praise = Praise::None;
    Lesson lesson = Lesson::None;
    Standing standing = Standing::Below;
    /// How much the lesson would have helped, for comparing one with another.
    int help = 0;
    /// What the move played left to the next player.
    std::optional<EasyReply> reply;
    /// Whether the move played starts with the whole of the word before.
    bool builtOnWord = false;
    /// Whether its cards brought clearly more than any everyday word without them.
    bool cardsPaid = false;
};

/// `played` is a move of good form in `before`, though today's dictionary may lack its word.
CoachedMove coachMove(const Lexicon& lexicon, const Wrestle& before, const Move& played);

/// What the points missed would have meant in a finished game that the seat didn't win alone.
enum class Stake {
    None,
    /// They are more than it lost by, but the game would have gone on differently.
    CoversGap,
    /// It was the game's last move, and they would have won.
    Wins,
};

struct Moment {
    /// The move's index in the record.
    std::size_t entry = 0;
    bool isPraise = false;
    CoachedMove move;
    /// Set for the first praise only.
    bool isBest = false;
    Stake stake = Stake::None;
    /// Whether an earlier moment has the same lesson.
    bool repeatsLesson = false;
    /// Whether the seat still held the cards of the move shown when the game finished.
    bool cardsLeftOver = false;
};

/// At most three: the seat's best move, then the lessons that would have helped most, then further praise. A seat
/// that played no word gets no praise, and one that never moved gets nothing.
std::vector<Moment> coachMoments(const GameRecord& record, int seat, const Lexicon& lexicon);

} // namespace wordring

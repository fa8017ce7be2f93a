#pragma once

#include "base/random.h"
#include "base/timestamp.h"
#include "rules/games.h"
#include "rules/limits.h"
#include "rules/player.h"

#include <set>

namespace wordring {

enum class Ending { None, Finished, Quit };

constexpr const char* keyOf(Ending value)
{
    switch (value) {
    case Ending::None:
        return "none";
    case Ending::Finished:
        return "finished";
    case Ending::Quit:
        return "quit";
    }
    return "";
}

/// Why a game stays off the leaderboard, other than being quit. Add to the end, since the database holds the numbers.
enum class UnrankedReason {
    Hint,
    TakeBack,
    /// Opened from a file.
    Imported,
    /// A later try at a daily challenge or a game code, or "try again from here".
    Retry,
    /// An AI took over a human's seat.
    HandedOver,
    /// The game's own words were missing, and the built-in dictionary judged a move.
    WordsMissing,
    /// In the latecomer's own copy of a race.
    JoinedLate,
};

constexpr const char* keyOf(UnrankedReason value)
{
    switch (value) {
    case UnrankedReason::Hint:
        return "hint";
    case UnrankedReason::TakeBack:
        return "take-back";
    case UnrankedReason::Imported:
        return "imported";
    case UnrankedReason::Retry:
        return "retry";
    case UnrankedReason::HandedOver:
        return "handed-over";
    case UnrankedReason::WordsMissing:
        return "words-missing";
    case UnrankedReason::JoinedLate:
        return "joined-late";
    }
    return "";
}

/// What a game does with a player's own list.
enum class ListUse {
    /// Only its words count.
    AsDictionary,
    /// The language's words count too, and the list's are dealt.
    Practice,
    /// As for practice, but in Word Forger only the round's own word counts.
    Spelling,
};

constexpr const char* keyOf(ListUse value)
{
    switch (value) {
    case ListUse::AsDictionary:
        return "dictionary";
    case ListUse::Practice:
        return "practice";
    case ListUse::Spelling:
        return "spelling";
    }
    return "";
}

/// The option by which both programs take a list for that use.
constexpr const char* optionOf(ListUse use)
{
    return use == ListUse::Spelling ? "spell" : use == ListUse::Practice ? "practice" : "words";
}

struct DictionaryRef {
    /// In hexadecimal: the edition of a built-in dictionary, or the words of a list. Empty where a record names none.
    std::string id;
    /// The name of a player's own list; empty for the built-in dictionary.
    std::string listName;
    std::string language = Language::english().code;
    ListUse use = ListUse::AsDictionary;
    /// Tells a player's list from others with the same words, and outlives its edits. Empty where a record names none.
    std::string listId;

    /// Whether the list is there to be learnt, which includes spelling.
    bool isPractice() const { return use != ListUse::AsDictionary; }
    bool isSpelling() const { return use == ListUse::Spelling; }
    bool isBuiltIn() const { return listName.empty(); }
    /// The built-in English dictionary, which goes without saying.
    bool isUsual() const { return isBuiltIn() && language == Language::english().code; }
    /// Whether a real word is refused unless it is on the player's list.
    bool isOnlyList() const { return !isBuiltIn() && !isPractice(); }
    bool operator==(const DictionaryRef&) const = default;
};

/// How a game stood at one moment.
struct Scoreline {
    int entries = 0;
    /// By seat.
    std::vector<int> scores;

    bool operator==(const Scoreline&) const = default;
};

/// A game is its record: saving, resuming, take-back, review, export and network play all pass this value.
/// A set-up is a record in which nothing has been dealt yet.
struct GameRecord {
    /// A UUID; empty where a file gave none.
    std::string id;
    /// Empty where a file gave none, and for a guest until the game is over.
    std::optional<Seed> seed;
    /// In seat order.
    std::vector<Player> players;
    Play play;
    DictionaryRef dictionary;
    /// None also where the moves alone finish the game: ask isOver().
    Ending ending = Ending::None;
    std::set<UnrankedReason> unranked;
    /// The date of a daily challenge, as YYYY-MM-DD; otherwise empty.
    std::string daily;
    std::optional<Timestamp> startedAt;
    std::optional<Timestamp> endedAt;
    /// What was left on the clock when the game was paused or closed.
    std::optional<std::chrono::milliseconds> clockLeft;
    /// In practice: the words of the list that are dealt first, at most maxPlannedWords. The seed orders the rest.
    std::vector<WordId> plan;
    /// How the game stood when a hint or a take-back first kept it from ranking.
    std::optional<Scoreline> firstHelp;

    GameKind kind() const { return kindOf(play); }
    const GameRules& rules() const { return rulesOf(kind()); }
    const Language& language() const { return Language::of(dictionary.language); }
    /// Whether several seats play at once, unseen by each other.
    bool isRace() const;
    /// For the games' own files.
    template <typename GamePlay>
    GamePlay& as()
    {
        return std::get<GamePlay>(play);
    }
    template <typename GamePlay>
    const GamePlay& as() const
    {
        return std::get<GamePlay>(play);
    }

    int seats() const { return static_cast<int>(players.size()); }
    /// An entry is the unit in which a game is saved and reviewed, such as a move or a round.
    std::size_t entryCount() const;
    bool isOver() const;
    bool isRanked() const { return isOver() && ending != Ending::Quit && unranked.empty(); }
    /// By seat, from the stored verdicts, which every move must have.
    std::vector<int> scores() const;
    Scoreline scoreline() const { return {static_cast<int>(entryCount()), scores()}; }
    /// Marks the game as unranked for a hint or a take-back that is about to be given.
    void noteHelp(UnrankedReason reason);
    /// Whether the game is waiting for a move from that seat.
    bool awaits(int seat) const;
    /// The move as the rules read it, and with `ae` read as `ä`, and the like, if only that reading gives a word.
    Move meantBy(int seat, const Move& given, const Lexicon& lexicon) const;
    /// What that seat may know of the game: until it is over, neither the seed nor what the rules hide.
    GameRecord seenBy(int seat) const;

    /// A copy without the entries before `first`. It costs only what it copies.
    GameRecord from(std::size_t first) const;
    /// A copy without any entry.
    GameRecord header() const { return from(entryCount()); }
    /// Becomes `tail`, a record of the same kind, but with its own first `count` entries in front of the tail's.
    void splice(std::size_t count, GameRecord tail);

    bool operator==(const GameRecord&) const = default;
};

} // namespace wordring

#pragma once

#include "base/random.h"
#include "base/timestamp.h"
#include "rules/setup.h"
#include "rules/wrestle.h"

#include <chrono>
#include <variant>

namespace wordring {

enum class Ending { None, Finished, Quit };

/// Why a game stays off the leaderboard, other than being quit.
enum class UnrankedReason {
    Hint,
    TakeBack,
    /// Opened from a file.
    Imported,
    /// A later try at a daily challenge or a game code, or "try again from here".
    Retry,
    /// An AI took over a human's seat.
    HandedOver,
};

struct DictionaryRef {
    /// The lexicon's fingerprint in hexadecimal; empty where a record names no dictionary.
    std::string id;
    /// The file name of a player's own list; empty for the built-in dictionary.
    std::string listName;

    bool isBuiltIn() const { return listName.empty(); }
    bool operator==(const DictionaryRef&) const = default;
};

struct ForgerPlay {
    ForgerSettings settings;
    std::vector<ForgerRound> played;

    bool operator==(const ForgerPlay&) const = default;
};

struct RecordedMove {
    WrestleMove move;
    /// Whether a dictionary has accepted it. False only in a record whose file gave no verdict.
    bool accepted = true;

    bool operator==(const RecordedMove&) const = default;
};

struct WrestlePlay {
    WrestleSettings settings;
    std::vector<RecordedMove> moves;
    /// What was left of the current turn's clock when the game was paused or closed.
    std::optional<std::chrono::milliseconds> clockLeft;

    bool operator==(const WrestlePlay&) const = default;
};

/// A game is its record: saving, resuming, take-back, review, export and network play all pass this value.
struct GameRecord {
    /// A UUID; empty where a file gave none.
    std::string id;
    Seed seed{};
    /// In seat order.
    std::vector<Player> players;
    std::variant<ForgerPlay, WrestlePlay> play;
    DictionaryRef dictionary;
    /// None also where the moves alone finish the game: ask isOver().
    Ending ending = Ending::None;
    std::set<UnrankedReason> unranked;
    /// The date of a daily challenge, as YYYY-MM-DD; otherwise empty.
    std::string daily;
    std::optional<Timestamp> startedAt;
    std::optional<Timestamp> endedAt;

    GameKind kind() const { return static_cast<GameKind>(play.index()); }
    ForgerPlay& forger() { return std::get<ForgerPlay>(play); }
    const ForgerPlay& forger() const { return std::get<ForgerPlay>(play); }
    WrestlePlay& wrestle() { return std::get<WrestlePlay>(play); }
    const WrestlePlay& wrestle() const { return std::get<WrestlePlay>(play); }

    /// Forger's rounds dealt, or Wrestle's moves: the unit in which a game is saved.
    std::size_t entryCount() const;
    bool isOver() const;
    bool isRanked() const { return isOver() && ending != Ending::Quit && unranked.empty(); }

    /// By seat, from the stored verdicts. The record must be one that was played or that judgeRecord() returned.
    std::vector<int> scores() const;
    /// The Wrestle position after the first `moveCount` moves, or all of them, on the same condition.
    Wrestle position(std::size_t moveCount = std::string::npos) const;

    bool operator==(const GameRecord&) const = default;
};

} // namespace wordring

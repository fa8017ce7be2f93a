#pragma once

#include "game/live_game.h"
#include "game/participant.h"
#include "rules/game_rules.h"
#include "system/problem.h"
#include <QJsonObject>

// The messages of docs/dev/protocol.md.

namespace wordring::net {

constexpr int protocolVersion = 1;
constexpr int maxMessageBytes = 256 * 1024;
constexpr int maxCodeLength = 40;
constexpr int maxTokenLength = 64;
/// A race's rounds times its submissions per round may not exceed maxRaceWords. With that and the limit on a word's
/// length, a race of 32 players always fits in one message.
constexpr int maxRaceWords = 60;
constexpr int maxRaceWordLength = 13;

enum class Presence { Open, Here, Away, Left };

constexpr const char* keyOf(Presence value)
{
    switch (value) {
    case Presence::Open:
        return "open";
    case Presence::Here:
        return "here";
    case Presence::Away:
        return "away";
    case Presence::Left:
        return "left";
    }
    return "";
}

/// Why the host closes a connection.
enum class ByeReason {
    WrongCode,
    TooManyTries,
    TableFull,
    Version,
    UnknownSeat,
    HandedOver,
    Replaced,
    Removed,
    Closed,
    Suspended,
    BadMessage,
    Flood,
    Silent,
};

constexpr const char* keyOf(ByeReason value)
{
    switch (value) {
    case ByeReason::WrongCode:
        return "wrong-code";
    case ByeReason::TooManyTries:
        return "too-many-tries";
    case ByeReason::TableFull:
        return "table-full";
    case ByeReason::Version:
        return "version";
    case ByeReason::UnknownSeat:
        return "unknown-seat";
    case ByeReason::HandedOver:
        return "handed-over";
    case ByeReason::Replaced:
        return "replaced";
    case ByeReason::Removed:
        return "removed";
    case ByeReason::Closed:
        return "closed";
    case ByeReason::Suspended:
        return "suspended";
    case ByeReason::BadMessage:
        return "bad-message";
    case ByeReason::Flood:
        return "flood";
    case ByeReason::Silent:
        return "silent";
    }
    return "";
}

// From a guest.

struct Hello {
    int protocol = protocolVersion;
    QString code;
    std::string name;
    /// The token of a seat to return to. It is empty to ask for a new seat.
    QString token;
    /// The kinds of game that the guest can play.
    std::vector<GameKind> games = valuesOf<GameKind>();
};

struct Proposal {
    /// The turn that the move is for, as GameRules::turn() numbers it.
    int turn = 0;
    Move move;
};

struct RematchWish {};
struct Leave {};
/// A browser sends this to check the connection, because its scripts can't see WebSocket pings.
struct Ping {};

struct Lookup {
    Word word;
};

using GuestMessage = std::variant<Hello, Proposal, RematchWish, Leave, Ping, Lookup>;

// From the host.

struct Welcome {
    int protocol = protocolVersion;
    QString token;
};

struct SeatView {
    /// The player's name is empty while the seat is open.
    Player player;
    Presence presence = Presence::Here;
    bool wantsRematch = false;
};

struct TableView {
    std::vector<SeatView> seats;
    /// The seat of the guest who receives this view. It is empty in the host's own view.
    std::optional<int> you;
    Play settings;
    /// This is empty if the table uses the built-in dictionary.
    std::string listName;
    std::string language = Language::english().code;
};

struct GameState {
    /// The game's record, without anything that is hidden from the seat `you`.
    GameRecord record;
    int you = 0;
    /// The offensive words in a race, for a guest that has no dictionary.
    std::vector<Word> masked;
};

struct TurnState {
    int turn = 0;
    /// The fields that PlayJson::turn() gives for this turn.
    QJsonObject details;
    std::optional<Clue> clue;

    static TurnState of(const GameRecord& view, int seat);
};

using Moved = PlayedMove;

struct Refused {
    Proposal proposal;
    /// This is empty if the move was not judged, because that turn is not the sender's to play now.
    std::optional<Judgement> judgement;
};

struct ClockState {
    int turn = 0;
    std::chrono::milliseconds left{};
    bool running = false;
};

/// The seats that have yet to finish a race's round.
struct Waiting {
    std::vector<int> seats;
};

struct Meaning {
    Word word;
    Word headword;
    std::vector<std::string> senses;
};

struct Pong {};

struct Bye {
    ByeReason reason = ByeReason::Closed;
    /// An explanation for the author of a bot. The app doesn't show it to players.
    QString detail;
};

using HostMessage =
    std::variant<Welcome, TableView, GameState, TurnState, Moved, Refused, ClockState, Bye, Waiting, Meaning, Pong>;

/// Each message's "type", in the order of its variant.
inline constexpr std::array guestMessageTypes{"hello", "move", "rematch", "leave", "ping", "define"};
inline constexpr std::array hostMessageTypes{"welcome", "table", "game",    "turn",    "moved", "refused",
                                             "clock",   "bye",   "waiting", "meaning", "pong"};
constexpr const char* notYourTurnKey = "not-your-turn";

QString encode(const GuestMessage& message);
/// If a lexicon is given, the message also gets the spellings of its words, for a guest that has no dictionary.
QString encode(const HostMessage& message, const Lexicon* lexicon = nullptr);

/// Both readers check types and limits. If a greeting has another protocol version, they read only that number.
Outcome<GuestMessage> readGuestMessage(const QString& text);
/// This also checks that a game's moves are well formed, and that the receiving guest's seat holds a human.
Outcome<HostMessage> readHostMessage(const QString& text);

/// The valid words, and the dealt ones, that a record shows.
std::set<Word> wordsIn(const GameRecord& view);

/// Reduces a name to one line of at most `maxLength` code points, without control characters.
std::string tidyName(const QString& name, int maxLength = maxNameLength);

// What a guest is told when it can't get to a table, or can't stay there.

QString partingText(ByeReason reason);
QString unreachableText(const QString& place);
QString badHostText();

} // namespace wordring::net

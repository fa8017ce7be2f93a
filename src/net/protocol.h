#pragma once

// The messages of docs/dev/protocol.md.

#include "game/live_game.h"
#include "game/participant.h"
#include "rules/game_rules.h"
#include "system/problem.h"

#include <QJsonObject>

namespace wordring::net {

constexpr int protocolVersion = 1;
constexpr int maxMessageBytes = 256 * 1024;
constexpr int maxCodeLength = 40;
constexpr int maxTokenLength = 64;
/// Rounds times submissions. With these two, a race of 32 always fits in one message.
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
    /// Empty to ask for a new seat.
    QString token;
    /// Those that the guest can play.
    std::vector<GameKind> games = valuesOf<GameKind>();
};

struct Proposal {
    /// As GameRules::turn() numbers it.
    int turn = 0;
    Move move;
};

struct RematchWish {};
struct Leave {};
/// For a browser, which can't see WebSocket pings.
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
    /// Its name is empty while the seat is open.
    Player player;
    Presence presence = Presence::Here;
    bool wantsRematch = false;
};

struct TableView {
    std::vector<SeatView> seats;
    /// The reader's seat; empty at the host.
    std::optional<int> you;
    Play settings;
    /// Empty for the built-in dictionary.
    std::string listName;
    std::string language = Language::english().code;
};

struct GameState {
    /// As that seat may see it.
    GameRecord record;
    int you = 0;
    /// The offensive words in a race, for a guest that has no dictionary.
    std::vector<Word> masked;
};

struct TurnState {
    int turn = 0;
    /// As GameRules::turnFields() gives them.
    QJsonObject details;
    std::optional<Clue> clue;

    static TurnState of(const GameRecord& view, int seat);
};

using Moved = PlayedMove;

struct Refused {
    Proposal proposal;
    /// Empty if the move was not judged, because that turn is not the sender's to play now.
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
    /// For the author of a bot. Windows don't show it.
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
/// With a lexicon, it adds how the message's words are written, for a guest that has no dictionary.
QString encode(const HostMessage& message, const Lexicon* lexicon = nullptr);

/// These check types and limits. Of a greeting with another protocol version they read only that number.
Outcome<GuestMessage> readGuestMessage(const QString& text);
/// A game's record is also checked to have moves of good form, and a human in the reader's seat.
Outcome<HostMessage> readHostMessage(const QString& text);

/// The valid words, and the dealt ones, that a record shows.
std::set<Word> wordsIn(const GameRecord& view);

/// One line of text, without control characters, of at most `maxLength` code points.
std::string tidyName(const QString& name, int maxLength = maxNameLength);

} // namespace wordring::net

#pragma once

// The messages of docs/protocol.md.

#include "rules/keys.h"
#include "system/problem.h"

namespace wordring::net {

constexpr int protocolVersion = 1;
constexpr int maxMessageBytes = 256 * 1024;
constexpr int maxCodeLength = 40;
constexpr int maxTokenLength = 64;

enum class Presence { Open, Here, Away, Left };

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

// From a guest.

struct Hello {
    int protocol = protocolVersion;
    QString code;
    std::string name;
    /// Empty to ask for a new seat.
    QString token;
};

struct Proposal {
    /// The number of moves before this one.
    int turn = 0;
    WrestleMove move;
};

struct RematchWish {};
struct Leave {};

using GuestMessage = std::variant<Hello, Proposal, RematchWish, Leave>;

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
    WrestleSettings settings;
    /// Empty for the built-in dictionary.
    std::string listName;
};

struct GameState {
    GameRecord record;
    int you = 0;
};

struct TurnState {
    int turn = 0;
    int seat = 0;
    std::string chain;
    CardOrder hand;
    std::vector<int> scores;
};

struct Moved {
    int turn = 0;
    int seat = 0;
    WrestleMove move;
    int points = 0;
};

struct Refused {
    Proposal proposal;
    /// Empty if the move was not judged, because that turn is not the sender's to play now.
    std::optional<WrestleJudgement> judgement;
};

struct ClockState {
    int turn = 0;
    std::chrono::milliseconds left{};
    bool running = false;
};

struct Bye {
    ByeReason reason = ByeReason::Closed;
    /// For the author of a bot. Windows don't show it.
    QString detail;
};

using HostMessage = std::variant<Welcome, TableView, GameState, TurnState, Moved, Refused, ClockState, Bye>;

/// Each message's "type", in the order of its variant.
inline constexpr std::array guestMessageTypes{"hello", "move", "rematch", "leave"};
inline constexpr std::array hostMessageTypes{"welcome", "table", "game", "turn", "moved", "refused", "clock", "bye"};
constexpr const char* notYourTurnKey = "not-your-turn";

QString encode(const GuestMessage& message);
QString encode(const HostMessage& message);

/// These check types and limits. Of a greeting with another protocol version they read only that number.
Outcome<GuestMessage> readGuestMessage(const QString& text);
/// A game's record is also checked to be Word Wrestle, with moves of good form and a human in the reader's seat.
Outcome<HostMessage> readHostMessage(const QString& text);

/// One line of text, without control characters, of at most `maxLength` code points.
std::string tidyName(const QString& name, int maxLength = maxNameLength);

} // namespace wordring::net

namespace wordring {

template <>
inline constexpr std::array keysOf<net::Presence>{"open", "here", "away", "left"};
template <>
inline constexpr std::array keysOf<net::ByeReason>{
    "wrong-code", "too-many-tries", "table-full", "version",     "unknown-seat", "handed-over", "replaced",
    "removed",    "closed",         "suspended",  "bad-message", "flood",        "silent"};

} // namespace wordring

#pragma once

#include "game/live_game.h"
#include "game/participant.h"
#include "rules/game_rules.h"
#include "system/problem.h"
#include <QJsonObject>

// The messages of docs/dev/protocol.md.

namespace wordring::net {

constexpr int protocolVersion = 1;
/// For a guest's message. The host's may be larger, since a race of All words has thousands of words.
constexpr int maxMessageBytes = 256 * 1024;
constexpr int maxHostMessageBytes = 16 * maxMessageBytes;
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
    SeatAway,
    Declined,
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
    case ByeReason::SeatAway:
        return "seat-away";
    case ByeReason::Declined:
        return "declined";
    }
    return "";
}

/// What a table is doing. The host holds it, and every screen shows it.
enum class Phase { Lobby, Round, Reveal, Result };

constexpr const char* keyOf(Phase value)
{
    switch (value) {
    case Phase::Lobby:
        return "lobby";
    case Phase::Round:
        return "round";
    case Phase::Reveal:
        return "reveal";
    case Phase::Result:
        return "result";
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
    /// Whether the guest shows the table's phases. Only such a guest is sent PhaseState and Asked.
    bool phases = false;
    /// The name of an away seat that a guest without its token asks for.
    std::string claim;
    /// The guest wants a new seat even if one of its name is away.
    bool fresh = false;
    /// The guest can ask its player "Is this you?", so a seat of its name counts even while it is connected.
    bool ask = false;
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
    /// The seat keeps this number for as long as it is at the table.
    int colour = 0;
    /// Whether an AI plays for a guest.
    bool standIn = false;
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
    /// The game's offensive words, for a guest that has no dictionary. encode() works them out from a lexicon.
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
    /// By seat, how many words it has submitted in the round.
    std::vector<int> tries;
};

struct PhaseState {
    Phase phase = Phase::Lobby;
    /// In a race, the round that is played or revealed, counted from 1. Otherwise it is 0.
    int round = 0;
    bool paused = false;
    /// The rest of a reveal. It is empty if the reveal lasts until the host goes on.
    std::optional<std::chrono::milliseconds> left;
    /// Whether no rematch can follow.
    bool last = false;

    bool operator==(const PhaseState&) const = default;
};

/// The person who hosts is being asked whether the guest may have the seat that it claims.
struct Asked {};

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
    /// The names of the seats that the guest may claim.
    std::vector<std::string> away;
};

using HostMessage = std::variant<Welcome, TableView, GameState, TurnState, Moved, Refused, ClockState, Bye, Waiting,
                                 Meaning, Pong, PhaseState, Asked>;

/// Each message's "type", in the order of its variant.
inline constexpr std::array guestMessageTypes{"hello", "move", "rematch", "leave", "ping", "define"};
inline constexpr std::array hostMessageTypes{"welcome", "table",   "game",    "turn", "moved", "refused", "clock",
                                             "bye",     "waiting", "meaning", "pong", "phase", "asked"};
constexpr const char* notYourTurnKey = "not-your-turn";

QString encode(const GuestMessage& message);
/// If a lexicon is given, the message also says how its words are spelled and which are offensive, for a guest
/// that has no dictionary.
QString encode(const HostMessage& message, const Lexicon* lexicon = nullptr);

/// Encodes a game for one seat after another. At the start and the end of a round all seats see the same, so the work
/// is done once for the whole table.
class GameEncoder {
public:
    QString encode(const GameRecord& view, int seat, const Lexicon& lexicon);

private:
    std::optional<GameRecord> m_view;
    /// The message for m_view, up to the seat's number.
    QString m_start;
};

/// Both readers check types and limits. If a greeting has another protocol version, they read only that number.
Outcome<GuestMessage> readGuestMessage(const QString& text);
/// This also checks that a game's moves are well formed, and that the receiving guest's seat holds a human.
Outcome<HostMessage> readHostMessage(const QString& text);

/// The valid words, and the dealt ones, that a record shows.
std::set<Word> wordsIn(const GameRecord& view);

/// Reduces a name to one line of at most `maxLength` code points, without control characters.
std::string tidyName(const QString& name, int maxLength = maxNameLength);
/// This is equal for two names that a reader would take for one, such as "Sam" and "SAM".
QString nameKey(const std::string& name);

// What a guest is told when it can't get to a table, or can't stay there.

QString partingText(ByeReason reason);
QString unreachableText(const QString& place);
QString badHostText();

} // namespace wordring::net

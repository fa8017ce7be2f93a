#include "net/protocol.h"
#include "records/json_field.h"
#include "records/record_json.h"

#include <QJsonDocument>

// Faults are described in English, for the authors of bots: a window shows a sentence of its own.

namespace wordring::net {
namespace {

constexpr int maxTurns = maxRounds * maxSeats;
constexpr int maxTurnPoints = overlapPoints(maxWordLength);
constexpr int maxDetailLength = 1000;
constexpr int maxListLength = 255;

QString limitedText(const JsonField& field, int maxLength)
{
    return QString::fromStdString(field.text(maxLength));
}

int seatNumber(const JsonField& field, std::size_t seats = maxSeats)
{
    return field.number(0, static_cast<int>(seats) - 1);
}

CardOrder cardList(const JsonField& field)
{
    if (!field.isGiven())
        return {};
    if (field.size() > std::ssize(allCards))
        field.fail("there are only three cards");
    return field.items([](const JsonField& item) { return item.choice<Card>(); });
}

void readFields(const JsonField& root, Hello& hello)
{
    hello.protocol = root["protocol"].number(0, std::numeric_limits<int>::max());
    if (hello.protocol != protocolVersion)
        return;
    hello.code = limitedText(root["code"], maxCodeLength);
    if (root["name"].isGiven())
        hello.name = tidyName(limitedText(root["name"], maxNameLength));
    if (root["token"].isGiven())
        hello.token = limitedText(root["token"], maxTokenLength);
}

void readFields(const JsonField& root, Proposal& proposal)
{
    proposal = {root["turn"].number(0, maxTurns),
                {cardList(root["cards"]), normalized(root["word"].text(maxWordLength))}};
}

void readFields(const JsonField&, RematchWish&) {}

void readFields(const JsonField&, Leave&) {}

void readFields(const JsonField& root, Welcome& welcome)
{
    welcome.protocol = root["protocol"].number(0, std::numeric_limits<int>::max());
    if (welcome.protocol != protocolVersion)
        return;
    welcome.token = limitedText(root["token"], maxTokenLength);
    if (welcome.token.isEmpty())
        root["token"].fail("the token is empty");
}

void readFields(const JsonField& root, TableView& table)
{
    const JsonField seats = root["seats"];
    if (seats.size() < minSeats || seats.size() > maxSeats)
        seats.fail("a table has 2 to 8 seats");
    table.seats = seats.items([](const JsonField& seat) {
        const std::string name = tidyName(limitedText(seat["name"], maxNameLength));
        return SeatView{{name, seat["kind"].choice<SeatKind>(), seat["remote"].flag()},
                        seat["state"].choice<Presence>(),
                        seat["rematch"].flag()};
    });
    table.you = seatNumber(root["you"], table.seats.size());
    table.settings = {.rounds = root["rounds"].number(1, maxRounds),
                      .clockSeconds = root["clockSeconds"].number(0, maxClockSeconds),
                      .startChoice = root["startChoice"].choice<StartChoice>()};
    table.listName = root["list"].text(maxListLength);
}

void checkPlayable(const JsonField& field, GameRecord& record)
{
    if (record.kind() != GameKind::Wrestle || record.id.empty())
        field.fail("expected a game of Word Wrestle with an id");
    if (record.wrestle().settings.start.size() > maxWordLength)
        field.fail("the start word is too long");
    Wrestle position = record.position(0);
    for (auto& [move, accepted] : record.wrestle().moves) {
        if (position.judgeForm(move) != Verdict::Ok)
            field.fail(QString("the move of turn %1 breaks the rules").arg(position.turnsPlayed()));
        position.play(move);
        accepted = true;
    }
    if (record.ending == Ending::Finished && !position.finished())
        field.fail("the game is marked as finished before its last move");
}

void readFields(const JsonField& root, GameState& game)
{
    const JsonField field = root["record"];
    const Outcome<GameRecord> record = recordFromJson(field.value().toObject(), "the game");
    if (!record)
        field.fail(record.error().message);
    game.record = *record;
    checkPlayable(field, game.record);
    for (Player& player : game.record.players)
        player.name = tidyName(QString::fromStdString(player.name));
    game.you = seatNumber(root["you"], game.record.players.size());
    if (!game.record.players[game.you].isHuman())
        root["you"].fail("that seat is an AI's");
}

void readFields(const JsonField& root, TurnState& state)
{
    state = {root["turn"].number(0, maxTurns - 1), seatNumber(root["seat"]), root["chain"].text(maxMessageBytes),
             cardList(root["hand"]),
             root["scores"].items([](const JsonField& item) { return item.number(0, maxRounds * maxTurnPoints); })};
}

void readFields(const JsonField& root, Moved& moved)
{
    moved = {
        root["turn"].number(0, maxTurns - 1), seatNumber(root["seat"]), {}, root["points"].number(0, maxTurnPoints)};
    if (root["pass"].flag())
        return;
    moved.move = {cardList(root["cards"]), root["word"].text(maxWordLength)};
    if (!isLetters(moved.move.word))
        root["word"].failExpecting("only the letters a-z");
}

void readFields(const JsonField& root, Refused& refused)
{
    readFields(root, refused.proposal);
    const JsonField reason = root["reason"];
    if (reason.text() == notYourTurnKey)
        return;
    WrestleJudgement& judgement = refused.judgement.emplace(WrestleJudgement{reason.choice<Verdict>()});
    if (judgement.verdict == Verdict::Ok || judgement.verdict == Verdict::NotOnRack)
        reason.fail("that is no reason to refuse a move");
    if (const JsonField field = root["root"]; field.isGiven()) {
        judgement.root = field.text(maxWordLength);
        if (!isLetters(judgement.root))
            field.failExpecting("only the letters a-z");
    }
}

void readFields(const JsonField& root, ClockState& clock)
{
    clock = {root["turn"].number(0, maxTurns - 1),
             std::chrono::milliseconds(root["leftMs"].number(0, maxClockSeconds * 1000)), root["running"].flag()};
}

void readFields(const JsonField& root, Bye& bye)
{
    bye.reason = root["reason"].choice<ByeReason>();
    if (root["detail"].isGiven())
        bye.detail = limitedText(root["detail"], maxDetailLength);
}

/// Reads the alternative of `Message` that "type" names.
template <typename Message, std::size_t index = 0>
Message readTyped(const JsonField& root, const std::array<const char*, std::variant_size_v<Message>>& types)
{
    if constexpr (index == std::variant_size_v<Message>) {
        root["type"].failExpecting("one of " + QStringList(types.begin(), types.end()).join(", "));
    } else {
        if (root["type"].text() != types[index])
            return readTyped<Message, index + 1>(root, types);
        std::variant_alternative_t<index, Message> content;
        readFields(root, content);
        return content;
    }
}

template <typename Message, typename Types>
Outcome<Message> readMessage(const QString& text, const Types& types)
{
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > maxMessageBytes)
        return Problem{"the message is larger than 256 KB"};
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject())
        return Problem{document.isArray() ? "expected a JSON object" : "not JSON: " + error.errorString()};
    try {
        return readTyped<Message>(JsonField(document.object()), types);
    } catch (const JsonFault& fault) {
        return Problem{fault.place + ": " + fault.cause};
    }
}

} // namespace

Outcome<GuestMessage> readGuestMessage(const QString& text)
{
    return readMessage<GuestMessage>(text, guestMessageTypes);
}

Outcome<HostMessage> readHostMessage(const QString& text)
{
    return readMessage<HostMessage>(text, hostMessageTypes);
}

std::string tidyName(const QString& name, int maxLength)
{
    const QList<uint> points = name.toUcs4().mid(0, maxLength);
    std::u32string line;
    for (const char32_t point : points) {
        const QChar::Category category = QChar::category(point);
        const bool breaksLine = category == QChar::Other_Control || category == QChar::Separator_Line ||
                                category == QChar::Separator_Paragraph;
        line.push_back(breaksLine ? U' ' : point);
    }
    return QString::fromStdU32String(line).trimmed().toStdString();
}

} // namespace wordring::net

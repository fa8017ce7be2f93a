#include "net/protocol.h"
#include "records/json_field.h"
#include "records/record_json.h"
#include "rules/wrestle/wrestle_rules.h"
#include "wordlists/name_mask.h"

#include <QJsonDocument>

// These errors are in English only, because they are meant for the authors of bots. The app shows players a translated
// message instead.

namespace wordring::net {
namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();
/// A bot whose Hello names no games is taken to play this one.
constexpr GameKind usualGame = wrestleKind;
constexpr int maxDetailLength = 1000;
constexpr int maxListLength = 255;

QString limitedText(const JsonField& field, int maxLength)
{
    return withoutDirectionControls(QString::fromStdString(field.text(maxLength)));
}

Word wordIn(const JsonField& field)
{
    return limitedText(field, maxWordLength).toStdString();
}

std::string nameIn(const JsonField& field)
{
    return field.isGiven() ? tidyName(limitedText(field, maxNameLength)) : std::string();
}

std::vector<int> numbersIn(const JsonField& field)
{
    return field.items([](const JsonField& item) { return item.number(0, anyNumber); });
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
    hello.protocol = root["protocol"].number(0, anyNumber);
    if (hello.protocol != protocolVersion)
        return;
    hello.code = limitedText(root["code"], maxCodeLength);
    hello.name = nameIn(root["name"]);
    hello.claim = nameIn(root["claim"]);
    hello.phases = root.flag("phases");
    hello.fresh = root.flag("fresh");
    hello.ask = root.flag("ask");
    if (root["token"].isGiven())
        hello.token = limitedText(root["token"], maxTokenLength);
    // A later release may name games that this one lacks.
    const QJsonValue games = root["games"].value();
    std::erase_if(hello.games, [&](GameKind kind) {
        return games.isArray() ? !games.toArray().contains(keyOf(kind)) : kind != usualGame;
    });
}

void readFields(const JsonField& root, Proposal& proposal)
{
    proposal = {root["turn"].number(0, anyNumber),
                {cardList(root["cards"]), normalized(limitedText(root["word"], maxWordLength).toStdString())}};
}

template <typename Message>
    requires std::is_empty_v<Message>
void readFields(const JsonField& /*root*/, Message& /*message*/)
{
}

void readFields(const JsonField& root, Lookup& lookup)
{
    lookup.word = normalized(limitedText(root["word"], maxWordLength).toStdString());
}

void readFields(const JsonField& root, Waiting& waiting)
{
    waiting = {numbersIn(root["seats"]), numbersIn(root["tries"])};
}

void readFields(const JsonField& root, PhaseState& state)
{
    state = {.phase = root["phase"].choice<Phase>(), .paused = root.flag("paused"), .last = root.flag("last")};
    if (root.has("round"))
        state.round = root.number("round", 1, anyNumber);
    if (root.has("leftMs"))
        state.left = std::chrono::milliseconds(root.number("leftMs", 0, maxClockSeconds * 1000));
}

void readFields(const JsonField& root, Meaning& meaning)
{
    meaning = {wordIn(root["word"]), root["headword"].text(maxDetailLength),
               root["senses"].items([](const JsonField& sense) { return sense.text(maxDetailLength); })};
}

void readFields(const JsonField& root, Welcome& welcome)
{
    welcome.protocol = root["protocol"].number(0, anyNumber);
    if (welcome.protocol != protocolVersion)
        return;
    welcome.token = limitedText(root["token"], maxTokenLength);
    if (welcome.token.isEmpty())
        root["token"].fail("the token is empty");
}

void readFields(const JsonField& root, TableView& table)
{
    const auto kind = root["game"].choice<GameKind>();
    const GameRules& rules = rulesOf(kind);
    const JsonField seats = root["seats"];
    if (seats.size() < rules.facts().minSeats || seats.size() > rules.facts().maxSeats)
        seats.fail("the game can't have this many seats");
    table.seats = seats.items([](const JsonField& seat) {
        return SeatView{playerFromJson(seat), seat["state"].choice<Presence>(), seat.flag("rematch"),
                        seat.has("colour") ? seat.number("colour", 0, anyNumber) : 0, seat.flag("standIn")};
    });
    for (SeatView& seat : table.seats)
        seat.player.name = tidyName(QString::fromStdString(seat.player.name));
    table.you = root.number("you", 0, seats.size() - 1);
    table.settings = jsonOf(kind).readSettings(root);
    table.listName = root["list"].text(maxListLength);
    if (root.has("language"))
        table.language = utf8Of(root["language"].letters().substr(0, 2));
}

void readFields(const JsonField& root, GameState& game)
{
    const JsonField field = root["record"];
    const Outcome<GameRecord> read = recordFromJson(field.value().toObject(), "the game");
    if (!read)
        return field.fail(read.error().message);
    GameRecord& record = game.record = *read;
    const GameRules& rules = record.rules();
    if (record.id.empty())
        field.fail("the game has no id");
    if (const auto sound = rules.judgeAll(record, nullptr, StoredVerdicts::Keep); !sound)
        field.fail(QString("entry %1 breaks the rules").arg(sound.error().entry));
    if (record.ending == Ending::Finished && !rules.isPlayedOut(record) && !rules.allowsPassing())
        field.fail("the game is marked as finished before its last move");
    for (Player& player : record.players)
        player.name = tidyName(QString::fromStdString(player.name));
    if (const JsonField masked = root["masked"]; masked.isGiven())
        game.masked = masked.items(wordIn);
    game.you = root.number("you", 0, record.seats() - 1);
    if (!record.players[game.you].isHuman())
        root["you"].fail("that seat is an AI's");
}

void readFields(const JsonField& root, TurnState& state)
{
    state = {root.number("turn", 0, anyNumber), root.value().toObject()};
    state.details.remove("turn");
    state.details.remove("type");
    state.details.remove("clue");
    if (const JsonField clue = root["clue"]; clue.isGiven()) {
        state.clue =
            Clue{limitedText(clue["text"], maxDetailLength), clue.number("length", 0, maxWordLength),
                 wordIn(clue["found"]), clue.has("say") ? limitedText(clue["say"], maxDetailLength) : QString()};
    }
}

void readFields(const JsonField& root, Moved& moved)
{
    moved = {root.number("turn", 0, anyNumber),
             root.number("seat", 0, anyNumber),
             {},
             root.number("points", -anyNumber, anyNumber)};
    if (root.has("verdict"))
        moved.verdict = root["verdict"].choice<Verdict>();
    if (root.has("blank"))
        moved.blank = root.number("blank", 0, anyNumber);
    if (root.flag("pass"))
        return;
    moved.move = {cardList(root["cards"]), wordIn(root["word"])};
    if (moved.verdict == Verdict::Ok && !Language::of({}).isLetters(moved.move.word))
        root["word"].failExpecting("only letters");
}

void readFields(const JsonField& root, Refused& refused)
{
    readFields(root, refused.proposal);
    const JsonField reason = root["reason"];
    if (reason.text() == notYourTurnKey)
        return;
    Judgement& judgement = refused.judgement.emplace(Judgement{reason.choice<Verdict>()});
    if (judgement.verdict == Verdict::Ok)
        reason.fail("that is no reason to refuse a move");
    if (const JsonField field = root["root"]; field.isGiven()) {
        judgement.root = wordIn(field);
        if (!Language::of({}).isLetters(judgement.root))
            field.failExpecting("only letters");
    }
}

void readFields(const JsonField& root, ClockState& clock)
{
    clock = {root["turn"].number(0, anyNumber),
             std::chrono::milliseconds(root["leftMs"].number(0, maxClockSeconds * 1000)), root["running"].flag()};
}

void readFields(const JsonField& root, Bye& bye)
{
    bye.reason = root["reason"].choice<ByeReason>();
    if (root["detail"].isGiven())
        bye.detail = limitedText(root["detail"], maxDetailLength);
    if (root["away"].isGiven())
        bye.away = root["away"].items(nameIn);
}

/// Reads the alternative of `Message` that "type" names.
template <typename Message, std::size_t index = 0>
Message readTyped(const JsonField& root, const std::array<const char*, std::variant_size_v<Message>>& types)
{
    if constexpr (index == std::variant_size_v<Message>) {
        root["type"].failExpecting("one of " + QStringList(types.begin(), types.end()).join(", "));
        return {};
    } else {
        if (root["type"].text() != types[index])
            return readTyped<Message, index + 1>(root, types);
        std::variant_alternative_t<index, Message> content;
        readFields(root, content);
        return content;
    }
}

template <typename Message, typename Types>
Outcome<Message> readMessage(const QString& text, const Types& types, int maxBytes)
{
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > maxBytes)
        return Problem{QString("the message is larger than %1 KB").arg(maxBytes / 1024)};
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject())
        return Problem{document.isArray() ? "expected a JSON object" : "not JSON: " + error.errorString()};
    const JsonField root(document.object());
    Message message = readTyped<Message>(root, types);
    if (const Outcome<void> sound = root.check(); !sound)
        return sound.error();
    return message;
}

} // namespace

Outcome<GuestMessage> readGuestMessage(const QString& text)
{
    return readMessage<GuestMessage>(text, guestMessageTypes, maxMessageBytes);
}

Outcome<HostMessage> readHostMessage(const QString& text)
{
    return readMessage<HostMessage>(text, hostMessageTypes, maxHostMessageBytes);
}

std::string tidyName(const QString& name, int maxLength)
{
    const QList<uint> points = withoutDirectionControls(name).toUcs4().mid(0, maxLength);
    std::u32string line;
    for (const char32_t point : points) {
        const QChar::Category category = QChar::category(point);
        const bool breaksLine = category == QChar::Other_Control || category == QChar::Separator_Line ||
                                category == QChar::Separator_Paragraph;
        line.push_back(breaksLine ? U' ' : point);
    }
    return QString::fromStdU32String(line).trimmed().toStdString();
}

QString nameKey(const std::string& name)
{
    return QString::fromStdString(name)
        .normalized(QString::NormalizationForm_KC)
        .removeIf([](QChar character) { return character.category() == QChar::Other_Format; })
        .simplified()
        .toCaseFolded();
}

} // namespace wordring::net

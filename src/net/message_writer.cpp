#include "net/protocol.h"
#include "records/record_json.h"
#include "wordlists/name_mask.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wordring::net {
namespace {

QJsonObject fieldsOf(const Hello& hello)
{
    QJsonObject json{{"protocol", hello.protocol}, {"code", hello.code}, {"name", QString::fromStdString(hello.name)}};
    json["games"] = keyArray(hello.games);
    if (!hello.token.isEmpty())
        json["token"] = hello.token;
    if (hello.phases)
        json["phases"] = true;
    if (!hello.claim.empty())
        json["claim"] = QString::fromStdString(hello.claim);
    if (hello.fresh)
        json["fresh"] = true;
    if (hello.ask)
        json["ask"] = true;
    return json;
}

QJsonObject fieldsOf(const Proposal& proposal)
{
    return {
        {"turn", proposal.turn}, {"cards", keyArray(proposal.move.cards)}, {"word", lettersText(proposal.move.word)}};
}

template <typename Message>
    requires std::is_empty_v<Message>
QJsonObject fieldsOf(Message /*message*/)
{
    return {};
}

QJsonObject fieldsOf(const Lookup& lookup)
{
    return {{"word", lettersText(lookup.word)}};
}

QJsonObject fieldsOf(const Waiting& waiting)
{
    return {{"seats", toArray(waiting.seats)}, {"tries", toArray(waiting.tries)}};
}

QJsonObject fieldsOf(const PhaseState& state)
{
    QJsonObject json{{"phase", keyOf(state.phase)}, {"paused", state.paused}};
    if (state.round > 0)
        json["round"] = state.round;
    if (state.left)
        json["leftMs"] = static_cast<qint64>(state.left->count());
    if (state.last)
        json["last"] = true;
    return json;
}

QJsonObject fieldsOf(const Meaning& meaning)
{
    return {{"word", lettersText(meaning.word)},
            {"headword", lettersText(meaning.headword)},
            {"senses", toArray(meaning.senses, QString::fromStdString)}};
}

QJsonObject fieldsOf(const Welcome& welcome)
{
    return {{"protocol", welcome.protocol}, {"token", welcome.token}};
}

QJsonObject fieldsOf(const TableView& table)
{
    QJsonArray seats;
    for (const SeatView& seat : table.seats) {
        QJsonObject json = playerToJson(seat.player);
        json["remote"] = seat.player.remote;
        json["state"] = keyOf(seat.presence);
        json["rematch"] = seat.wantsRematch;
        json["colour"] = seat.colour;
        if (seat.standIn)
            json["standIn"] = true;
        seats.append(json);
    }
    const GameKind kind = kindOf(table.settings);
    QJsonObject json = jsonOf(kind).settings(table.settings);
    json["game"] = keyOf(kind);
    json["seats"] = seats;
    json["you"] = table.you.value_or(0);
    json["clockSeconds"] = json.value("clockSeconds").toInt();
    json["list"] = QString::fromStdString(table.listName);
    if (const Language& language = Language::of(table.language); !language.isEnglish()) {
        QStringList rows;
        std::ranges::transform(language.keyboard, std::back_inserter(rows), lettersText);
        json["language"] = QString::fromStdString(table.language);
        json["keyboard"] = rows.join(' ');
    }
    return json;
}

QJsonObject fieldsOf(const GameState& game)
{
    QJsonObject json{{"you", game.you}, {"record", recordToJson(game.record)}};
    if (!game.masked.empty())
        json["masked"] = toArray(game.masked, lettersText);
    return json;
}

QJsonObject fieldsOf(const TurnState& state)
{
    QJsonObject json = state.details;
    json["turn"] = state.turn;
    if (const std::optional<Clue>& clue = state.clue) {
        QJsonObject fields{{"text", clue->text}, {"length", clue->length}, {"found", lettersText(clue->found)}};
        if (!clue->spoken.isEmpty())
            fields["say"] = clue->spoken;
        json["clue"] = fields;
    }
    return json;
}

QJsonObject fieldsOf(const Moved& moved)
{
    QJsonObject json = moved.move.isPass() ? QJsonObject{{"turn", moved.turn}, {"pass", true}}
                                           : fieldsOf(Proposal{moved.turn, moved.move});
    json["seat"] = moved.seat;
    json["points"] = moved.points;
    if (moved.verdict != Verdict::Ok)
        json["verdict"] = keyOf(moved.verdict);
    if (moved.blank)
        json["blank"] = *moved.blank;
    return json;
}

QJsonObject fieldsOf(const Refused& refused)
{
    QJsonObject json = fieldsOf(refused.proposal);
    json["reason"] = refused.judgement ? keyOf(refused.judgement->verdict) : notYourTurnKey;
    if (refused.judgement && !refused.judgement->root.empty())
        json["root"] = lettersText(refused.judgement->root);
    return json;
}

QJsonObject fieldsOf(const ClockState& clock)
{
    return {{"turn", clock.turn}, {"leftMs", static_cast<qint64>(clock.left.count())}, {"running", clock.running}};
}

QJsonObject fieldsOf(const Bye& bye)
{
    QJsonObject json{{"reason", keyOf(bye.reason)}};
    if (!bye.detail.isEmpty())
        json["detail"] = bye.detail;
    if (!bye.away.empty())
        json["away"] = toArray(bye.away, QString::fromStdString);
    return json;
}

/// Picks the words in a message whose spellings a guest needs in order to show them.
struct WordsToRead {
    std::set<Word> operator()(const GameState& game) const { return wordsIn(game.record); }
    std::set<Word> operator()(const Meaning& meaning) const { return {meaning.word, meaning.headword}; }
    std::set<Word> operator()(const Moved& moved) const
    {
        return moved.verdict == Verdict::Ok ? std::set{moved.move.word} : std::set<Word>();
    }
    /// Sending these spellings gives nothing away. Only Word Wrestle refuses a word for being a form of another, and in
    /// that game the dictionary is no secret.
    std::set<Word> operator()(const Refused& refused) const
    {
        const bool isForm = refused.judgement && !refused.judgement->root.empty();
        return isForm ? std::set{refused.proposal.move.word, refused.judgement->root} : std::set<Word>();
    }
    std::set<Word> operator()(const auto& /*message*/) const { return {}; }
};

template <typename Message>
QString toText(const Message& message, const char* type, const QJsonObject& more = {})
{
    QJsonObject json = std::visit([](const auto& content) { return fieldsOf(content); }, message);
    json["type"] = type;
    for (auto field = more.begin(); field != more.end(); ++field)
        json[field.key()] = field.value();
    return withoutDirectionControls(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

} // namespace

TurnState TurnState::of(const GameRecord& view, int seat)
{
    return {view.rules().turn(view, seat), jsonOf(view.kind()).turn(view, seat)};
}

QString encode(const GuestMessage& message)
{
    return toText(message, guestMessageTypes[message.index()]);
}

QString encode(const HostMessage& message, const Lexicon* lexicon)
{
    QJsonObject written;
    QJsonArray masked;
    for (const Word& word : lexicon ? std::visit(WordsToRead(), message) : std::set<Word>()) {
        if (const QString text = writtenText(word, *lexicon); text != lettersText(word))
            written[lettersText(word)] = text;
        if (const std::optional<WordId> id = lexicon->find(word); id && lexicon->facts(*id).masked())
            masked.append(lettersText(word));
    }
    QJsonObject more;
    if (!written.isEmpty())
        more["written"] = written;
    if (!masked.isEmpty())
        more["masked"] = masked;
    return toText(message, hostMessageTypes[message.index()], more);
}

QString GameEncoder::encode(const GameRecord& view, int seat, const Lexicon& lexicon)
{
    if (m_view != view) {
        m_view = view;
        // Qt writes keys in alphabetical order, so "you" is the last.
        m_start = net::encode(GameState{view}, &lexicon);
        m_start.truncate(m_start.lastIndexOf(':') + 1);
    }
    return m_start + QString::number(seat) + '}';
}

std::set<Word> wordsIn(const GameRecord& view)
{
    std::set<Word> words;
    for (int seat = 0; seat < view.seats(); ++seat) {
        const WordsMet met = view.rules().wordsMet(view, seat);
        for (const std::vector<Word>* some : {&met.played, &met.hidden, &met.shown})
            words.insert(some->begin(), some->end());
    }
    for (Word& answer : view.rules().answersShown(view))
        words.insert(std::move(answer));
    if (const Word sought = view.rules().soughtWord(view); !sought.empty())
        words.insert(sought);
    return words;
}

} // namespace wordring::net

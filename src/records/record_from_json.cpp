#include "records/json_field.h"
#include "records/record_json.h"
#include "system/timestamps.h"

namespace wordring {
namespace {

/// Each function reads one part of a record, or throws a JsonFault.
class RecordReader {
    Q_DECLARE_TR_FUNCTIONS(RecordReader)

public:
    static GameRecord record(const JsonField& root);

private:
    static void checkFormat(const JsonField& root);
    static void readOptionalKeys(const JsonField& root, GameRecord& record);
    static std::vector<Player> players(const JsonField& list, GameKind kind);
    static ForgerPlay forger(const JsonField& root);
    static ForgerRound round(const JsonField& field, int submissions);
    static WrestlePlay wrestle(const JsonField& root, int seats);
    static RecordedMove move(const JsonField& field);
    static std::string word(const JsonField& field);
    static std::string letters(const JsonField& field);
    static Seed seed(const JsonField& field);
    static DictionaryRef dictionary(const JsonField& field);
    static std::optional<Timestamp> time(const JsonField& field);
};

constexpr qsizetype maxIdLength = 64;
constexpr qsizetype maxListNameLength = 255;

GameRecord RecordReader::record(const JsonField& root)
{
    checkFormat(root);
    GameRecord record;
    const auto kind = root["game"].choice<GameKind>();
    record.players = players(root["players"], kind);
    if (kind == GameKind::Forger)
        record.play = forger(root);
    else
        record.play = wrestle(root, static_cast<int>(record.players.size()));
    readOptionalKeys(root, record);
    return record;
}

void RecordReader::checkFormat(const JsonField& root)
{
    if (const JsonField format = root["format"]; format.value() != QLatin1String(recordFormat))
        format.failExpecting(quotedExcerpt(recordFormat));
    const JsonField version = root["version"];
    if (version.value().toInteger() > recordVersion) {
        version.fail(tr("this record has version %1 and needs a newer release of Wordring; this one reads version %2")
                         .arg(version.value().toInteger())
                         .arg(recordVersion));
    }
    if (version.value().toInteger() < 1)
        version.failExpecting(QString::number(recordVersion));
}

void RecordReader::readOptionalKeys(const JsonField& root, GameRecord& record)
{
    if (const JsonField field = root["id"]; field.isGiven())
        record.id = field.text(maxIdLength);
    if (const JsonField field = root["seed"]; field.isGiven())
        record.seed = seed(field);
    if (const JsonField field = root["dictionary"]; field.isGiven())
        record.dictionary = dictionary(field);
    if (const JsonField field = root["ended"]; field.isGiven())
        record.ending = field.choice<Ending>();
    if (const JsonField field = root["unranked"]; field.isGiven()) {
        const auto reasons = field.items([](const JsonField& item) { return item.choice<UnrankedReason>(); });
        record.unranked = {reasons.begin(), reasons.end()};
    }
    if (const JsonField field = root["daily"]; field.isGiven()) {
        const QDate date = QDate::fromString(field.text(), Qt::ISODate);
        if (!date.isValid())
            field.failExpecting(tr("a date such as 2026-03-01"));
        record.daily = date.toString(Qt::ISODate).toStdString();
    }
    record.startedAt = time(root["startedAt"]);
    record.endedAt = time(root["endedAt"]);
}

std::vector<Player> RecordReader::players(const JsonField& list, GameKind kind)
{
    const qsizetype count = list.size();
    if (kind == GameKind::Forger && count != 1)
        list.fail(tr("Word Forger has one player, not %1").arg(count));
    if (kind == GameKind::Wrestle && (count < minSeats || count > maxSeats))
        list.fail(tr("Word Wrestle has %1 to %2 players, not %3").arg(minSeats).arg(maxSeats).arg(count));
    return list.items([kind](const JsonField& item) {
        Player player{item["name"].text(maxNameLength), item["kind"].choice<SeatKind>(), item["remote"].flag()};
        if (kind == GameKind::Forger && !player.isHuman())
            item["kind"].failExpecting(quotedExcerpt(keyOf(SeatKind::Human)));
        return player;
    });
}

ForgerPlay RecordReader::forger(const JsonField& root)
{
    ForgerPlay play;
    auto& [level, rounds, submissions] = play.settings;
    level = root["level"].choice<LetterLevel>();
    rounds = root["rounds"].value().isNull() ? std::nullopt : std::optional(root["rounds"].number(1, maxRounds));
    submissions = root["submissions"].number(1, maxSubmissions);
    const JsonField played = root["played"];
    if (rounds && played.size() > *rounds)
        played.at(*rounds).fail(tr("round %1 comes after the end of the game").arg(*rounds + 1));
    play.played = played.items([&play](const JsonField& item) { return round(item, play.settings.submissions); });
    return play;
}

ForgerRound RecordReader::round(const JsonField& field, int submissions)
{
    ForgerRound round{.rack = letters(field["rack"])};
    if (round.rack.size() != rackSize)
        field["rack"].failExpecting(tr("seven letters"));
    const JsonField words = field["words"];
    const JsonField verdicts = field["verdicts"];
    const qsizetype count = words.size();
    if (verdicts.isGiven() && verdicts.size() > count)
        verdicts.fail(tr("there are more verdicts than words"));
    for (qsizetype index = 0; index < count; ++index) {
        Submission submission{.word = word(words.at(index))};
        if (submission.word.empty())
            continue;
        if (std::ssize(round.submissions) == submissions)
            words.at(index).fail(tr("this word comes after the round's last submission (%1)").arg(submissions));
        if (const JsonField verdict = verdicts.at(index); verdict.isGiven())
            submission.verdict = verdict.choice<Verdict>();
        round.submissions.push_back(std::move(submission));
    }
    if (const JsonField best = field["best"]; best.isGiven())
        round.best = best.number(0, maxSubmissions * forgerPoints(rackSize));
    return round;
}

WrestlePlay RecordReader::wrestle(const JsonField& root, int seats)
{
    WrestlePlay play;
    play.settings.rounds = root["rounds"].number(1, maxRounds);
    play.settings.start = letters(root["start"]);
    if (const JsonField field = root["startChoice"]; field.isGiven())
        play.settings.startChoice = field.choice<StartChoice>();
    if (const JsonField field = root["clockSeconds"]; field.isGiven())
        play.settings.clockSeconds = field.number(0, maxClockSeconds);
    if (const JsonField field = root["clockLeftMs"]; field.isGiven())
        play.clockLeft = std::chrono::milliseconds(field.number(0, maxClockSeconds * 1000));
    const JsonField moves = root["moves"];
    if (const int turns = seats * play.settings.rounds; moves.size() > turns)
        moves.at(turns).fail(tr("move %1 comes after the end of the game").arg(turns + 1));
    play.moves = moves.items(move);
    return play;
}

RecordedMove RecordReader::move(const JsonField& field)
{
    RecordedMove recorded;
    const bool pass = field["pass"].flag();
    const JsonField played = field["word"];
    if (!pass || played.isGiven())
        recorded.move.word = word(played);
    if (pass != recorded.move.isPass())
        played.fail(pass ? tr("a pass can't have a word") : tr("the word is empty; a pass is {\"pass\": true}"));
    if (const JsonField cards = field["cards"]; cards.isGiven())
        recorded.move.cards = cards.items([](const JsonField& item) { return item.choice<Card>(); });
    const JsonField verdict = field["verdict"];
    recorded.accepted = verdict.isGiven() && verdict.choice<Verdict>() == Verdict::Ok;
    return recorded;
}

std::string RecordReader::word(const JsonField& field)
{
    std::string word = normalized(field.text().toStdString());
    if (word.size() > maxWordLength && codePointCount(QString::fromStdString(word)) > qsizetype{maxWordLength})
        field.fail(tr("the word is longer than the limit of %1 letters").arg(maxWordLength));
    return word;
}

std::string RecordReader::letters(const JsonField& field)
{
    std::string letters = normalized(field.text().toStdString());
    if (!isLetters(letters))
        field.failExpecting(tr("only the letters a-z"));
    return letters;
}

Seed RecordReader::seed(const JsonField& field)
{
    if (const qint64 number = field.value().toInteger(-1); number >= 0)
        return Seed{static_cast<quint64>(number)};
    bool valid = false;
    const quint64 number = field.value().toString().toULongLong(&valid);
    if (!valid)
        field.failExpecting(tr("a whole number from 0 to 2^64 - 1, in quotation marks from 2^63 up"));
    return Seed{number};
}

DictionaryRef RecordReader::dictionary(const JsonField& field)
{
    DictionaryRef ref;
    if (const JsonField id = field["id"]; id.isGiven()) {
        ref.id = normalized(id.text(maxIdLength));
        // The id names a file on the word-list shelf, so it must never be a path.
        if (ref.id.find_first_not_of("0123456789abcdef") != std::string::npos)
            id.failExpecting(tr("hexadecimal digits"));
    }
    if (const JsonField list = field["list"]; list.isGiven())
        ref.listName = list.text(maxListNameLength);
    return ref;
}

std::optional<Timestamp> RecordReader::time(const JsonField& field)
{
    if (!field.isGiven())
        return std::nullopt;
    const QDateTime time = QDateTime::fromString(field.text(), Qt::ISODateWithMs).toUTC();
    if (!time.isValid() || time.date().year() < 1970 || time.date().year() > 9999)
        field.failExpecting(tr("a time such as 2026-03-01T18:30:00Z"));
    return timestampFromMilliseconds(time.toMSecsSinceEpoch());
}

} // namespace

Outcome<GameRecord> recordFromJson(const QJsonObject& json, const QString& source)
{
    try {
        return RecordReader::record(JsonField(json));
    } catch (const JsonFault& fault) {
        return Problem{source + ": " + fault.place + ": " + fault.cause};
    }
}

} // namespace wordring

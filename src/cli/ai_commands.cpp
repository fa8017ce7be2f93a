#include "ai/balanced_start.h"
#include "ai/match.h"
#include "ai/review.h"
#include "cli/command.h"
#include "records/record_file.h"
#include "rules/dealer.h"
#include "rules/keys.h"
#include "rules/rack_solver.h"

#include <QElapsedTimer>
#include <QJsonArray>

#include <cmath>

namespace wordring::cli {
namespace {

using std::chrono::milliseconds;

constexpr std::array shortfallKeys{"none", "smaller-overlap", "missed-card", "left-open", "spent-card", "later-turns"};

QCommandLineOption timeOption(const QString& purpose, int fallback)
{
    return {"time-ms", QString("%1 (default %2).").arg(purpose, QString::number(fallback)), "N",
            QString::number(fallback)};
}

milliseconds timeOf(const Invocation& call)
{
    constexpr int hour = 3600 * 1000;
    return milliseconds(call.number("time-ms", call.value("time-ms").toInt(), 1, hour));
}

std::optional<SeatKind> levelNamed(const QString& name)
{
    const auto level = fromKey<SeatKind>(name.toStdString());
    return level == SeatKind::Human ? std::nullopt : level;
}

QString recordName(const QString& path)
{
    return path == "-" ? "standard input" : path;
}

QJsonObject scoredMoveJson(const ScoredMove& scored)
{
    QJsonObject json{{"points", scored.points}, {"value", scored.value}};
    if (scored.move.isPass()) {
        json["pass"] = true;
        return json;
    }
    QJsonArray cards;
    for (const Card card : scored.move.cards)
        cards.append(keyOf(card));
    json["cards"] = cards;
    json["word"] = QString::fromStdString(scored.move.word);
    return json;
}

QJsonArray reviewWrestle(const GameRecord& record, const WrestleAi& ai, milliseconds time)
{
    const auto orNull = [](const std::optional<ScoredMove>& move) {
        return move ? QJsonValue(scoredMoveJson(*move)) : QJsonValue();
    };
    QJsonArray moves;
    Wrestle position = record.position(0);
    for (const RecordedMove& recorded : record.wrestle().moves) {
        const MoveReview review = reviewMove(ai, position, recorded.move, time);
        moves.append(QJsonObject{{"seat", position.seatToMove()},
                                 {"played", scoredMoveJson(review.played)},
                                 {"best", scoredMoveJson(review.best)},
                                 {"familiar", orNull(review.bestFamiliar)},
                                 {"reply", orNull(review.reply)},
                                 {"lost", review.pointsLost},
                                 {"why", shortfallKeys[static_cast<std::size_t>(review.shortfall)]},
                                 {"proved", review.proved}});
        position.play(recorded.move);
        printNote(QString("Reviewed move %1 of %2").arg(moves.size()).arg(record.entryCount()));
    }
    return moves;
}

QJsonArray reviewForger(const ForgerPlay& play, const Lexicon& lexicon)
{
    QJsonArray rounds;
    for (const ForgerRound& round : play.played) {
        QJsonArray played;
        int points = 0;
        for (const Submission& submission : round.submissions) {
            played.append(QString::fromStdString(submission.word));
            points += submission.points();
        }
        QJsonArray best;
        int bestPoints = 0;
        for (const RackWord& word : bestWords(round.rack, play.settings.submissions, lexicon)) {
            best.append(QString::fromStdString(word.word));
            bestPoints += word.points();
        }
        rounds.append(QJsonObject{{"rack", QString::fromStdString(round.rack)},
                                  {"played", QJsonObject{{"words", played}, {"points", points}}},
                                  {"best", QJsonObject{{"words", best}, {"points", bestPoints}}},
                                  {"lost", std::max(bestPoints - points, 0)}});
    }
    return rounds;
}

void checkMatchLevel(const QString& name)
{
    if (name != "greedy" && !levelNamed(name))
        throw Failure{ExitStatus::WrongUsage, "LEVEL is easy, medium, hard, expert or greedy, not \"" + name + '"'};
}

Strategy strategyNamed(const QString& name, const WrestleAi& ai, milliseconds time)
{
    return [&ai, level = levelNamed(name), time](const Wrestle& position, Seed seed) {
        return level ? ai.choose(position, {*level, seed, time}).move : greedyMove(ai.lexicon(), position, seed);
    };
}

double rounded(double number)
{
    return std::round(number * 1000) / 1000;
}

} // namespace

void runMove(Invocation& call)
{
    call.parse({{"level", "easy, medium, hard or expert.", "LEVEL"},
                {"seed", "Varies the play (default: the record's seed).", "N"},
                timeOption("Expert's time for the whole command", 1000)},
               1, 1);
    const auto level = levelNamed(call.value("level"));
    if (!level) {
        const QString given = call.isSet("level") ? ", not \"" + call.value("level") + '"' : QString();
        throw Failure{ExitStatus::WrongUsage, "move needs --level easy, medium, hard or expert" + given};
    }
    const milliseconds time = timeOf(call);
    const Seed seed = call.seed();
    const QString path = call.operands().first();
    GameRecord record = orFail(readRecordFile(path));
    if (record.kind() != GameKind::Wrestle)
        throw Failure{ExitStatus::BadInput,
                      recordName(path) + ": this is a Word Forger game, and AIs play only Word Wrestle"};

    QElapsedTimer timer;
    timer.start();
    const WrestleAi ai(call.dictionary().lexicon);
    record = orFail(judgeRecordFile(std::move(record), path, ai.lexicon(), StoredVerdicts::Keep));
    if (record.isOver())
        throw Failure{ExitStatus::BadInput, recordName(path) + ": the game is finished, so there is no move to make"};
    // Starting and ending the process take time too.
    const milliseconds overhead = std::min(time / 10, milliseconds(60));
    const milliseconds left =
        std::max(time - overhead - milliseconds(timer.elapsed()), std::min(time, milliseconds(50)));
    const AiChoice choice = ai.choose(record.position(), {*level, call.isSet("seed") ? seed : record.seed, left});
    QJsonObject json = scoredMoveJson({choice.move, choice.points, choice.value});
    json["proved"] = choice.proved;
    printJson(json);
}

void runReview(Invocation& call)
{
    call.parse({timeOption("The most time for each move", 500)}, 1, 1);
    const milliseconds time = timeOf(call);
    const QString path = call.operands().first();
    GameRecord record = orFail(readRecordFile(path));
    const WrestleAi ai(call.dictionary().lexicon);
    record = orFail(judgeRecordFile(std::move(record), path, ai.lexicon(), StoredVerdicts::Keep));
    if (record.kind() == GameKind::Forger)
        printJson({{"rounds", reviewForger(record.forger(), ai.lexicon())}});
    else
        printJson({{"moves", reviewWrestle(record, ai, time)}});
}

void runMatch(Invocation& call)
{
    call.parse({{"pairs", "How many start words to play, each from both seats.", "N"},
                {"seed", "Fixes the start words, and the play of every level but expert.", "N"},
                {"balanced", "Use balanced start words."},
                {"rounds", "Rounds in each game (default 5).", "N"},
                timeOption("Expert's time for each move", 1000)},
               2, 2);
    const QStringList levels = call.operands();
    std::ranges::for_each(levels, checkMatchLevel);
    if (!call.isSet("pairs"))
        throw Failure{ExitStatus::WrongUsage, "match needs --pairs N"};
    const int pairs = call.number("pairs", 1, 1, 1000000);
    const int rounds = call.number("rounds", WrestleSettings{}.rounds, 1, maxRounds);
    const milliseconds time = timeOf(call);
    const Seed seed = call.seed();
    const auto deal = call.isSet("balanced") ? dealBalancedStartWord : dealStartWord;
    const WrestleAi ai(call.dictionary().lexicon);
    const Strategy first = strategyNamed(levels[0], ai, time);
    const Strategy second = strategyNamed(levels[1], ai, time);

    MatchTally tally;
    QElapsedTimer sinceNote;
    while (tally.pairs() < pairs) {
        tally.playPair(first, second, deal(ai.lexicon(), seed, tally.pairs()), rounds, seed);
        if (!sinceNote.isValid() || sinceNote.hasExpired(1000) || tally.pairs() == pairs) {
            printNote(QString("Pair %1 of %2: %3 won, %4 drawn, %5 lost")
                          .arg(tally.pairs())
                          .arg(pairs)
                          .arg(tally.won)
                          .arg(tally.drawn)
                          .arg(tally.lost));
            sinceNote.start();
        }
    }
    printJson({{"levels", QJsonArray::fromStringList(levels)},
               {"seed", QString::number(static_cast<std::uint64_t>(seed))},
               {"pairs", pairs},
               {"won", tally.won},
               {"drawn", tally.drawn},
               {"lost", tally.lost},
               {"share", rounded(tally.share())},
               {"interval", QJsonArray{rounded(tally.interval()[0]), rounded(tally.interval()[1])}},
               {"meanScores", QJsonArray{rounded(tally.meanScore(0)), rounded(tally.meanScore(1))}},
               {"firstMoverShare", rounded(tally.firstMoverShare())}});
}

} // namespace wordring::cli

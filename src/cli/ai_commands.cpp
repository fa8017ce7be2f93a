#include "ai/coach.h"
#include "ai/opponent.h"
#include "ai/review.h"
#include "cli/command.h"
#include "rules/forger/rack_solver.h"
#include "rules/keys.h"
#include "rules/wrestle/start_word.h"

#include <QElapsedTimer>
#include <QJsonArray>

#include <cmath>

namespace wordring::cli {
namespace {

using std::chrono::milliseconds;

QCommandLineOption timeOption(const QString& purpose, int fallback)
{
    return {"time-ms", QString("%1 (default %2).").arg(purpose, QString::number(fallback)), "N",
            QString::number(fallback)};
}

milliseconds timeOf(Invocation& call)
{
    constexpr int hour = 3600 * 1000;
    return milliseconds(call.number("time-ms", call.value("time-ms").toInt(), 1, hour));
}

std::optional<Level> levelNamed(const QString& name)
{
    return levelFromKey(name.toStdString());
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
    json["word"] = lettersText(scored.move.word);
    return json;
}

QJsonObject coachJson(const CoachedMove& coached)
{
    QJsonObject json = scoredMoveJson(coached.shown.value_or(coached.played));
    json.remove("value");
    json["missed"] = coached.missed;
    return json;
}

QJsonArray reviewWrestle(const GameRecord& record, const WrestleAi& ai, milliseconds time)
{
    const auto orNull = [](const std::optional<ScoredMove>& move) {
        return move ? QJsonValue(scoredMoveJson(*move)) : QJsonValue();
    };
    QJsonArray moves;
    Wrestle position = positionOf(record, 0);
    for (const RecordedMove& recorded : record.as<WrestlePlay>().moves) {
        const MoveReview review = reviewMove(ai, position, recorded.move, time);
        const CoachedMove coached = coachMove(ai.lexicon(), record, position.turns().size());
        moves.append(QJsonObject{{"seat", position.seatToMove()},
                                 {"played", scoredMoveJson(review.played)},
                                 {"best", scoredMoveJson(review.best)},
                                 {"familiar", orNull(review.bestFamiliar)},
                                 {"reply", orNull(review.reply)},
                                 {"coach", coachJson(coached)},
                                 {"mark", keyOf(coached.mark)},
                                 {"lost", review.pointsLost},
                                 {"why", keyOf(review.shortfall)},
                                 {"proved", review.proved}});
        position.play(recorded.move);
        printNote(QString("Reviewed move %1 of %2").arg(moves.size()).arg(record.entryCount()));
    }
    return moves;
}

QJsonObject wordsJson(const std::vector<RackWord>& words)
{
    QJsonArray list;
    for (const RackWord& word : words)
        list.append(lettersText(word.word));
    return {{"words", list}, {"points", pointsOf(words)}};
}

QJsonArray reviewForger(const ForgerPlay& play, const Lexicon& lexicon)
{
    QJsonArray rounds;
    const std::vector<ForgerScore> scores = roundScores(play, 0);
    for (const ForgerRound& shared : play.played) {
        const ForgerScore& score = scores[rounds.size()];
        const ForgerRound round = shared.of(0);
        QJsonArray played;
        int points = 0;
        for (const Submission& submission : round.submissions) {
            played.append(lettersText(submission.word));
            points += submission.points();
        }
        const bool spelling = play.settings.rules().asksForOneWord;
        const QJsonObject word{{"words", QJsonArray{lettersText(round.listWord)}}, {"points", round.target}};
        const QJsonObject best = spelling ? word : wordsJson(bestWords(round.rack, play.settings, lexicon));
        QJsonObject json{
            {"rack", lettersText(round.rack)},
            {"played", QJsonObject{{"words", played}, {"points", points}}},
            {"best", best},
            {"target", spelling ? word : wordsJson(targetWords(round.rack, play.settings, lexicon, round.listWord))},
            {"lost", std::max(best["points"].toInt() - points, 0)},
            {"score", score.points},
            {"rank", keyOf(score.rank)}};
        if (play.settings.rules().hasBlanks)
            json["missed"] = wordsJson(raisingWords(round, play.settings, lexicon));
        if (!round.listWord.empty()) {
            json["listWord"] = QString::fromStdString(round.entry());
            json["found"] = round.hasFound(round.listWord);
        }
        rounds.append(json);
    }
    return rounds;
}

struct Reviewer {
    const GameRecord& record;
    const WrestleAi& ai;
    milliseconds time;

    QJsonObject operator()(const ForgerPlay& /*play*/) const
    {
        GameRecord whole = record;
        whole.rules().complete(whole, ai.lexicon());
        return {{"rounds", reviewForger(whole.as<ForgerPlay>(), ai.lexicon())}};
    }
    QJsonObject operator()(const WrestlePlay& /*play*/) const { return {{"moves", reviewWrestle(record, ai, time)}}; }
    QJsonObject operator()(const auto& /*play*/) const { return {}; }
};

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

Outcome<void> runMove(Invocation& call)
{
    if (!call.parse({{"level", "1 to 12, or easy, medium, hard or expert.", "LEVEL"},
                     {"seed", "Varies the play (default: the record's seed).", "N"},
                     timeOption("Expert's time for the whole command", 1000)},
                    1, 1))
        return call.status();
    const auto level = levelNamed(call.value("level"));
    if (!level) {
        const QString given = call.isSet("level") ? ", not \"" + call.value("level") + '"' : QString();
        return call.misuse("move needs --level 1 to 12, easy, medium, hard or expert" + given);
    }
    const milliseconds time = timeOf(call);
    const Seed seed = call.seed();
    QElapsedTimer timer;
    timer.start();
    const auto judged = call.judgedRecord(StoredVerdicts::Keep);
    if (!judged)
        return judged.error();
    const auto& [record, dictionary] = *judged;
    const QString source = recordName(call.operands().first());
    if (record.kind() != wrestleKind)
        return Problem{source + ": this is a " + keyOf(record.kind()) + " game, and move plays only Word Wrestle"};
    if (record.isOver())
        return Problem{source + ": the game is finished, so there is no move to make"};
    const WrestleAi ai(dictionary.lexicon);
    // Starting and ending the process take time too.
    const milliseconds overhead = std::min(time / 10, milliseconds(60));
    const milliseconds left =
        std::max(time - overhead - milliseconds(timer.elapsed()), std::min(time, milliseconds(50)));
    const AiChoice choice =
        ai.choose(positionOf(record), {*level, call.isSet("seed") ? seed : record.seed.value_or(Seed{}), left});
    QJsonObject json = scoredMoveJson({choice.move, choice.points, choice.value});
    json["proved"] = choice.proved;
    printJson(json);
    return {};
}

Outcome<void> runReview(Invocation& call)
{
    if (!call.parse({timeOption("The most time for each move", 500)}, 1, 1))
        return call.status();
    const milliseconds time = timeOf(call);
    const auto judged = call.judgedRecord(StoredVerdicts::Keep);
    if (!judged)
        return judged.error();
    printJson(std::visit(Reviewer{judged->first, WrestleAi(judged->second.lexicon), time}, judged->first.play));
    return {};
}

Outcome<void> runMatch(Invocation& call)
{
    if (!call.parse({{"pairs", "How many start words to play, each from both seats.", "N"},
                     {"seed", "Fixes the start words, and the play of every level but expert.", "N"},
                     {"balanced", "Use balanced start words."},
                     {"fresh", "Play with Fresh words."},
                     {"rounds", "Rounds in each game (default 5).", "N"},
                     timeOption("Expert's time for each move", 1000)},
                    2, 2))
        return call.status();
    const QStringList levels = call.operands();
    for (const QString& name : levels) {
        if (name != "greedy" && !levelNamed(name))
            return call.misuse("LEVEL is 1 to 12, easy, medium, hard, expert or greedy, not \"" + name + '"');
    }
    if (!call.isSet("pairs"))
        return call.misuse("match needs --pairs N");
    const int pairs = call.number("pairs", 1, 1, 1000000);
    const int rounds = call.number("rounds", WrestleSettings{}.rounds, 1, maxRounds);
    const milliseconds time = timeOf(call);
    const Seed seed = call.seed();
    const auto deal = call.isSet("balanced") ? dealBalancedStartWord : dealStartWord;
    const WordRule rule = call.isSet("fresh") ? WordRule::Fresh : WordRule::Usual;
    const Outcome<Dictionary> dictionary = call.dictionary();
    if (!dictionary)
        return dictionary.error();
    const WrestleAi ai(dictionary->lexicon);
    const Strategy first = strategyNamed(levels[0], ai, time);
    const Strategy second = strategyNamed(levels[1], ai, time);

    MatchTally tally;
    QElapsedTimer sinceNote;
    while (tally.pairs() < pairs) {
        tally.playPair(first, second, deal(ai.lexicon(), seed, tally.pairs()), rounds, seed, rule);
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
    return {};
}

} // namespace wordring::cli

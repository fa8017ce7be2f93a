#include "records/play_json.h"
#include "rules/game_rules.h"
#include "rules/practice.h"

namespace wordring {

namespace {

class ForgerJson : public PlayJson {
    Q_DECLARE_TR_FUNCTIONS(ForgerJson)

public:
    QJsonObject settings(const Play& play) const override
    {
        const auto& [level, rounds, submissions, hiddenWord, gentle, clockSeconds] =
            std::get<ForgerPlay>(play).settings;
        QJsonObject json{
            {"level", keyOf(level)}, {"rounds", rounds ? *rounds : QJsonValue()}, {"submissions", submissions}};
        if (hiddenWord)
            json["hiddenWord"] = true;
        if (gentle)
            json["gentle"] = true;
        if (clockSeconds != 0)
            json["clockSeconds"] = clockSeconds;
        return json;
    }

    Play readSettings(const JsonField& root) const override
    {
        return ForgerPlay{
            {root["level"].choice<LetterLevel>(),
             root["rounds"].value().isNull() ? std::nullopt : std::optional(root.number("rounds", 1, maxRounds)),
             root.number("submissions", 1, maxSubmissions), root.flag("hiddenWord"), root.flag("gentle"),
             root.has("clockSeconds") ? root.number("clockSeconds", 0, maxClockSeconds) : 0}};
    }

    QJsonArray entries(const GameRecord& record, std::size_t first) const override
    {
        return toArray(std::span(record.as<ForgerPlay>().played).subspan(first), [&](const ForgerRound& round) {
            const std::vector<Submission>& words = round.submissions;
            QJsonObject json{
                {"rack", lettersText(round.rack)},
                {"words", toArray(words, [](const Submission& each) { return lettersText(each.word); })},
                {"verdicts",
                 toArray(words,
                         [](const Submission& each) { return each.verdict ? keyOf(*each.verdict) : QJsonValue(); })},
                {"points",
                 toArray(words, [](const Submission& each) { return each.verdict ? each.points() : QJsonValue(); })}};
            if (!round.listWord.empty())
                json["listWord"] = lettersText(round.listWord);
            if (round.best != 0)
                json["best"] = round.best;
            if (round.target != 0)
                json["target"] = round.target;
            if (record.seats() > 1)
                json["seats"] = toArray(words, &Submission::seat);
            if (!round.passed.empty())
                json["passed"] = toArray(round.passed);
            return json;
        });
    }

    void readEntries(GameRecord& record, const JsonField& root) const override
    {
        auto& [settings, played] = record.as<ForgerPlay>();
        const JsonField rounds = root["played"];
        if (settings.rounds && rounds.size() > *settings.rounds)
            rounds.at(*settings.rounds).fail(tr("round %1 comes after the end of the game").arg(*settings.rounds + 1));
        played = rounds.items([&](const JsonField& round) { return readRound(round, record); });
    }

    QJsonObject replay(const GameRecord& record) const override
    {
        QJsonArray moves;
        int number = 0;
        for (const ForgerRound& round : record.as<ForgerPlay>().played) {
            ++number;
            for (const Submission& word : round.submissions) {
                QJsonObject move{{"word", lettersText(word.word)},
                                 {"verdict", keyOf(word.verdict.value_or(Verdict::Ok))},
                                 {"points", word.points()},
                                 {"round", number}};
                if (record.seats() > 1)
                    move["seat"] = word.seat;
                moves.append(move);
            }
        }
        return {{"moves", moves}};
    }

    QJsonObject turn(const GameRecord& record, int seat) const override
    {
        const std::vector<ForgerRound>& played = record.as<ForgerPlay>().played;
        return {{"seat", record.rules().mayMove(record, seat) ? seat : QJsonValue()},
                {"rack", played.empty() ? QString("") : lettersText(played.back().rack)},
                {"scores", toArray(record.scores())}};
    }

private:
    static ForgerRound readRound(const JsonField& field, const GameRecord& record)
    {
        ForgerRound round{.rack = field["rack"].letters()};
        const bool practice = record.dictionary.isPractice();
        const std::size_t longest = practice ? maxPracticeLetters : rackSize;
        if (round.rack.size() < rackSize || round.rack.size() > longest)
            field["rack"].failExpecting(practice ? tr("seven to twelve letters") : tr("seven letters"));
        if (field.has("listWord"))
            round.listWord = field["listWord"].letters();
        if (field.check() && !isOnRack(round.listWord, round.rack))
            field["listWord"].fail(tr("the rack doesn't spell this word"));

        const JsonField words = field["words"];
        const JsonField verdicts = field["verdicts"];
        const JsonField seats = field["seats"];
        const int count = words.size();
        if (verdicts.isGiven() && verdicts.size() > count)
            verdicts.fail(tr("there are more verdicts than words"));
        const int lastSeat = record.seats() - 1;
        const int most = record.as<ForgerPlay>().settings.submissions;
        for (int index = 0; index < count && field.check(); ++index) {
            Submission submission{.word = words.at(index).word()};
            if (submission.word.empty())
                continue;
            submission.seat = lastSeat > 0 ? seats.at(index).number(0, lastSeat) : 0;
            if (std::ranges::count(round.submissions, submission.seat, &Submission::seat) == most)
                words.at(index).fail(tr("this word comes after the round's last submission (%1)").arg(most));
            if (const JsonField verdict = verdicts.at(index); verdict.isGiven())
                submission.verdict = verdict.choice<Verdict>();
            round.submissions.push_back(std::move(submission));
        }
        if (field.has("best"))
            round.best = field.number("best", 0, maxSubmissions * forgerPoints(longest));
        if (field.has("target"))
            round.target = field.number("target", 0, maxSubmissions * forgerPoints(longest));
        if (const JsonField passed = field["passed"]; lastSeat > 0 && passed.isGiven()) {
            for (const int seat : passed.items([=](const JsonField& item) { return item.number(0, lastSeat); }))
                round.passed.insert(seat);
        }
        return round;
    }
};

} // namespace

const PlayJson& forgerJson()
{
    static const ForgerJson json;
    return json;
}

} // namespace wordring

#include "records/play_json.h"
#include "rules/forger/spelling.h"
#include "rules/game_rules.h"
#include "rules/practice.h"

namespace wordring {

namespace {

/// More than seven letters have orders, so only a broken file reaches it.
constexpr int mostWordsWithoutLimit = 14'000;
constexpr int maxEntryLength = 2 * maxWordLength;

class ForgerJson : public PlayJson {
    Q_DECLARE_TR_FUNCTIONS(ForgerJson)

public:
    QJsonObject settings(const Play& play) const override
    {
        const ForgerSettings chosen = std::get<ForgerPlay>(play).settings.tidied();
        const auto& [level, rounds, submissions, hiddenWord, gentle, clockSeconds, mode] = chosen;
        QJsonObject json{{"level", keyOf(level)}, {"rounds", rounds ? *rounds : QJsonValue()}};
        if (chosen.rules().limitsTries)
            json["submissions"] = submissions;
        if (mode == ForgerMode::AllWords)
            json["allWords"] = true;
        if (mode == ForgerMode::Spelling)
            json["spelling"] = true;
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
        ForgerSettings settings{.level = root["level"].choice<LetterLevel>(),
                                .rounds = root["rounds"].value().isNull()
                                              ? std::nullopt
                                              : std::optional(root.number("rounds", 1, maxRounds)),
                                .mode = root.flag("spelling")   ? ForgerMode::Spelling
                                        : root.flag("allWords") ? ForgerMode::AllWords
                                                                : ForgerMode::Usual};
        if (settings.rules().limitsTries)
            settings.submissions = root.number("submissions", 1, maxSubmissions);
        settings.hiddenWord = root.flag("hiddenWord");
        settings.gentle = root.flag("gentle");
        settings.clockSeconds = root.has("clockSeconds") ? root.number("clockSeconds", 0, maxClockSeconds) : 0;
        return ForgerPlay{settings.tidied()};
    }

    QJsonArray entries(const GameRecord& record, std::size_t first) const override
    {
        const auto& play = record.as<ForgerPlay>();
        // A guest may have no rules of its own to rank a round by.
        std::vector<std::vector<ForgerScore>> scores;
        if (std::ranges::any_of(record.players, &Player::remote)) {
            for (int seat = 0; seat < record.seats(); ++seat)
                scores.push_back(roundScores(play, seat));
        }
        return toArray(std::span(play.played).subspan(first), [&](const ForgerRound& round) {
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
            if (!round.written.empty())
                json["written"] = QString::fromStdString(round.written);
            addShapeOfAnswer(json, round);
            if (!round.away.empty())
                json["away"] = toArray(round.away);
            if (round.best != 0)
                json["best"] = round.best;
            if (round.target != 0)
                json["target"] = round.target;
            if (!round.answers.empty())
                json[answersKey(play.settings)] = answersJson(round);
            if (!scores.empty())
                json["ranks"] =
                    toArray(scores, [&](const auto& own) { return keyOf(own[&round - play.played.data()].rank); });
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
        // Either of the two keys makes it a spelling game.
        if (record.dictionary.isSpelling() || settings.rules().asksForOneWord) {
            record.dictionary.use = ListUse::Spelling;
            settings.mode = ForgerMode::Spelling;
            settings = settings.tidied();
        }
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
        const auto& play = record.as<ForgerPlay>();
        QJsonObject json{{"seat", record.rules().mayMove(record, seat) ? seat : QJsonValue()},
                         {"rack", play.played.empty() ? QString("") : lettersText(play.played.back().rack)},
                         {"scores", toArray(record.scores())}};
        if (!play.played.empty()) {
            json["rank"] = keyOf(roundScores(play, seat).back().rank);
            if (play.settings.rules().hasBlanks)
                json["blanks"] = answersJson(play.played.back());
            addShapeOfAnswer(json, play.played.back());
        }
        return json;
    }

private:
    static const char* answersKey(const ForgerSettings& settings)
    {
        return settings.rules().hasBlanks ? "blanks" : "targetWords";
    }

    static void addShapeOfAnswer(QJsonObject& json, const ForgerRound& round)
    {
        if (!round.article.empty())
            json["article"] = QString::fromStdString(round.article);
        if (!round.boxes.empty())
            json["boxes"] = lettersText(round.boxes);
    }

    /// A hidden answer is written as its length.
    static QJsonArray answersJson(const ForgerRound& round)
    {
        return toArray(round.answers, [](const Answer& answer) {
            return answer.word.empty() ? QJsonValue(answer.length) : QJsonValue(lettersText(answer.word));
        });
    }

    static std::vector<Answer> readAnswers(const JsonField& field, const Word& rack)
    {
        if (field.size() > maxBlanks)
            field.fail(tr("a round has at most %1 of these").arg(maxBlanks));
        std::set<Word> seen;
        std::vector<Answer> answers = field.items([&](const JsonField& item) {
            if (item.value().isDouble())
                return Answer{{}, item.number(1, static_cast<int>(rack.size()))};
            const Word word = item.letters();
            if (!isOnRack(word, rack))
                item.fail(tr("the round's letters don't spell this word"));
            if (!seen.insert(word).second)
                item.fail(tr("this word is listed twice"));
            return Answer{word, static_cast<int>(word.size())};
        });
        std::ranges::stable_sort(answers, {}, &Answer::length);
        return answers;
    }

    static ForgerRound readRound(const JsonField& field, const GameRecord& record)
    {
        ForgerRound round{.rack = field["rack"].letters()};
        const bool practice = record.dictionary.isPractice();
        const bool spelling = record.dictionary.isSpelling();
        const std::size_t longest = longestDealt(record.dictionary.use) + (spelling ? spellingDecoys : 0);
        if (round.rack.size() < (spelling ? 1 : rackSize) || round.rack.size() > longest) {
            field["rack"].failExpecting(spelling   ? tr("at most %1 letters").arg(longest)
                                        : practice ? tr("seven to twelve letters")
                                                   : tr("seven letters"));
        }
        for (const auto& [key, text] : {std::pair{"written", &round.written}, {"article", &round.article}})
            *text = field.has(key) ? field[key].text(maxEntryLength) : std::string();
        if (spelling && field.has("boxes"))
            round.boxes = field["boxes"].text(maxEntryLength);
        if (field.has("listWord"))
            round.listWord = field["listWord"].letters();
        if (field.check() && !isOnRack(round.listWord, round.rack))
            field["listWord"].fail(tr("the round's letters don't spell this word"));
        const ForgerSettings& settings = record.as<ForgerPlay>().settings;
        if (const JsonField answers = field[answersKey(settings)]; answers.isGiven())
            round.answers = readAnswers(answers, round.rack);

        const JsonField words = field["words"];
        const JsonField verdicts = field["verdicts"];
        const JsonField seats = field["seats"];
        const int count = words.size();
        if (verdicts.isGiven() && verdicts.size() > count)
            verdicts.fail(tr("there are more verdicts than words"));
        const int lastSeat = record.seats() - 1;
        const int most = settings.rules().limitsTries ? settings.submissions : mostWordsWithoutLimit;
        std::vector<int> counts(lastSeat + 1);
        for (int index = 0; index < count && field.check(); ++index) {
            const Word word = spelling ? lettersTyped(words.at(index).word(), round) : words.at(index).word();
            if (word.empty())
                continue;
            const int seat = lastSeat > 0 ? seats.at(index).number(0, lastSeat) : 0;
            if (counts[seat]++ == most)
                words.at(index).fail(tr("this word comes after the round's last submission (%1)").arg(most));
            if (spelling && std::ranges::any_of(round.submissions, [&](const Submission& each) {
                    return each.seat == seat && each.word == round.listWord;
                }))
                words.at(index).fail(tr("this word comes after the round's word was found"));
            const JsonField verdict = verdicts.at(index);
            round.add(word, verdict.isGiven() ? std::optional(verdict.choice<Verdict>()) : std::nullopt, seat,
                      settings.rules());
        }
        if (field.has("best"))
            round.best = field.number("best", 0, std::max(most, maxSubmissions) * forgerPoints(longest));
        if (field.has("target"))
            round.target = field.number("target", 0, std::max(most, maxSubmissions) * forgerPoints(longest));
        for (const auto& [key, listed] : {std::pair{"passed", &round.passed}, {"away", &round.away}}) {
            if (lastSeat == 0 || !field.has(key))
                continue;
            for (const int seat : field[key].items([=](const JsonField& item) { return item.number(0, lastSeat); }))
                listed->insert(seat);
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

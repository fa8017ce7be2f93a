#include "ui/forger/forger_text.h"

#include "system/letters.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"

namespace wordring {
namespace {

bool isRare(const Submission& submission, const Lexicon& lexicon)
{
    const std::optional<WordId> id = submission.verdict == Verdict::Ok ? lexicon.find(submission.word) : std::nullopt;
    const WordFacts facts = id ? lexicon.facts(*id) : WordFacts{};
    return facts.familiarity != Familiarity::Unknown && !facts.everyday() && !facts.offensive;
}

} // namespace

QString ForgerText::letters(LetterLevel level)
{
    switch (level) {
    case LetterLevel::Easy:
        return tr("Easy letters");
    case LetterLevel::Medium:
        return tr("Medium letters");
    case LetterLevel::Hard:
        return tr("Hard letters");
    }
    return {};
}

QStringList ForgerText::letterChoices()
{
    return {letters(LetterLevel::Easy), letters(LetterLevel::Medium), letters(LetterLevel::Hard)};
}

QString ForgerText::lettersNote(LetterLevel level)
{
    switch (level) {
    case LetterLevel::Easy:
        return tr("Mostly A, E, T, N, R, S, I and O.");
    case LetterLevel::Medium:
        return tr("Common and less common letters mixed.");
    case LetterLevel::Hard:
        return tr("Q, X, Z and J come more often.");
    }
    return {};
}

QString ForgerText::rank(ForgerRank rank)
{
    switch (rank) {
    case ForgerRank::WarmingUp:
        return tr("Warming up");
    case ForgerRank::Fair:
        return tr("Fair");
    case ForgerRank::Good:
        return tr("Good");
    case ForgerRank::Great:
        return tr("Great");
    case ForgerRank::Excellent:
        return tr("Excellent");
    case ForgerRank::Perfect:
        return tr("Perfect");
    case ForgerRank::Wordsmith:
        return tr("★ Wordsmith");
    }
    return {};
}

QString ForgerText::share(int points, int target)
{
    return (points > target ? tr("%1 beats the target of %2") : tr("%1 of a target of %2")).arg(points).arg(target);
}

QString ForgerText::rankedShare(int points, int target)
{
    //: %1 is a rank such as "Great", and %2 the points against the target.
    return tr("%1: %2").arg(rank(rankOf(points, target)), share(points, target));
}

QString ForgerText::rareWordPraise(const ForgerRound& round, const Lexicon& lexicon)
{
    const Submission* best = nullptr;
    for (const Submission& submission : round.submissions) {
        if (isRare(submission, lexicon) && (!best || submission.points() > best->points()))
            best = &submission;
    }
    if (!best || [&] {
            const ForgerScore own = round.scoreOf(round.submissions.empty() ? 0 : round.submissions[0].seat, 0, {});
            return own.points + own.lost;
        }() <= round.goal())
        return {};
    return tr("“%1” took you past what everyday words can score.").arg(writtenText(best->word, lexicon));
}

std::vector<WordRow> ForgerText::submitted(const ForgerRound& round, const Lexicon& lexicon,
                                           const DictionaryRef& dictionary)
{
    std::vector<WordRow> rows;
    for (const Submission& submission : round.submissions) {
        WordRow& row =
            rows.emplace_back(WordRow::of(submission.word, lexicon, Wording::signedPoints(submission.points())));
        const bool valid = submission.verdict == Verdict::Ok;
        row.symbol = valid ? Symbol::Check : Symbol::Cross;
        row.tone = valid ? Tone::Good : Tone::Bad;
        if (!valid)
            row.note = Wording::verdict(submission.verdict.value_or(Verdict::Ok), dictionary);
        else if (dictionary.isPractice() && lexicon.practiceList() && lexicon.practiceList()->find(submission.word))
            row.note = tr("★ From the list");
        else if (isRare(submission, lexicon))
            row.note = tr("★ A rarer word");
    }
    return rows;
}

QString ForgerText::raceWords(const ForgerRound& round, int seat, const Lexicon& lexicon)
{
    QStringList words;
    for (const Submission& submission : round.of(seat).submissions) {
        words << (submission.verdict == Verdict::Ok ? Wording::masked(submission.word, lexicon) : "✗") + ' ' +
                     Wording::signedPoints(submission.points());
    }
    return words.isEmpty() ? tr("No word") : words.join(" · ");
}

std::vector<WordRow> ForgerText::raceRound(const GameRecord& record, const Lexicon& lexicon)
{
    const std::vector<ForgerRound>& played = record.as<ForgerPlay>().played;
    const ForgerRound round = played.empty() ? ForgerRound() : played.back();
    std::vector<WordRow> rows = GameSummary::standings(record);
    for (WordRow& row : rows) {
        const int seat = row.seat.value_or(0);
        row.note = raceWords(round, seat, lexicon);
        int best = 0;
        for (const Submission& submission : round.of(seat).submissions) {
            if (submission.points() > best && !Wording::masked(submission.word, lexicon).startsWith(u'•')) {
                best = submission.points();
                row.word = lettersText(submission.word);
            }
        }
    }
    return rows;
}

std::vector<WordRow> ForgerText::found(const ForgerRound& round, const Lexicon& lexicon)
{
    std::vector<WordRow> rows;
    for (const Submission& submission : round.submissions) {
        if (submission.verdict != Verdict::Ok)
            continue;
        rows.push_back(WordRow::of(submission.word, lexicon, Wording::signedPoints(submission.points())));
        rows.back().tone = Tone::Good;
    }
    return rows;
}

std::vector<WordRow> ForgerText::rows(const std::vector<RackWord>& words, const Lexicon& lexicon)
{
    std::vector<WordRow> rows;
    for (const RackWord& word : words) {
        rows.push_back(WordRow::of(word.word, lexicon, QString::number(word.points())));
        rows.back().tone = word.facts.everyday() ? Tone::Good : Tone::Muted;
    }
    return rows;
}

std::vector<WordRow> ForgerText::raising(const ForgerRound& round, int submissions, const Lexicon& lexicon)
{
    constexpr std::size_t enough = 9;
    std::vector<RackWord> words = raisingWords(round, {.submissions = submissions}, lexicon);
    words.resize(std::min(words.size(), enough));
    return rows(words, lexicon);
}

} // namespace wordring

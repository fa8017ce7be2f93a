#include "ui/forger/forger_text.h"

#include "system/letters.h"
#include "ui/forger/spelling_text.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"

namespace wordring {
namespace {

/// How many words stand for a round or a game where there is no room for all.
constexpr std::size_t mostNamedWords = 3;

bool isRare(const Word& word, const ForgerRound& round, const Lexicon& lexicon)
{
    const std::optional<WordId> id = lexicon.find(word);
    const WordFacts facts = id ? lexicon.facts(*id) : WordFacts{};
    return facts.familiarity != Familiarity::Unknown && !facts.everyday() && !facts.offensive &&
           std::ranges::count(round.answers, word, &Answer::word) == 0;
}

} // namespace

OwnRound OwnRound::of(const GameRecord& record, std::size_t index, int seat)
{
    const auto& [settings, played] = record.as<ForgerPlay>();
    OwnRound own{.settings = settings, .seat = seat, .remote = record.players[seat].remote};
    if (index >= played.size())
        return own;
    own.round = played[index].of(seat);
    for (const ForgerRound& earlier : std::span(played).first(index))
        own.total += earlier.scoreOf(seat, own.total, settings.rules()).points;
    return own;
}

QString OwnRound::shown(const Word& word, const Lexicon& lexicon) const
{
    if (!remote)
        return writtenText(word, lexicon);
    return round.hasFound(word) ? Wording::masked(word, lexicon) : QStringLiteral("•••");
}

OwnRound OwnRound::after(std::size_t words) const
{
    OwnRound earlier = *this;
    earlier.round.submissions.resize(words);
    return earlier;
}

std::vector<Word> OwnRound::found() const
{
    std::vector<Word> words;
    for (const Submission& submission : round.submissions) {
        if (submission.verdict == Verdict::Ok)
            words.push_back(submission.word);
    }
    std::ranges::stable_sort(words, std::greater{}, [](const Word& word) { return word.size(); });
    return words;
}

std::vector<Word> OwnRound::missed(const Lexicon& lexicon) const
{
    return ForgerText::wordsOf(raisingWords(round, settings, lexicon));
}

QString ForgerText::mode(ForgerMode mode)
{
    switch (mode) {
    case ForgerMode::Usual:
        break;
    case ForgerMode::AllWords:
        return tr("All words");
    case ForgerMode::Spelling:
        return tr("Spelling");
    }
    return {};
}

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

QString ForgerText::share(const ForgerScore& score)
{
    if (score.blanks > 0)
        return tr("%1 / %n word(s)", nullptr, score.blanks).arg(score.filled);
    return QString("%1 / %2").arg(score.points).arg(score.goal).replace('-', u'−');
}

QString ForgerText::rankedShare(const ForgerScore& score)
{
    //: %1 is a rank such as "Great", and %2 the points against the target.
    return tr("%1: %2").arg(rank(score.rank), share(score));
}

QString ForgerText::longWordPraise(const Word& word)
{
    return word.size() == rackSize ? tr("All seven letters!") : tr("Every letter!");
}

QStringList ForgerText::remarks(const OwnRound& own, const Lexicon& lexicon)
{
    const ForgerScore score = own.score();
    const std::vector<Word> found = own.found();
    QStringList remarks;
    if (!found.empty() && found.front().size() == own.round.rack.size()) {
        remarks << tr("★ “%1” uses every letter.").arg(own.shown(found.front(), lexicon));
    } else if (score.missedLongWord && !own.round.answers.back().word.empty()) {
        const bool capped = rankOf(score.points, score.goal) > score.rank && score.rank == ForgerRank::Great;
        remarks << (capped ? tr("For a top rank, you needed “%1”.") : tr("The longest word was “%1”."))
                       .arg(writtenText(own.round.answers.back().word, lexicon));
    }
    const auto rare = std::ranges::find_if(found, [&](const Word& word) { return isRare(word, own.round, lexicon); });
    if (rare != found.end() && score.points > score.goal && score.blanks == 0)
        remarks << tr("The rarer word “%1” took you past the target.").arg(own.shown(*rare, lexicon));
    if (score.lost > 0)
        remarks << tr("Wrong words cost you %n point(s).", nullptr, score.lost);
    if (score.waived > 0)
        remarks << tr("Your score can’t go below 0, which saved you %n point(s).", nullptr, score.waived);
    return remarks;
}

WordRow ForgerText::submitted(const OwnRound& own, std::size_t index, const Lexicon& lexicon,
                              const DictionaryRef& dictionary)
{
    const Submission& submission = own.round.submissions[index];
    const Word& word = submission.word;
    WordRow row = WordRow::of(word, lexicon, Wording::signedPoints(submission.points()));
    if (const QString shown = own.shown(word, lexicon); shown != row.text)
        row = {.text = shown, .points = row.points};
    const bool valid = submission.verdict == Verdict::Ok;
    row.symbol = valid ? Symbol::Check : Symbol::Cross;
    row.tone = valid ? Tone::Good : Tone::Bad;
    if (!valid) {
        const int gain =
            submission.penalty > 0 ? own.after(index + 1).score().points - own.after(index).score().points : 0;
        row.points = gain < 0 ? Wording::signedPoints(gain) : "0";
        row.note = Wording::verdict(submission.verdict.value_or(Verdict::Ok), dictionary);
    } else if (dictionary.isSpelling()) {
        row.text = SpellingText::entry(own.round);
    } else if (dictionary.isPractice() && lexicon.practiceList() && lexicon.practiceList()->find(word)) {
        row.note = tr("★ From the list");
    } else if (word.size() == own.round.rack.size()) {
        row.note = "★ " + longWordPraise(word);
    } else if (isRare(word, own.round, lexicon)) {
        row.note = tr("★ A rarer word");
    }
    return row;
}

std::vector<WordRow> ForgerText::submitted(const OwnRound& own, const Lexicon& lexicon, const DictionaryRef& dictionary)
{
    std::vector<WordRow> rows;
    rows.reserve(own.round.submissions.size());
    for (std::size_t index = 0; index < own.round.submissions.size(); ++index)
        rows.push_back(submitted(own, index, lexicon, dictionary));
    return rows;
}

WordRow ForgerText::overview(const OwnRound& own, const Lexicon& lexicon)
{
    if (own.settings.rules().asksForOneWord)
        return SpellingText::row(own);
    const std::vector<Word> found = own.found();
    QStringList words;
    for (const Word& word : std::span(found).first(std::min(found.size(), mostNamedWords)))
        words << own.shown(word, lexicon);
    if (found.size() > mostNamedWords)
        words << "…";
    const ForgerScore score = own.score();
    return {.text = words.isEmpty() ? tr("No word") : words.join(", "),
            .word = found.empty() || own.remote ? QString() : lettersText(found.front()),
            .points = share(score),
            .tone = score.rank >= ForgerRank::Perfect ? Tone::Good : Tone::Muted};
}

QString ForgerText::raceWords(const ForgerRound& round, int seat, const Lexicon& lexicon)
{
    constexpr int mostNamed = 5;
    std::vector<Submission> own = round.of(seat).submissions;
    QStringList words;
    if (const auto count = static_cast<int>(std::ranges::count(own, Verdict::Ok, &Submission::verdict));
        count > mostNamed) {
        words << tr("%n word(s)", nullptr, count);
        std::ranges::stable_sort(own, std::greater{}, &Submission::points);
        own.resize(mostNamedWords - 1);
    }
    for (const Submission& submission : own) {
        words << (submission.verdict == Verdict::Ok
                      ? Wording::masked(submission.word, lexicon) + ' ' + Wording::signedPoints(submission.points())
                      : "✗");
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

std::vector<WordRow> ForgerText::rows(const std::vector<Word>& words, const Lexicon& lexicon)
{
    std::vector<WordRow> rows;
    for (const Word& word : words) {
        const std::optional<WordId> id = lexicon.find(word);
        rows.push_back(WordRow::of(word, lexicon, QString::number(forgerPoints(word.size()))));
        rows.back().tone = id && lexicon.facts(*id).everyday() ? Tone::Good : Tone::Muted;
    }
    return rows;
}

std::vector<Word> ForgerText::wordsOf(const std::vector<RackWord>& words)
{
    std::vector<Word> letters;
    std::ranges::transform(words, std::back_inserter(letters), &RackWord::word);
    return letters;
}

std::vector<WordTiles::Group> ForgerText::blanks(const ForgerRound& round, bool revealed)
{
    using enum WordTiles::Look;
    std::vector<WordTiles::Group> groups;
    for (const auto& [word, length] : round.answers) {
        if (groups.empty() || groups.back().entries.back().length != length)
            groups.push_back({tr("%n letter(s)", nullptr, length)});
        const bool found = round.hasFound(word);
        const bool marked =
            word.size() == round.rack.size() || (found && !revealed && word == round.submissions.back().word);
        groups.back().entries.push_back({found || revealed ? lettersText(word) : QString(), length,
                                         found      ? (marked ? Marked : Found)
                                         : revealed ? Missed
                                                    : Blank});
    }
    return groups;
}

std::vector<WordTiles::Group> ForgerText::foundAndMissed(const std::vector<Word>& found,
                                                         const std::vector<Word>& missed, std::size_t most)
{
    using enum WordTiles::Look;
    std::vector<WordTiles::Group> groups{{found.size() > most ? tr("Your best words") : tr("Your words")},
                                         {tr("The best that you missed")}};
    for (const Word& word : std::span(found).first(std::min(found.size(), most)))
        groups[0].entries.push_back(
            {lettersText(word), static_cast<int>(word.size()), word.size() >= rackSize ? Marked : Found});
    for (const Word& word : std::span(missed).first(std::min(missed.size(), most)))
        groups[1].entries.push_back({lettersText(word), static_cast<int>(word.size()), Missed});
    return groups;
}

} // namespace wordring

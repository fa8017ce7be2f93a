#include "ui/forger/spelling_text.h"

#include "records/class_report.h"
#include "rules/forger/spelling.h"
#include "rules/practice.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"

namespace wordring {
namespace {

/// How many tiles the article is wide.
int articleWidth(const ForgerRound& round)
{
    return static_cast<int>(QString::fromStdString(round.article).size() + 2) / 3;
}

/// Lays tiles out from left to right in one row of a picture.
struct TileLine {
    std::vector<TilePicture::Run>& runs;
    int row = 0;
    int column = 0;

    void add(const QString& letters, TileLook look)
    {
        runs.push_back({letters, {.look = look, .accent = Accent::Warm}, column, row});
        column += static_cast<int>(letters.size());
    }

    /// The article, and then a tile of that look for each letter or empty box.
    void addAnswer(const ForgerRound& round, const QString& answer, TileLook look)
    {
        add(QString(articleWidth(round), ' '), TileLook::Bare);
        runs.back().face.text = QString::fromStdString(round.article).trimmed();
        for (const QChar character : answer)
            add(character == '_' ? QChar(' ') : character,
                character.isLetter() || character == '_' ? look : TileLook::Bare);
    }
};

/// The fewest changes that turn each end of `tried` into each end of `right`.
std::vector<std::vector<int>> editDistances(const Word& tried, const Word& right)
{
    std::vector distances(tried.size() + 1, std::vector<int>(right.size() + 1));
    for (std::size_t from = tried.size() + 1; from-- > 0;) {
        for (std::size_t to = right.size() + 1; to-- > 0;) {
            distances[from][to] = from == tried.size() || to == right.size()
                                      ? static_cast<int>(tried.size() - from + right.size() - to)
                                      : std::min({distances[from + 1][to + 1] + (tried[from] == right[to] ? 0 : 1),
                                                  distances[from + 1][to] + 1, distances[from][to + 1] + 1});
        }
    }
    return distances;
}

/// A wrong letter is crossed, and one that was left out is an empty box.
void addTry(TileLine line, const Word& tried, const ForgerRound& round)
{
    const Word& right = round.listWord;
    const std::vector<std::vector<int>> distances = editDistances(tried, right);
    line.column = articleWidth(round);
    auto box = round.boxes.begin();
    for (std::size_t from = 0, to = 0; from < tried.size() || to < right.size();) {
        for (; box != round.boxes.end() && *box != emptyBox; ++box)
            ++line.column;
        const int left = distances[from][to];
        const bool inBoth = from < tried.size() && to < right.size();
        const bool isSame = inBoth && tried[from] == right[to];
        const bool isPaired = isSame || (inBoth && distances[from + 1][to + 1] < left);
        const bool isExtra = !isPaired && from < tried.size() && distances[from + 1][to] < left;
        const QString letter = from == 0 ? writtenTry(tried, round).left(1) : lettersText(tried.substr(from, 1));
        from += isPaired || isExtra ? 1 : 0;
        if (isPaired || isExtra)
            line.add(letter, isSame ? TileLook::Plain : TileLook::Missing);
        else
            line.add(" ", TileLook::Caret);
        to += isExtra ? 0 : 1;
        box += isExtra || box == round.boxes.end() ? 0 : 1;
    }
}

/// Without its article. A guest that has just found the word knows only its letters.
QString writtenAnswer(const ForgerRound& round)
{
    if (!round.written.empty() || std::ranges::count(round.boxes, emptyBox) != std::ssize(round.listWord))
        return round.written.empty() ? lettersText(round.listWord) : QString::fromStdString(round.written);
    Word filled = round.boxes;
    for (const Letter letter : round.listWord)
        filled[filled.find(emptyBox)] = letter;
    return lettersText(filled);
}

} // namespace

QString SpellingText::entry(const ForgerRound& round)
{
    return round.listWord.empty() ? QString() : QString::fromStdString(round.article) + writtenAnswer(round);
}

QString SpellingText::progress(int number, std::optional<int> count)
{
    return count ? tr("Word %1 of %2").arg(number).arg(*count) : tr("Word %1").arg(number);
}

std::pair<int, int> SpellingText::tally(const GameRecord& record, int seat, std::size_t rounds)
{
    std::pair<int, int> counts;
    for (std::size_t round = 0; round < std::min(rounds, record.entryCount()); ++round) {
        const Attempt attempt = attemptOf(record, round, seat);
        counts.first += attempt.foundAt > 0 ? 1 : 0;
        counts.second += attempt.away ? 0 : 1;
    }
    return counts;
}

QString SpellingText::wordsFound(int found, int asked)
{
    return tr("%1 of %n word(s) found", nullptr, asked).arg(found);
}

QString SpellingText::headline(const GameRecord& record)
{
    if (const std::optional<int> own = GameSummary::ownSeat(record)) {
        const auto [found, asked] = tally(record, *own, record.entryCount());
        return wordsFound(found, asked);
    }
    int allFound = 0;
    int allAsked = 0;
    for (int seat = 0; seat < record.seats(); ++seat) {
        const auto [found, asked] = tally(record, seat, record.players[seat].isHuman() ? record.entryCount() : 0);
        allFound += found;
        allAsked += asked;
    }
    return tr("%1% of the words found").arg(qRound(100.0 * allFound / std::max(allAsked, 1)));
}

QString SpellingText::outcome(const ForgerRound& own)
{
    if (!own.hasFound(own.listWord))
        return tr("This is how it is spelled");
    const QString points = Wording::signedPoints(own.submissions.back().points());
    return (own.submissions.size() == 1 ? tr("Right at the first try!") : tr("You got it!")) + ' ' + points;
}

QString SpellingText::classOutcome(const GameRecord& record, std::size_t round, const Lexicon& lexicon)
{
    const ClassResult result = classResultOf(record, round, lexicon);
    return tr("%n of %1 got it", nullptr, result.found).arg(result.asked);
}

std::vector<TilePicture::Run> SpellingText::correction(const ForgerRound& own)
{
    constexpr std::size_t mostTries = 2;
    std::vector<TilePicture::Run> runs;
    TileLine{runs}.addAnswer(own, writtenAnswer(own), TileLook::Accent);
    std::vector<Word> wrong;
    for (const Submission& each : own.submissions) {
        // A much longer one would shrink the whole picture.
        if (each.verdict != Verdict::Ok && each.word.size() <= own.rack.size() &&
            std::ranges::count(wrong, each.word) == 0)
            wrong.push_back(each.word);
    }
    int row = 0;
    for (const Word& tried : std::span(wrong).last(std::min(wrong.size(), mostTries)))
        addTry({runs, ++row}, tried, own);
    return runs;
}

WordRow SpellingText::row(const OwnRound& own)
{
    QStringList wrong;
    for (const Submission& each : own.round.submissions) {
        if (each.verdict != Verdict::Ok)
            wrong << "✗ " + (own.remote ? QString("•••") : writtenTry(each.word, own.round));
    }
    wrong.removeDuplicates();
    const bool found = own.round.hasFound(own.round.listWord);
    return {.text = entry(own.round),
            .word = lettersText(own.round.listWord),
            .note = wrong.join("  "),
            .points = QString::number(own.score().points),
            .symbol = found ? Symbol::Check : Symbol::Cross,
            .tone = found ? Tone::Good : Tone::Bad};
}

std::vector<WordRow> SpellingText::rows(const GameRecord& record, int seat, std::size_t rounds)
{
    const auto& [settings, played] = record.as<ForgerPlay>();
    std::vector<WordRow> rows;
    for (std::size_t round = 0; round < std::min(rounds, played.size()); ++round) {
        if (!attemptOf(record, round, seat).away)
            rows.push_back(row({settings, played[round].of(seat), seat}));
    }
    return rows;
}

TableScene SpellingText::scene(const GameRecord& view, const Lexicon& lexicon, bool isClosed)
{
    const std::vector<ForgerRound>& played = view.as<ForgerPlay>().played;
    const ForgerRound& round = played.back();
    TableScene scene;
    if (!isClosed) {
        TileLine answer{scene.picture};
        answer.addAnswer(round, lettersText(round.boxes), TileLook::Slot);
        const int spare = static_cast<int>(round.rack.size()) - answer.column;
        for (TilePicture::Run& run : scene.picture)
            run.column += std::max(spare / 2, 0);
        TileLine{scene.picture, 1, std::max(-spare / 2, 0)}.add(lettersText(round.rack), TileLook::Plain);
        return scene;
    }
    if (!view.isOver())
        return reveal(view, lexicon);
    constexpr std::size_t mostWords = 5;
    scene.caption = tr("The hardest words");
    std::multimap<int, WordRow> byShare;
    for (std::size_t index = 0; index < played.size(); ++index) {
        if (const ClassResult result = classResultOf(view, index, lexicon); result.found < result.asked) {
            byShare.emplace(100 * result.found / result.asked,
                            WordRow{.text = entry(played[index]),
                                    .points = QString("%1 / %2").arg(result.found).arg(result.asked)});
        }
    }
    for (auto next = byShare.begin(); next != byShare.end() && scene.words.size() < mostWords; ++next)
        scene.words.push_back(next->second);
    return scene;
}

TableScene SpellingText::reveal(const GameRecord& view, const Lexicon& lexicon)
{
    const std::size_t last = view.entryCount() - 1;
    const ForgerRound& round = view.as<ForgerPlay>().played[last];
    TableScene scene;
    const ClassResult result = classResultOf(view, last, lexicon);
    TileLine{scene.picture}.addAnswer(round, writtenAnswer(round), TileLook::Accent);
    scene.caption = classOutcome(view, last, lexicon);
    scene.percent = 100 * result.found / std::max(result.asked, 1);
    int atOnce = 0;
    for (int seat = 0; seat < view.seats(); ++seat)
        atOnce += view.players[seat].isHuman() && attemptOf(view, last, seat).foundAt == 1 ? 1 : 0;
    scene.words = {{.text = tr("At the first try"), .points = QString::number(atOnce)},
                   {.text = tr("At a later try"), .points = QString::number(result.found - atOnce)}};
    if (!result.misspelling.empty()) {
        addTry({scene.picture, 1}, result.misspelling, round);
        scene.words.push_back(
            {.text = "✗ " + writtenTry(result.misspelling, round), .points = QString::number(result.madeBy)});
    }
    return scene;
}

} // namespace wordring

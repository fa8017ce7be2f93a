#include "records/class_report.h"

#include "rules/forger/forger_rules.h"
#include "rules/forger/spelling.h"
#include "rules/game_rules.h"
#include "system/letters.h"

#include <QCollator>
#include <QRegularExpression>

namespace wordring {
namespace {

std::vector<int> seatsOfPupils(const GameRecord& record)
{
    std::vector<int> seats;
    for (int seat = 0; seat < record.seats(); ++seat) {
        if (record.players[seat].isHuman())
            seats.push_back(seat);
    }
    const QCollator collator = readingOrder();
    std::ranges::stable_sort(seats, collator,
                             [&](int seat) { return QString::fromStdString(record.players[seat].name); });
    return seats;
}

void carryOn(Attempt& attempt, const Attempt& next)
{
    if (attempt.foundAt > 0)
        return;
    attempt.away = attempt.away && next.away;
    attempt.foundAt = next.foundAt > 0 ? static_cast<int>(attempt.wrong.size()) + next.foundAt : 0;
    attempt.wrong.insert(attempt.wrong.end(), next.wrong.begin(), next.wrong.end());
}

/// Lower for a harder word. One that nobody was asked comes last.
std::pair<double, int> easeOf(const ClassReport::Column& column)
{
    int extraTries = 0;
    for (const Attempt& attempt : column.attempts)
        extraTries += attempt.foundAt > 0 ? attempt.foundAt - 1 : static_cast<int>(attempt.wrong.size());
    const auto [found, asked] = column.pupils;
    return {asked == 0 ? 2 : static_cast<double>(found) / asked, -extraTries};
}

} // namespace

std::optional<ClassReport> ClassReport::of(const GameRecord& record)
{
    if (record.kind() != forgerKind || !record.dictionary.isPractice())
        return std::nullopt;
    ClassReport report;
    const std::vector<int> seats = seatsOfPupils(record);
    for (const int seat : seats)
        report.pupils.push_back({.name = QString::fromStdString(record.players[seat].name)});

    const std::vector<ForgerRound>& rounds = record.as<ForgerPlay>().played;
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        const Word& word = rounds[round].listWord;
        // The last round doesn't count while it is open, or if the game was ended before anybody tried it.
        const bool stopped = record.ending == Ending::Quit || !record.as<ForgerPlay>().settings.rounds;
        const bool unplayed = !record.isOver() || (stopped && rounds[round].submissions.empty());
        if (word.empty() || (round + 1 == rounds.size() && unplayed))
            continue;
        auto column = std::ranges::find(report.columns, word, &Column::letters);
        if (column == report.columns.end()) {
            column = report.columns.insert(column, {.letters = word,
                                                    .entry = QString::fromStdString(rounds[round].entry()),
                                                    .attempts = std::vector(seats.size(), Attempt{.away = true})});
        }
        for (std::size_t pupil = 0; pupil < seats.size(); ++pupil) {
            Attempt attempt = attemptOf(record, round, seats[pupil]);
            for (Word& wrong : attempt.wrong)
                wrong = record.dictionary.isSpelling() ? Word(writtenTry(wrong, rounds[round]).toStdString()) : wrong;
            carryOn(column->attempts[pupil], attempt);
        }
    }
    if (report.columns.empty() || seats.empty())
        return std::nullopt;

    for (Column& column : report.columns) {
        for (std::size_t pupil = 0; pupil < seats.size(); ++pupil) {
            for (Count* count : {&column.pupils, &report.pupils[pupil].words}) {
                count->found += column.attempts[pupil].foundAt > 0 ? 1 : 0;
                count->asked += column.attempts[pupil].away ? 0 : 1;
            }
        }
    }
    std::ranges::stable_sort(report.columns, {}, easeOf);
    return report;
}

std::vector<Word> ClassReport::missedWords() const
{
    std::vector<Word> words;
    for (const Column& column : columns) {
        if (column.pupils.found < column.pupils.asked)
            words.push_back(column.letters);
    }
    return words;
}

QByteArray ClassReport::toCsv(QChar separator) const
{
    static const QRegularExpression special(R"([",;\t\r\n])");
    QByteArray csv;
    const auto addLine = [&](QStringList cells) {
        for (QString& cell : cells) {
            cell = withoutFormula(cell);
            if (cell.contains(special))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        csv += cells.join(separator).toUtf8() + "\r\n";
    };
    QStringList titles{tr("Name"), tr("Found")};
    std::ranges::transform(columns, std::back_inserter(titles), &Column::entry);
    addLine(titles);
    for (std::size_t pupil = 0; pupil < pupils.size(); ++pupil) {
        // A spreadsheet would read "4 / 5" as a date.
        QStringList cells{pupils[pupil].name, QString::number(pupils[pupil].words.found)};
        for (const Column& column : columns)
            cells += describe(column.attempts[pupil]);
        addLine(cells);
    }
    return csv;
}

bool hasClassReport(const GameRecord& record)
{
    // A guest's copy doesn't name the host's list by its own id.
    const bool isGuests = record.dictionary.listId.empty() && std::ranges::any_of(record.players, &Player::remote) &&
                          std::ranges::any_of(record.players, &Player::isLocalHuman);
    return !isGuests && ClassReport::of(record);
}

void keepToWords(GameRecord& setup, const std::vector<Word>& words, const Lexicon& lexicon)
{
    setup.rules().fitToWords(setup, lexicon);
    ForgerSettings& settings = setup.as<ForgerPlay>().settings;
    const int most = settings.rules().hasBlanks && setup.isRace() ? maxAllWordsRaceRounds : maxPlannedWords;
    setup.plan.clear();
    for (const Word& word : words) {
        const std::optional<WordId> id = lexicon.practiceList() ? lexicon.practiceList()->find(word) : std::nullopt;
        if (id && std::ssize(setup.plan) < most)
            setup.plan.push_back(*id);
    }
    if (!setup.plan.empty())
        settings.rounds = static_cast<int>(setup.plan.size());
}

QString writtenTry(const Word& tried, const ForgerRound& round)
{
    const Word& right = round.listWord;
    const auto sameStart = std::ranges::mismatch(tried, right).in1 - tried.begin();
    const auto sameEnd =
        std::mismatch(tried.rbegin(), tried.rend(), right.rbegin(), right.rend()).first - tried.rbegin();
    Word marked = tried;
    std::ptrdiff_t letters = 0;
    for (const Letter box : boxesOf(round.written, right)) {
        letters += box == emptyBox ? 1 : 0;
        // A mark stays with the letters after it if only those are right.
        const std::ptrdiff_t rest = std::ssize(right) - letters;
        const std::ptrdiff_t place = letters > sameStart && rest <= sameEnd ? std::ssize(tried) - rest : letters;
        if (box != emptyBox && place > 0 && place < std::ssize(tried))
            marked.insert(marked.size() - tried.size() + static_cast<std::size_t>(place), 1, box);
    }
    const QString text = lettersText(marked);
    const QString first = QString::fromStdString(round.written).left(1);
    return first == first.toLower() ? text : text.left(1).toUpper() + text.mid(1);
}

QStringList misspellingsOf(const Attempt& attempt)
{
    QStringList words;
    std::ranges::transform(attempt.wrong, std::back_inserter(words), lettersText);
    words.removeDuplicates();
    return words;
}

QString describe(const Attempt& attempt)
{
    const QString outcome = attempt.foundAt == 1  ? ClassReport::tr("found")
                            : attempt.foundAt > 1 ? ClassReport::tr("found at try %1").arg(attempt.foundAt)
                            : attempt.away        ? ClassReport::tr("away")
                                                  : ClassReport::tr("missed");
    return attempt.wrong.empty() ? outcome : outcome + ": " + misspellingsOf(attempt).join(", ");
}

QString withoutFormula(const QString& text)
{
    const QString trimmed = text.trimmed();
    return !trimmed.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(trimmed.front()) ? '\'' + text : text;
}

} // namespace wordring

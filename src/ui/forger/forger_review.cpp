#include "ui/forger/forger_review.h"

#include "rules/forger/rack_solver.h"
#include "system/letters.h"
#include "ui/forger/spelling_text.h"
#include "ui/text/wording.h"

namespace wordring {

ForgerReview::ForgerReview(std::shared_ptr<const GameRecord> record, std::shared_ptr<const Lexicon> lexicon)
    : m_record(std::move(record)), m_lexicon(std::move(lexicon))
{
}

ForgerReview::Overview ForgerReview::overviewOf(const GameRecord& record, int seat, const Lexicon& lexicon)
{
    std::vector<WordRow> rows;
    LineGraph::Line own{Wording::name(record.players[seat]), {{0, 0}}, seat};
    LineGraph::Line best{tr("Target"), {{0, 0}}, std::nullopt};
    const std::size_t roundsPerPoint = 1 + record.entryCount() / longGameEntries;
    int total = 0;
    int goals = 0;
    const auto& [settings, played] = record.as<ForgerPlay>();
    for (const ForgerRound& round : played) {
        const OwnRound mine{settings, round.of(seat), seat, total, record.players[seat].remote};
        rows.push_back(ForgerText::overview(mine, lexicon));
        // The list is too narrow for the words to stand beside the score.
        rows.back().note = std::exchange(rows.back().text, QString::number(rows.size()));
        total += mine.score().points;
        goals += round.goal();
        if (rows.size() % roundsPerPoint == 0 || rows.size() == record.entryCount()) {
            own.points.append(QPointF(static_cast<double>(rows.size()), total));
            best.points.append(QPointF(static_cast<double>(rows.size()), goals));
        }
    }
    return {std::move(rows), {own, best}};
}

void ForgerReview::showSeat(int seat)
{
    m_seat = seat;
    m_overview = {};
}

std::size_t ForgerReview::entriesLeft() const
{
    return isLong() && m_overview.rows.empty() ? m_record->entryCount() : 0;
}

void ForgerReview::setRunning(bool running)
{
    m_job.cancel();
    m_running = running && entriesLeft() > 0;
    if (m_running) {
        m_job.start(
            [record = m_record, seat = m_seat, lexicon = m_lexicon](const std::stop_token& /*stop*/) {
                return std::make_shared<Overview>(overviewOf(*record, seat, *lexicon));
            },
            [this](const Outcome<std::shared_ptr<Overview>>& overview) {
                if (overview)
                    m_overview = std::move(**overview);
                setRunning(false);
            });
    }
    emit progressed();
}

std::vector<WordRow> ForgerReview::rows() const
{
    return isLong() ? m_overview.rows : overviewOf(*m_record, m_seat, *m_lexicon).rows;
}

QList<LineGraph::Line> ForgerReview::graph() const
{
    return isLong() ? m_overview.graph : overviewOf(*m_record, m_seat, *m_lexicon).graph;
}

QWidget* ForgerReview::makePicture()
{
    if (m_record->as<ForgerPlay>().settings.rules().asksForOneWord)
        return m_correction = new TilePicture;
    m_words = new WordTiles;
    m_words->preferHeight(170);
    return m_words;
}

GameReview::Detail ForgerReview::show(std::size_t entry)
{
    const OwnRound own = OwnRound::of(*m_record, entry, m_seat);
    if (own.settings.rules().asksForOneWord) {
        // A guest's wrong tries could be any text.
        ForgerRound shown = own.round;
        shown.submissions.resize(own.remote ? 0 : shown.submissions.size());
        m_correction->setRuns(SpellingText::correction(shown), 44);
        return {SpellingText::progress(static_cast<int>(entry) + 1, std::nullopt), SpellingText::outcome(own.round),
                ForgerText::submitted(own, *m_lexicon, m_record->dictionary)};
    }
    std::vector<Word> found = own.found();
    std::erase_if(found,
                  [&](const Word& word) { return own.shown(word, *m_lexicon) != writtenText(word, *m_lexicon); });
    m_words->setGroups(ForgerText::foundAndMissed(found, own.missed(*m_lexicon), 3));
    m_words->setAccessibleName(ForgerText::overview(own, *m_lexicon).text);
    return {Wording::round(static_cast<int>(entry) + 1, std::nullopt) + " · " +
                Wording::spelled(lettersText(own.round.rack).toUpper()),
            (ForgerText::rankedShare(own.score()) + ". " + ForgerText::remarks(own, *m_lexicon).join(' ')).trimmed(),
            alternatives(own)};
}

/// The words played, those of the target, and the others that were missed.
std::vector<WordRow> ForgerReview::alternatives(const OwnRound& own) const
{
    std::vector<WordRow> rows = ForgerText::submitted(own, *m_lexicon, m_record->dictionary);
    const auto add = [&](const QString& heading, const std::vector<Word>& words) {
        if (!words.empty())
            rows.push_back(WordRow::heading(heading));
        std::ranges::move(ForgerText::rows(words, *m_lexicon), std::back_inserter(rows));
    };
    const ModeRules& mode = own.settings.rules();
    const std::vector<Word> target = mode.hasBlanks
                                         ? own.missed(*m_lexicon)
                                         : ForgerText::wordsOf(targetWords(own.round.rack, own.settings, *m_lexicon));
    std::vector<Word> missed = ForgerText::wordsOf(missedWords(own.round, *m_lexicon, mode));
    std::erase_if(missed, [&](const Word& word) { return std::ranges::count(target, word) > 0; });
    add(mode.hasBlanks ? tr("The rest") : tr("The target"), target);
    add(mode.hasBlanks ? tr("Rarer words") : tr("Also missed"), missed);
    return rows;
}

} // namespace wordring

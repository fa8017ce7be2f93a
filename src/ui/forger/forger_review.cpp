#include "ui/forger/forger_review.h"

#include "rules/forger/rack_solver.h"
#include "system/letters.h"
#include "ui/forger/forger_text.h"
#include "ui/text/wording.h"
#include "ui/tiles/tile_painter.h"

namespace wordring {

ForgerReview::ForgerReview(std::shared_ptr<const GameRecord> record, std::shared_ptr<const Lexicon> lexicon)
    : m_record(std::move(record)), m_lexicon(std::move(lexicon))
{
}

ForgerReview::Overview ForgerReview::overviewOf(const GameRecord& record, int seat)
{
    std::vector<WordRow> rows;
    LineGraph::Line own{Wording::name(record.players[seat]), {{0, 0}}, seat};
    LineGraph::Line best{tr("Target"), {{0, 0}}, std::nullopt};
    const std::size_t roundsPerPoint = 1 + record.entryCount() / longGameEntries;
    int total = 0;
    int goals = 0;
    for (const ForgerRound& shared : record.as<ForgerPlay>().played) {
        const ForgerRound round = shared.of(seat);
        rows.push_back({.text = lettersText(round.rack).toUpper(),
                        .note = Wording::round(static_cast<int>(rows.size()) + 1, std::nullopt),
                        .points = QString("%1/%2")
                                      .arg([&] {
                                          const ForgerScore own = round.scoreOf(
                                              round.submissions.empty() ? 0 : round.submissions[0].seat, 0, {});
                                          return own.points + own.lost;
                                      }())
                                      .arg(round.goal()),
                        .tone =
                            [&] {
                                const ForgerScore own =
                                    round.scoreOf(round.submissions.empty() ? 0 : round.submissions[0].seat, 0, {});
                                return own.points + own.lost;
                            }() >= round.goal()
                                ? Tone::Good
                                : Tone::Muted});
        total = (total + round.scoreOf(seat, total, {}).points);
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
            [record = m_record, seat = m_seat](const std::stop_token& /*stop*/) {
                return std::make_shared<Overview>(overviewOf(*record, seat));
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
    return isLong() ? m_overview.rows : overviewOf(*m_record, m_seat).rows;
}

QList<LineGraph::Line> ForgerReview::graph() const
{
    return isLong() ? m_overview.graph : overviewOf(*m_record, m_seat).graph;
}

QWidget* ForgerReview::makePicture()
{
    return m_rack = new TilePicture;
}

GameReview::Detail ForgerReview::show(std::size_t entry)
{
    const ForgerRound round = m_record->as<ForgerPlay>().played[entry].of(m_seat);
    m_rack->setRuns({{lettersText(round.rack).toUpper()}}, 44);
    return {Wording::round(static_cast<int>(entry) + 1, std::nullopt),
            (ForgerText::rankedShare(
                 [&] {
                     const ForgerScore own =
                         round.scoreOf(round.submissions.empty() ? 0 : round.submissions[0].seat, 0, {});
                     return own.points + own.lost;
                 }(),
                 round.goal()) +
             ". " + ForgerText::rareWordPraise(round, *m_lexicon))
                .trimmed(),
            alternatives(round)};
}

/// The words played, those of the target, and the others that were missed.
std::vector<WordRow> ForgerReview::alternatives(const ForgerRound& round) const
{
    std::vector<WordRow> rows = ForgerText::submitted(round, *m_lexicon, m_record->dictionary);
    const auto add = [&](const QString& heading, const std::vector<RackWord>& words) {
        if (!words.empty())
            rows.push_back(WordRow::heading(heading));
        std::ranges::move(ForgerText::rows(words, *m_lexicon), std::back_inserter(rows));
    };
    const std::vector<RackWord> target = targetWords(round.rack, m_record->as<ForgerPlay>().settings, *m_lexicon);
    std::vector<RackWord> missed = missedWords(round, *m_lexicon);
    std::erase_if(missed,
                  [&](const RackWord& word) { return std::ranges::count(target, word.word, &RackWord::word) > 0; });
    add(tr("The target"), target);
    add(tr("Also missed"), missed);
    return rows;
}

} // namespace wordring

#include "ui/forger/forger_review.h"

#include "rules/forger/rack_solver.h"
#include "ui/forger/forger_text.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/tiles/tile_picture.h"

namespace wordring {

ForgerReview::ForgerReview(const GameRecord& record, std::shared_ptr<const Lexicon> lexicon)
    : m_record(record), m_lexicon(std::move(lexicon)), m_seat(GameSummary::ownSeat(record).value_or(0))
{
}

ForgerRound ForgerReview::roundAt(std::size_t entry) const
{
    return m_record.as<ForgerPlay>().played[entry].of(m_seat);
}

std::vector<WordRow> ForgerReview::rows() const
{
    std::vector<WordRow> rows;
    while (rows.size() < m_record.entryCount()) {
        const ForgerRound round = roundAt(rows.size());
        rows.push_back({.text = QString::fromStdString(round.rack).toUpper(),
                        .note = Wording::round(static_cast<int>(rows.size()) + 1, std::nullopt),
                        .points = QString("%1/%2").arg(round.wordPoints()).arg(round.goal()),
                        .tone = round.wordPoints() >= round.goal() ? Tone::Good : Tone::Muted});
    }
    return rows;
}

QList<LineGraph::Line> ForgerReview::graph() const
{
    LineGraph::Line own{Wording::name(m_record.players[m_seat]), {{0, 0}}, m_seat};
    LineGraph::Line best{tr("Target"), {{0, 0}}, std::nullopt};
    for (std::size_t entry = 0; entry < m_record.entryCount(); ++entry) {
        const ForgerRound round = roundAt(entry);
        const auto x = static_cast<double>(entry + 1);
        own.points.append(QPointF(x, round.totalAfter(qRound(own.points.last().y()))));
        best.points.append({x, best.points.last().y() + round.goal()});
    }
    return {own, best};
}

QWidget* ForgerReview::makePicture()
{
    return m_rack = new TilePicture;
}

GameReview::Detail ForgerReview::show(std::size_t entry)
{
    const ForgerRound round = roundAt(entry);
    m_rack->setRuns({{QString::fromStdString(round.rack).toUpper()}}, 44);
    return {Wording::round(static_cast<int>(entry) + 1, std::nullopt),
            (ForgerText::rankedShare(round.wordPoints(), round.goal()) + ". " +
             ForgerText::rareWordPraise(round, *m_lexicon))
                .trimmed(),
            alternatives(round)};
}

/// The words played, those of the target, and the others that were missed.
std::vector<WordRow> ForgerReview::alternatives(const ForgerRound& round) const
{
    std::vector<WordRow> rows = ForgerText::submitted(round, *m_lexicon);
    const auto add = [&](const QString& heading, const std::vector<RackWord>& words) {
        if (!words.empty())
            rows.push_back(WordRow::heading(heading));
        std::ranges::move(ForgerText::rows(words), std::back_inserter(rows));
    };
    const std::vector<RackWord> target =
        targetWords(round.rack, m_record.as<ForgerPlay>().settings.submissions, *m_lexicon);
    std::vector<RackWord> missed = missedWords(round, *m_lexicon);
    std::erase_if(missed,
                  [&](const RackWord& word) { return std::ranges::count(target, word.word, &RackWord::word) > 0; });
    add(tr("The target"), target);
    add(tr("Also missed"), missed);
    return rows;
}

} // namespace wordring

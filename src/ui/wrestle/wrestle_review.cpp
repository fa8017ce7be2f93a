#include "ui/wrestle/wrestle_review.h"

#include "ui/text/wording.h"
#include "ui/wrestle/chain_view.h"
#include "ui/wrestle/coach_text.h"
#include "ui/wrestle/wrestle_text.h"

namespace wordring {

WrestleReview::WrestleReview(GameRecord record, std::shared_ptr<const WrestleAi> ai)
    : m_record(std::move(record)), m_ai(std::move(ai)), m_end(positionOf(m_record))
{
}

template <typename Finding, typename Weigh>
void WrestleReview::weighNextMove(std::vector<Finding>& done, const Weigh& weigh)
{
    m_job.start(
        [weigh, ai = m_ai, position = positionOf(m_record, done.size()), move = m_end.turns()[done.size()].move](
            const std::stop_token& stop) { return weigh(*ai, position, move, stop); },
        [this, &done](const Outcome<Finding>& finding) {
            if (finding)
                done.push_back(*finding);
            setRunning(static_cast<bool>(finding));
        });
}

void WrestleReview::setRunning(bool running)
{
    m_job.cancel();
    m_running = running && entriesLeft() > 0;
    if (m_running && m_exact) {
        weighNextMove(m_reviews,
                      [](const WrestleAi& ai, const Wrestle& position, const Move& move, const std::stop_token& stop) {
                          return reviewMove(ai, position, move, std::chrono::milliseconds(700), stop);
                      });
    } else if (m_running) {
        const std::size_t next = m_coached.size() + 1;
        const auto answer = next < m_end.turns().size() ? std::optional(m_end.turns()[next].move) : std::nullopt;
        weighNextMove(m_coached, [answer](const WrestleAi& ai, const Wrestle& position, const Move& move,
                                          const std::stop_token& /*stop*/) {
            return coachMove(ai.lexicon(), position, move, answer);
        });
    }
    emit progressed();
}

void WrestleReview::switchView()
{
    m_exact = !m_exact;
    setRunning(true);
}

std::vector<WordRow> WrestleReview::rows() const
{
    std::vector<WordRow> rows;
    for (const WrestleTurn& turn : m_end.turns()) {
        WordRow row = WrestleText(m_ai->lexicon()).move(turn, m_record.players[turn.seat]);
        row.points = "…";
        if (const std::size_t entry = rows.size(); m_exact && entry < m_reviews.size()) {
            const int lost = m_reviews[entry].pointsLost;
            //: Marks a move that lost no points.
            row.points = lost > 0 ? Wording::signedPoints(-lost) : tr("best");
            row.tone = lost > 0 ? Tone::Muted : Tone::Good;
        } else if (!m_exact && entry < m_coached.size()) {
            row.points = CoachText::mark(m_coached[entry]);
            row.tone = m_coached[entry].isPraised()     ? Tone::Good
                       : m_coached[entry].wasPunished() ? Tone::Bad
                                                        : Tone::Muted;
        }
        row.seat.reset();
        rows.push_back(row);
    }
    return rows;
}

QList<LineGraph::Line> WrestleReview::graph() const
{
    QList<LineGraph::Line> lines;
    for (int seat = 0; seat < m_record.seats(); ++seat) {
        QList<QPointF> points{{0, 0}};
        for (const WrestleTurn& turn : m_end.turns())
            points.append(points.last() + QPointF(1, turn.seat == seat ? turn.points() : 0));
        lines.append({Wording::name(m_record.players[seat]), points, seat});
    }
    return lines;
}

QWidget* WrestleReview::makePicture()
{
    m_chain = new ChainView;
    m_chain->setObjectName("chain");
    m_chain->setWordRowShown(false);
    return m_chain;
}

GameReview::Detail WrestleReview::show(std::size_t entry)
{
    const Wrestle before = positionOf(m_record, entry);
    m_chain->setMask(WrestleText(m_ai->lexicon()).mask(before, m_record.players));
    m_chain->showChain(before.chain(), {}, Motion::None);
    const QString title = Wording::round(before.round(), std::nullopt) + " · " +
                          Wording::isolated(Wording::name(m_record.players[before.seatToMove()]));
    if (!m_exact && entry < m_coached.size())
        return {title, CoachText(m_ai->lexicon()).move(m_coached[entry], before), alternatives(m_coached[entry])};
    if (!m_exact || entry >= m_reviews.size()) {
        const WrestleTurn& turn = m_end.turns()[entry];
        return {title, tr("Not reviewed yet."), {labelledRow({turn.move, turn.points()}, tr("Played"), Tone::Plain)}};
    }
    return {title, explain(m_reviews[entry]), alternatives(m_reviews[entry])};
}

WordRow WrestleReview::labelledRow(const ScoredMove& scored, const QString& label, Tone tone) const
{
    WordRow row = WordRow::of(scored.move.word, m_ai->lexicon(), QString::number(scored.points));
    if (scored.move.isPass())
        row.text = "–";
    else if (Wording::isCoarse(scored.move.word, m_ai->lexicon()))
        row.text = row.word = Wording::masked(scored.move.word, m_ai->lexicon());
    row.note = scored.move.cards.empty() ? label : label + " · " + WrestleText::cards(scored.move.cards);
    row.tone = tone;
    return row;
}

std::vector<WordRow> WrestleReview::alternatives(const CoachedMove& move) const
{
    std::vector<WordRow> rows{labelledRow(move.played, tr("Played"), Tone::Plain)};
    if (move.shown && move.shown->move != move.played.move)
        rows.push_back(labelledRow(*move.shown, tr("An everyday word"), Tone::Good));
    if (move.hardToFind && !move.hardToFind->move.isPass())
        rows.push_back(labelledRow(*move.hardToFind, tr("Hard to find"), Tone::Muted));
    if (move.mark == Mark::LeftOpen && move.reply && !move.reply->move.isPass())
        rows.push_back(labelledRow({move.reply->move, move.reply->points}, tr("Their best reply"), Tone::Bad));
    return rows;
}

QString WrestleReview::explain(const MoveReview& review) const
{
    if (review.pointsLost == 0)
        return review.proved ? tr("No move was better.") : tr("No better move was found.");
    const QString loss =
        review.proved ? tr("Lost %n point(s), counting the turns that follow.", nullptr, review.pointsLost)
                      : tr("Lost about %n point(s), counting the turns that follow.", nullptr, review.pointsLost);
    return loss + ' ' + reason(review);
}

QString WrestleReview::reason(const MoveReview& review) const
{
    const QString best = Wording::masked(review.best.move.word, m_ai->lexicon());
    const ScoredMove reply = review.reply.value_or(ScoredMove{});
    switch (review.shortfall) {
    case Shortfall::SmallerOverlap:
    case Shortfall::MissedCard:
        if (review.best.move.cards.empty())
            return tr("“%1” would have scored %2 instead of %3.")
                .arg(best)
                .arg(review.best.points)
                .arg(review.played.points);
        //: %1 is a list of cards.
        return tr("With %1, “%2” would have scored %3.")
            .arg(WrestleText::cards(review.best.move.cards), best)
            .arg(review.best.points);
    case Shortfall::LeftOpen:
        return tr("It left “%1” open: %2 for the opponent.")
            .arg(Wording::masked(reply.move.word, m_ai->lexicon()))
            .arg(reply.points);
    case Shortfall::SpentCard:
        //: %1 is a list of cards.
        return tr("It used up %1, which would have been worth more later.")
            .arg(WrestleText::cards(review.played.move.cards));
    case Shortfall::LaterTurns:
    case Shortfall::None:
        break;
    }
    return tr("“%1” leads to better turns later on.").arg(best);
}

std::vector<WordRow> WrestleReview::alternatives(const MoveReview& review) const
{
    std::vector<WordRow> rows{labelledRow(review.played, tr("Played"), Tone::Plain)};
    const bool bestIsFamiliar = review.bestFamiliar && review.bestFamiliar->move == review.best.move;
    rows.push_back(labelledRow(review.best, bestIsFamiliar ? tr("Best, and well known") : tr("Best"), Tone::Good));
    if (review.bestFamiliar && !bestIsFamiliar)
        rows.push_back(labelledRow(*review.bestFamiliar, tr("Best well-known word"), Tone::Good));
    if (review.shortfall == Shortfall::LeftOpen && review.reply)
        rows.push_back(labelledRow(*review.reply, tr("Their best reply"), Tone::Bad));
    return rows;
}

} // namespace wordring

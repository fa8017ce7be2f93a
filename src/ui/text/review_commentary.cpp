#include "ui/text/review_commentary.h"

#include "rules/rack_solver.h"
#include "ui/text/wording.h"
#include "ui/widgets/word_rows.h"

namespace wordring {
namespace {

WordRow labelledRow(const ScoredMove& scored, const QString& label, Tone tone)
{
    WordRow row = WordRow::of(scored.move.word, QString::number(scored.points));
    if (scored.move.isPass())
        row.text = "–";
    row.note = scored.move.cards.empty() ? label : label + " · " + Wording::cards(scored.move.cards);
    row.tone = tone;
    return row;
}

} // namespace

QString ReviewCommentary::explain(const MoveReview& review)
{
    if (review.pointsLost == 0)
        return review.proved ? tr("No move was better.") : tr("No better move was found.");
    const QString loss =
        review.proved ? tr("Lost %n point(s), counting the turns that follow.", nullptr, review.pointsLost)
                      : tr("Lost about %n point(s), counting the turns that follow.", nullptr, review.pointsLost);
    return loss + ' ' + reason(review);
}

QString ReviewCommentary::reason(const MoveReview& review)
{
    const QString best = QString::fromStdString(review.best.move.word);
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
            .arg(Wording::cards(review.best.move.cards), best)
            .arg(review.best.points);
    case Shortfall::LeftOpen:
        return tr("It left “%1” open: %2 for the opponent.")
            .arg(QString::fromStdString(review.reply->move.word))
            .arg(review.reply->points);
    case Shortfall::SpentCard:
        //: %1 is a list of cards.
        return tr("It used up %1, which would have been worth more later.")
            .arg(Wording::cards(review.played.move.cards));
    case Shortfall::LaterTurns:
    case Shortfall::None:
        break;
    }
    return tr("“%1” leads to better turns later on.").arg(best);
}

std::vector<WordRow> ReviewCommentary::alternatives(const MoveReview& review)
{
    std::vector<WordRow> rows{labelledRow(review.played, tr("Played"), Tone::Plain)};
    const bool bestIsFamiliar = review.bestFamiliar && review.bestFamiliar->move == review.best.move;
    rows.push_back(labelledRow(review.best, bestIsFamiliar ? tr("Best, and familiar") : tr("Best"), Tone::Good));
    if (review.bestFamiliar && !bestIsFamiliar)
        rows.push_back(labelledRow(*review.bestFamiliar, tr("Best familiar word"), Tone::Good));
    if (review.shortfall == Shortfall::LeftOpen)
        rows.push_back(labelledRow(*review.reply, tr("Left open"), Tone::Bad));
    return rows;
}

QString ReviewCommentary::explain(const ForgerRound& round)
{
    const int lost = round.possible() - round.wordPoints();
    if (lost == 0)
        return tr("A perfect round: %n point(s).", nullptr, round.wordPoints());
    return tr("Your words scored %1 of a possible %2.").arg(round.wordPoints()).arg(round.possible());
}

std::vector<WordRow> ReviewCommentary::alternatives(const ForgerRound& round, int submissions, const Lexicon& lexicon)
{
    std::vector<WordRow> rows = WordRows::submitted(round);
    std::vector<WordRow> missed = WordRows::missed(round, lexicon);
    rows.push_back(WordRow::heading(tr("Best possible")));
    for (const RackWord& best : bestWords(round.rack, submissions, lexicon)) {
        rows.push_back(WordRow::of(best.word, QString::number(best.points())));
        std::erase_if(missed, [&](const WordRow& row) { return row.word == rows.back().word; });
    }
    if (!missed.empty())
        rows.push_back(WordRow::heading(tr("Also missed")));
    rows.insert(rows.end(), missed.begin(), missed.end());
    return rows;
}

QString ReviewCommentary::changedVerdict(const std::string& word, Verdict today)
{
    //: %2 is a verdict, such as "Not in the dictionary".
    return tr("“%1” keeps the verdict it got. Today’s would be: %2.")
        .arg(QString::fromStdString(word), Wording::verdict(today));
}

} // namespace wordring

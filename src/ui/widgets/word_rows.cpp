#include "ui/widgets/word_rows.h"

#include "rules/rack_solver.h"
#include "ui/text/wording.h"

namespace wordring {

std::vector<WordRow> WordRows::submitted(const ForgerRound& round)
{
    std::vector<WordRow> rows;
    for (const Submission& submission : round.submissions) {
        WordRow& row = rows.emplace_back(WordRow::of(submission.word, Wording::signedPoints(submission.points())));
        const bool valid = submission.verdict == Verdict::Ok;
        row.symbol = valid ? Symbol::Check : Symbol::Cross;
        row.tone = valid ? Tone::Good : Tone::Bad;
        if (!valid)
            row.note = Wording::verdict(*submission.verdict);
    }
    return rows;
}

std::vector<WordRow> WordRows::missed(const ForgerRound& round, const Lexicon& lexicon)
{
    std::vector<WordRow> rows;
    for (const RackWord& missed : missedWords(round, lexicon)) {
        rows.push_back(WordRow::of(missed.word, QString::number(missed.points())));
        rows.back().tone = missed.facts.everyday() ? Tone::Good : Tone::Muted;
    }
    return rows;
}

std::vector<WordRow> WordRows::moves(const Wrestle& position, const std::vector<Player>& players)
{
    //: Marks the word that a Word Wrestle chain began with.
    std::vector<WordRow> rows{WordRow::of(position.start(), tr("start"))};
    for (const WrestleTurn& turn : position.turns())
        rows.push_back(move(turn, players[turn.seat]));
    return rows;
}

WordRow WordRows::move(const WrestleTurn& turn, const Player& player)
{
    WordRow row = WordRow::of(turn.move.word, Wording::squared(turn.overlap));
    row.seat = turn.seat;
    row.note = Wording::isolated(Wording::name(player));
    if (!turn.move.cards.empty())
        row.note += " · " + Wording::cards(turn.move.cards);
    if (turn.move.isPass()) {
        row.text = tr("(passed)");
        row.points = "0";
    }
    return row;
}

WordRow WordRows::hinted(const std::string& word)
{
    WordRow row = WordRow::of(word, tr("hint"));
    row.symbol = Symbol::Bulb;
    return row;
}

} // namespace wordring

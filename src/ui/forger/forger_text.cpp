#include "ui/forger/forger_text.h"

#include "rules/forger/rack_solver.h"
#include "ui/text/wording.h"

namespace wordring {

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

std::vector<WordRow> ForgerText::submitted(const ForgerRound& round)
{
    std::vector<WordRow> rows;
    for (const Submission& submission : round.submissions) {
        WordRow& row = rows.emplace_back(WordRow::of(submission.word, Wording::signedPoints(submission.points())));
        const bool valid = submission.verdict == Verdict::Ok;
        row.symbol = valid ? Symbol::Check : Symbol::Cross;
        row.tone = valid ? Tone::Good : Tone::Bad;
        if (!valid)
            row.note = Wording::verdict(submission.verdict.value_or(Verdict::Ok));
    }
    return rows;
}

std::vector<WordRow> ForgerText::missed(const ForgerRound& round, const Lexicon& lexicon)
{
    std::vector<WordRow> rows;
    for (const RackWord& missed : missedWords(round, lexicon)) {
        rows.push_back(WordRow::of(missed.word, QString::number(missed.points())));
        rows.back().tone = missed.facts.everyday() ? Tone::Good : Tone::Muted;
    }
    return rows;
}

} // namespace wordring

#pragma once

#include "rules/forger/forger_rules.h"
#include "rules/forger/rack_solver.h"
#include "rules/record.h"
#include "ui/widgets/word_row.h"

#include <QCoreApplication>

namespace wordring {

/// Word Forger's values as text and as rows of a list.
class ForgerText {
    Q_DECLARE_TR_FUNCTIONS(ForgerText)

public:
    /// "Easy letters".
    static QString letters(LetterLevel level);
    static QStringList letterChoices();
    static QString lettersNote(LetterLevel level);
    static QString rank(ForgerRank rank);
    /// "18 of a target of 24".
    static QString share(int points, int target);
    /// "Great: 18 of a target of 24".
    static QString rankedShare(int points, int target);
    /// Names the rare word that beat the target; empty if it wasn't beaten.
    static QString rareWordPraise(const ForgerRound& round, const Lexicon& lexicon);

    static std::vector<WordRow> submitted(const ForgerRound& round, const Lexicon& lexicon,
                                          const DictionaryRef& dictionary);
    /// One seat's words in a race, for all to see: "planet +11 · ✗ −2". A wrong word could be any text, and is left
    /// out.
    static QString raceWords(const ForgerRound& round, int seat, const Lexicon& lexicon);
    /// The standings after the last round of `record`, each with its words of that round.
    static std::vector<WordRow> raceRound(const GameRecord& record, const Lexicon& lexicon);
    /// Only the valid ones, on one line each.
    static std::vector<WordRow> found(const ForgerRound& round, const Lexicon& lexicon);
    static std::vector<WordRow> rows(const std::vector<RackWord>& words, const Lexicon& lexicon);
    /// A few of the everyday words that would have raised the score.
    static std::vector<WordRow> raising(const ForgerRound& round, int submissions, const Lexicon& lexicon);
};

} // namespace wordring

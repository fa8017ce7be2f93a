#pragma once

#include "rules/forger/forger_rules.h"
#include "ui/widgets/word_row.h"

#include <QCoreApplication>

namespace wordring {

/// Word Forger's values as text and as rows of a list.
class ForgerText {
    Q_DECLARE_TR_FUNCTIONS(ForgerText)

public:
    /// "Easy letters".
    static QString letters(LetterLevel level);
    static QString lettersNote(LetterLevel level);
    static std::vector<WordRow> submitted(const ForgerRound& round);
    /// Familiar ones first.
    static std::vector<WordRow> missed(const ForgerRound& round, const Lexicon& lexicon);
};

} // namespace wordring

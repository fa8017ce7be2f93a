#pragma once

#include "rules/forger/forger.h"
#include "rules/practice.h"

#include <QCoreApplication>
#include <QStringList>

namespace wordring {

/// How each person of a game of practice or spelling did with each word that it asked for.
struct ClassReport {
    Q_DECLARE_TR_FUNCTIONS(ClassReport)

public:
    struct Count {
        int found = 0;
        /// A word is not asked of a pupil who is away.
        int asked = 0;
    };
    struct Pupil {
        QString name;
        Count words;
    };
    struct Column {
        Word letters;
        /// As the list writes it, with its article.
        QString entry;
        Count pupils;
        /// One for each pupil. If the word came up again, its tries are counted on until it is found.
        std::vector<Attempt> attempts;
    };

    /// In the order of their names. AIs are left out.
    std::vector<Pupil> pupils;
    /// The hardest comes first: the one that the fewest found, and then the one that took the most tries.
    std::vector<Column> columns;

    /// Empty unless the game is one of practice or spelling in Word Forger, with a person and a round that has ended.
    static std::optional<ClassReport> of(const GameRecord& record);

    /// The words that anybody missed, hardest first.
    std::vector<Word> missedWords() const;
    /// A line for each pupil, below `Name`, `Found` and the words.
    QByteArray toCsv(QChar separator = ',') const;
};

/// Whether the window offers the report. It doesn't for a guest's copy of a game, as the report is the host's alone.
bool hasClassReport(const GameRecord& record);
/// Has a Word Forger set-up ask for just these words of its list, in this order.
void keepToWords(GameRecord& setup, const std::vector<Word>& words, const Lexicon& lexicon);

/// A wrong try with what nobody has to enter in spelling: the word's capital, spaces, hyphens and apostrophes. Without
/// them, "Febuary" and "ice creem" would seem to have two mistakes each.
QString writtenTry(const Word& tried, const ForgerRound& round);
/// An attempt's different wrong tries, in the order in which they were made.
QStringList misspellingsOf(const Attempt& attempt);
/// An attempt in words, such as "missed: seperate".
QString describe(const Attempt& attempt);

/// Keeps a spreadsheet from running text that starts like a formula, which quotation marks alone don't.
QString withoutFormula(const QString& text);

} // namespace wordring

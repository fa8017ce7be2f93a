#pragma once

#include "rules/forger/forger_rules.h"
#include "rules/forger/rack_solver.h"
#include "rules/record.h"
#include "ui/tiles/word_tiles.h"
#include "ui/widgets/word_row.h"

#include <QCoreApplication>

namespace wordring {

/// One seat's part in one round.
struct OwnRound {
    ForgerSettings settings;
    /// With only that seat's words.
    ForgerRound round;
    int seat = 0;
    /// Before the round.
    int total = 0;
    /// Whether somebody at another machine played it. What they typed may not be fit to show.
    bool remote = false;

    /// Empty if the game has no round of that index.
    static OwnRound of(const GameRecord& record, std::size_t index, int seat);
    ForgerScore score() const { return round.scoreOf(seat, total, settings.rules()); }
    QString shown(const Word& word, const Lexicon& lexicon) const;
    /// As it stood after that many words.
    OwnRound after(std::size_t words) const;
    /// Those that were valid, best first.
    std::vector<Word> found() const;
    /// The everyday words that would have raised the score, best first.
    std::vector<Word> missed(const Lexicon& lexicon) const;
};

/// Word Forger's values as text, as rows of a list and as tiles.
class ForgerText {
    Q_DECLARE_TR_FUNCTIONS(ForgerText)

public:
    /// "All words"; empty for the usual game.
    static QString mode(ForgerMode mode);
    /// "Easy letters".
    static QString letters(LetterLevel level);
    static QStringList letterChoices();
    static QString lettersNote(LetterLevel level);
    static QString rank(ForgerRank rank);
    /// "18 / 24", or with blanks "10 / 17 words".
    static QString share(const ForgerScore& score);
    /// "Great: 18 / 24".
    static QString rankedShare(const ForgerScore& score);
    /// For a word that uses every tile.
    static QString longWordPraise(const Word& word);
    /// What explains the round's score and rank: the long word, a rare word that beat the target, and penalties.
    static QStringList remarks(const OwnRound& own, const Lexicon& lexicon);
    /// The round's word of that index, with what it did to the total.
    static WordRow submitted(const OwnRound& own, std::size_t index, const Lexicon& lexicon,
                             const DictionaryRef& dictionary);
    static std::vector<WordRow> submitted(const OwnRound& own, const Lexicon& lexicon, const DictionaryRef& dictionary);
    /// The round in one row: its best words, and its score.
    static WordRow overview(const OwnRound& own, const Lexicon& lexicon);
    /// One seat's words in a race, for all to see: "planet +11 · ✗". A wrong word could be any text, and is left out.
    /// Of many words it names the best.
    static QString raceWords(const ForgerRound& round, int seat, const Lexicon& lexicon);
    /// The standings after the last round of `record`, each with its words of that round.
    static std::vector<WordRow> raceRound(const GameRecord& record, const Lexicon& lexicon);
    /// Each with its points.
    static std::vector<WordRow> rows(const std::vector<Word>& words, const Lexicon& lexicon);
    static std::vector<Word> wordsOf(const std::vector<RackWord>& words);

    /// The round's blanks by length. Those left empty show their words if `revealed`.
    static std::vector<WordTiles::Group> blanks(const ForgerRound& round, bool revealed);
    /// At most `most` of each side by side, with any that use seven letters marked.
    static std::vector<WordTiles::Group> foundAndMissed(const std::vector<Word>& found, const std::vector<Word>& missed,
                                                        std::size_t most);
};

} // namespace wordring

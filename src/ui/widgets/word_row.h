#pragma once

#include "system/letters.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"

namespace wordring {

/// One line of a WordListView.
struct WordRow {
    enum class Kind {
        Entry,
        Heading,
        /// A submission that has not been used.
        Blank,
    };

    Kind kind = Kind::Entry;
    /// Stands before the text, as in "1st".
    QString place;
    QString text;
    /// The letters of the word to define; empty if the row has none.
    QString word;
    /// A smaller second line.
    QString note;
    /// Whose word it is, in small letters before the points, as far as the word leaves room.
    QString owner;
    QString points;
    std::optional<Symbol> symbol;
    /// Of the symbol and the points; a Bad row's note has it too.
    Tone tone = Tone::Muted;
    /// Colours the points for a player instead.
    std::optional<int> seat;

    static WordRow heading(const QString& text) { return {.kind = Kind::Heading, .text = text}; }
    static WordRow of(const Word& word, const Lexicon& lexicon, const QString& points = {})
    {
        return {.text = writtenText(word, lexicon), .word = lettersText(word), .points = points};
    }

    bool operator==(const WordRow&) const = default;
};

} // namespace wordring

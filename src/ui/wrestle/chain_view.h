#pragma once

#include "rules/wrestle/chain.h"
#include "ui/tiles/tile_canvas.h"

namespace wordring {

/// The chain, with the word being built lined up under its overlap. A long chain shows both of its ends.
class ChainView : public TileCanvas {
    Q_OBJECT

public:
    explicit ChainView(QWidget* parent = nullptr);

    /// The last word is what the next one builds on, so it is never folded away.
    void showChain(const Chain& chain, const Word& word, Motion motion, int lastWordLength = 0);
    /// Dots stand for these words in the chain, but for its last two letters, which the next word needs.
    void setMaskedWords(std::vector<Word> words) { m_masked = std::move(words); }
    /// The word on show has been played: when `longer` is shown, its tiles move up into it.
    void absorbWord(const Chain& longer, int overlap);
    /// The next chain belongs to another game, so no tile moves over to it.
    void startAfresh() { forgetTiles(); }
    /// Without a word row, the view is a picture of the chain and takes no clicks.
    void setWordRowShown(bool shown) { m_wordRow = shown; }

    QSize minimumSizeHint() const override;

signals:
    /// A tile near the end was clicked; these are the letters from it on.
    void endingPicked(const wordring::Word& letters);
    void wordLetterClicked(std::size_t index);

private:
    struct Columns;

    TileArrangement arrange() const override;
    void tileClicked(TileKey key) override;

    QString shownLetters() const;
    Columns measure() const;
    void arrangeChain(const Columns& columns, TileArrangement& arrangement) const;
    void arrangeWord(const Columns& columns, TileArrangement& arrangement) const;

    Chain m_chain{"a"};
    Word m_word;
    int m_lastWordLength = 0;
    std::vector<Word> m_masked;
    bool m_wordRow = true;
};

} // namespace wordring

#pragma once

#include "rules/wrestle/chain.h"
#include "ui/tiles/tile_canvas.h"
#include "ui/wrestle/wrestle_text.h"

namespace wordring {

/// The chain, with the word being built lined up under its overlap. A long chain shows both of its ends.
class ChainView : public TileCanvas {
    Q_OBJECT

public:
    explicit ChainView(QWidget* parent = nullptr);

    /// The last word is what the next one builds on, so it is never folded away.
    void showChain(const Chain& chain, const Word& word, Motion motion, int lastWordLength = 0);
    /// For the chains that are shown from now on.
    void setMask(ChainMask mask) { m_mask = std::move(mask); }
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

    Columns measure() const;
    void arrangeChain(const Columns& columns, TileArrangement& arrangement) const;
    void arrangeWord(const Columns& columns, TileArrangement& arrangement) const;

    Chain m_chain{"a"};
    Word m_word;
    int m_lastWordLength = 0;
    ChainMask m_mask;
    bool m_wordRow = true;
};

} // namespace wordring

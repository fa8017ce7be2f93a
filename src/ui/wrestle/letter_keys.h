#pragma once

#include "lexicon/language.h"
#include "ui/tiles/tile_canvas.h"

namespace wordring {

/// The alphabet as tiles, for playing Word Wrestle with the mouse alone.
class LetterKeys : public TileCanvas {
    Q_OBJECT

public:
    explicit LetterKeys(QWidget* parent = nullptr);

    /// Takes the rows of that word language.
    void setLanguage(const Language& language);

    QSize minimumSizeHint() const override;

signals:
    void typed(const wordring::Word& letter);
    void erased();

private:
    TileArrangement arrange() const override;
    void tileClicked(TileKey key) override;

    /// Empty for the keyboard of the interface's language.
    QStringList m_rows;
};

} // namespace wordring

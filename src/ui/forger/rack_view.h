#pragma once

#include "ui/forger/rack_draft.h"
#include "ui/tiles/tile_canvas.h"

namespace wordring {

/// Word Forger's two rows: the word above, the rack below. Tiles move between them by click, drag or typing.
class RackView : public TileCanvas {
    Q_OBJECT

public:
    explicit RackView(QWidget* parent = nullptr);

    const RackDraft& draft() const { return m_draft; }
    QSize minimumSizeHint() const override;

    void deal(const Word& rack);
    void type(const Word& letters, const Language& language);

public slots:
    void erase();
    void clear();
    void shuffle();

signals:
    void wordChanged();

private:
    enum class Row { Word, Rack };

    TileArrangement arrange() const override;
    void tileClicked(TileKey key) override;
    bool tileDragged(TileKey key, const QPointF& centre) override;

    std::size_t placesIn(Row row) const;
    QRectF boxOf(Row row, std::size_t place) const;
    void showWord();

    RackDraft m_draft;
    Random m_random;
};

} // namespace wordring

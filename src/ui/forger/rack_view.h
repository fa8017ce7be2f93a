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

    /// With `boxes`, the word's row has that shape, and the article stands before it.
    void deal(const Word& rack, const Word& boxes = {}, const QString& article = {});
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
    /// The width, in tiles, of the article and the marks that come before that place of the word.
    double standingBefore(std::size_t place) const;
    void showWord();

    RackDraft m_draft;
    Word m_boxes;
    QString m_article;
    Random m_random;
};

} // namespace wordring

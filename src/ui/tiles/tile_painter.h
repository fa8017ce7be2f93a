#pragma once

#include "ui/theme/symbols.h"
#include "ui/theme/theme.h"
#include <QWidget>

namespace wordring {

enum class TileLook {
    Plain,
    /// In the word, or in the overlap.
    Accent,
    /// An overlap that has been played, in the colour of its seat.
    Owned,
    /// On its way to becoming an overlap.
    Matching,
    /// Would be added to the chain.
    Fresh,
    /// Typed, but not on the rack.
    Missing,
    /// A place with no tile in it.
    Slot,
    /// The slot that the next letter goes into.
    Caret,
    /// Text with no tile, such as the gap in a long chain.
    Bare,
};

struct TileFace {
    QString text;
    TileLook look = TileLook::Plain;
    Accent accent = Accent::Cool;
    /// Colours the tile's edge for the player who laid it.
    std::optional<int> seat;
    std::optional<Symbol> symbol;

    bool operator==(const TileFace&) const = default;
};

/// A tile is this much taller than wide, for its edge.
constexpr double tileAspect = 1.08;

void paintTile(QPainter& painter, const QRectF& box, const TileFace& face, bool hovered = false);

/// Tiles that are only for looking at: the logo, an example, a rack under review.
class TilePicture : public QWidget {
    Q_OBJECT

public:
    /// A run of tiles that look alike.
    struct Run {
        QString letters;
        TileFace face;
        int column = 0;
        int row = 0;
    };

    explicit TilePicture(QWidget* parent = nullptr);

    /// `pitch` is the distance between tiles at zoom 1 when there is room for it.
    void setRuns(std::vector<Run> runs, int pitch, Qt::Alignment alignment = Qt::AlignHCenter);

    void drawLogo();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Run> m_runs;
    /// In pitches.
    QSizeF m_extent{1, 1};
    int m_pitch = 0;
    Qt::Alignment m_alignment;
};

} // namespace wordring

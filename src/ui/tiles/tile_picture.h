#pragma once

#include "ui/tiles/tile_painter.h"

#include <QWidget>

namespace wordring {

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

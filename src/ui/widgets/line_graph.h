#pragma once

#include <QWidget>

namespace wordring {

/// Lines over a shared axis, each named at its end so that colour isn't needed to tell them apart.
class LineGraph : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString name;
        /// In order of x; y is never negative.
        QList<QPointF> points;
        /// Picks one of the theme's seat colours; with none, the line is a dashed yardstick.
        std::optional<int> seat;
    };

    explicit LineGraph(QWidget* parent = nullptr);

    /// The two labels stand under the ends of the x axis.
    void setLines(QList<Line> lines, const QString& firstLabel, const QString& lastLabel);
    void setMarker(std::optional<double> x);

    QSize minimumSizeHint() const override;

signals:
    void clicked(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    QTransform toScreen() const;
    void paintAxes(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    QList<Line> m_lines;
    QString m_firstLabel;
    QString m_lastLabel;
    std::optional<double> m_marker;
    /// From the least x and zero, to the greatest x and a round number above the greatest y.
    QRectF m_range{0, 0, 1, 1};
};

} // namespace wordring

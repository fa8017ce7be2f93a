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

    /// An axis of points grows to fit its lines. One of percent always runs from 0 to 100.
    enum class Axis { Points, Percent };

    explicit LineGraph(QWidget* parent = nullptr);

    /// The two labels stand under the ends of the x axis.
    void setLines(QList<Line> lines, const QString& firstLabel, const QString& lastLabel, Axis axis = Axis::Points);
    void setMarker(std::optional<double> x);

    QSize minimumSizeHint() const override;

signals:
    void clicked(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QString axisLabel(double value) const;
    QRectF plotArea() const;
    QTransform toScreen() const;
    void paintAxes(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    QList<Line> m_lines;
    QString m_firstLabel;
    QString m_lastLabel;
    Axis m_axis = Axis::Points;
    std::optional<double> m_marker;
    /// From the least x and zero, to the greatest x and a round number above the greatest y.
    QRectF m_range{0, 0, 1, 1};
};

} // namespace wordring

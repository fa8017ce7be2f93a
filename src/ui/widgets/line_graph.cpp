#include "ui/widgets/line_graph.h"

#include "ui/theme/look.h"

#include <QMouseEvent>
#include <QPainter>

namespace wordring {
namespace {

constexpr int gridSteps = 4;
constexpr qsizetype mostDots = 40;

double roundCeiling(double value)
{
    for (double magnitude = 1;; magnitude *= 10) {
        for (const double step : {1.0, 2.0, magnitude > 1 ? 2.5 : 3.0, 5.0}) {
            if (step * magnitude * gridSteps >= value)
                return step * magnitude * gridSteps;
        }
    }
}

QFont graphFont()
{
    return scaledFont(0.88);
}

QColor lineColour(const LineGraph::Line& line)
{
    return line.seat ? seatColour(*line.seat) : theme().muted;
}

} // namespace

LineGraph::LineGraph(QWidget* parent) : QWidget(parent) {}

void LineGraph::setLines(QList<Line> lines, const QString& firstLabel, const QString& lastLabel, Axis axis)
{
    m_axis = axis;
    m_lines = std::move(lines);
    m_lines.removeIf([](const Line& line) { return line.points.isEmpty(); });
    m_firstLabel = firstLabel;
    m_lastLabel = lastLabel;
    QPolygonF all;
    QStringList endings;
    for (const Line& line : m_lines) {
        all += line.points;
        endings << line.name + ": " + QString::number(line.points.last().y());
    }
    const QRectF bounds = all.boundingRect();
    const bool onePlace = bounds.width() <= 0;
    m_range = {bounds.left() - (onePlace ? 1 : 0), 0, onePlace ? 2 : bounds.width(),
               axis == Axis::Percent ? 100 : roundCeiling(bounds.bottom())};
    setAccessibleDescription(endings.join(", "));
    updateGeometry();
    update();
}

void LineGraph::setMarker(std::optional<double> x)
{
    m_marker = x;
    update();
}

QSize LineGraph::minimumSizeHint() const
{
    return {zoomed(220), QFontMetrics(graphFont()).height() * std::max(7, static_cast<int>(m_lines.size()) + 2)};
}

void LineGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(graphFont());
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const double thickness = 2.2 * look().zoom;
    for (const Line& line : m_lines) {
        const QPolygonF points = toScreen().map(QPolygonF(line.points));
        painter.setPen(QPen(lineColour(line), thickness, line.seat ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap));
        // Separate segments: stroking one long path takes time that grows faster than its length.
        for (qsizetype index = 1; index < points.size(); ++index)
            painter.drawLine(points[index - 1], points[index]);
        if (line.seat && points.size() <= mostDots) {
            painter.setPen(QPen(lineColour(line), thickness * 3, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(points);
        }
    }
    paintNames(painter);
}

void LineGraph::mousePressEvent(QMouseEvent* event)
{
    emit clicked(toScreen().inverted().map(event->position()).x());
}

QString LineGraph::axisLabel(double value) const
{
    return m_axis == Axis::Percent ? tr("%1%").arg(value) : QString::number(value);
}

QRectF LineGraph::plotArea() const
{
    const QFontMetricsF metrics(graphFont());
    double names = 0;
    for (const Line& line : m_lines)
        names = std::max(names, metrics.horizontalAdvance(line.name));
    const double gap = metrics.height() * 0.7;
    return QRectF(rect()).adjusted(metrics.horizontalAdvance(axisLabel(m_range.height())) + gap, gap,
                                   -std::min(names + 2, width() / 4.0) - gap, -metrics.height() * 1.5);
}

QTransform LineGraph::toScreen() const
{
    const QRectF area = plotArea();
    return QTransform::fromTranslate(-m_range.left(), 0) *
           QTransform::fromScale(area.width() / m_range.width(), -area.height() / m_range.height()) *
           QTransform::fromTranslate(area.left(), area.bottom());
}

void LineGraph::paintAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double textHeight = painter.fontMetrics().height();
    for (int step = 0; step <= gridSteps; ++step) {
        const double y = area.bottom() - area.height() * step / gridSteps;
        painter.setPen(theme().raised);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - textHeight / 2, area.left() - textHeight / 2, textHeight),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         axisLabel(m_range.height() * step / gridSteps));
    }
    const QRectF below(area.left(), height() - textHeight, area.width(), textHeight);
    painter.drawText(below, Qt::AlignLeft, m_firstLabel);
    painter.drawText(below, Qt::AlignRight, m_lastLabel);
    if (m_marker) {
        const double x = toScreen().map(QPointF(*m_marker, 0)).x();
        painter.setPen(theme().outline);
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
}

void LineGraph::paintNames(QPainter& painter) const
{
    QList<Line> byHeight = m_lines;
    std::ranges::sort(byHeight, std::greater{}, [](const Line& line) { return line.points.last().y(); });
    const double textHeight = painter.fontMetrics().height();
    const double left = plotArea().right() + textHeight * 0.6;
    double nextFree = 0;
    for (qsizetype index = 0; index < byHeight.size(); ++index) {
        const Line& line = byHeight[index];
        const double lowest = height() - textHeight * static_cast<double>(byHeight.size() - index + 1);
        const double top =
            std::max(nextFree, std::min(lowest, toScreen().map(line.points.last()).y() - textHeight / 2));
        nextFree = top + textHeight;
        painter.setPen(lineColour(line));
        painter.drawText(QRectF(left, top, width() - left, textHeight),
                         Qt::AlignLeft | Qt::AlignAbsolute | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(line.name, Qt::ElideRight, width() - static_cast<int>(left)));
    }
}

} // namespace wordring

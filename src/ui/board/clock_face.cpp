#include "ui/board/clock_face.h"

#include "ui/theme/look.h"

#include <QPainter>
#include <QTime>

namespace wordring {

void ClockFace::showTime(std::chrono::milliseconds left, std::chrono::seconds whole)
{
    m_left = std::chrono::ceil<std::chrono::seconds>(left);
    m_whole = std::max({whole, m_left, std::chrono::seconds(1)});
    const auto seconds = static_cast<int>(m_left.count());
    setText(QTime(0, 0).addSecs(seconds).toString("m:ss"));
    setAccessibleName(tr("%n second(s) left", nullptr, seconds));
}

QSize ClockFace::sizeHint() const
{
    // By the length of the text rather than its digits, so that the clock doesn't jitter.
    const int unit = fontMetrics().height();
    return {unit * 9 / 4 + fontMetrics().horizontalAdvance(text().size() > 4 ? "00:00" : "0:00"), unit * 3 / 2};
}

void ClockFace::paintEvent(QPaintEvent* /*event*/)
{
    QRectF badge(0, 0, sizeHint().width(), sizeHint().height());
    badge.moveCenter(QRectF(rect()).center());
    const double unit = fontMetrics().height();
    const QColor ink = isHurrying() ? theme().onAccent : theme().text;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isHurrying()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().bad);
        painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    }
    const QRectF dial(badge.left() + unit * 0.3, badge.center().y() - unit * 0.5, unit, unit);
    painter.setPen(QPen(ink, unit / 11));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(dial);
    painter.drawText(badge.adjusted(unit * 1.65, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter, text());
    // Qt counts angles in sixteenths of a degree, against the clock from three.
    constexpr int fullCircle = 360 * 16;
    const double inset = unit * 0.14;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPie(dial.adjusted(inset, inset, -inset, -inset), fullCircle / 4,
                    static_cast<int>(fullCircle * m_left / m_whole));
}

} // namespace wordring

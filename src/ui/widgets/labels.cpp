#include "ui/widgets/labels.h"

#include "ui/theme/look.h"
#include <QEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>

namespace wordring {

CountingLabel::CountingLabel(QWidget* parent) : QLabel(parent)
{
    m_count.setDuration(450);
    m_count.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_count, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) { setNum(value.toInt()); });
}

void CountingLabel::countTo(int value)
{
    if (!look().animations || !isVisible())
        return jumpTo(value);
    if (std::exchange(m_value, value) == value)
        return;
    m_count.stop();
    {
        const QSignalBlocker quiet(m_count);
        m_count.setStartValue(text().toInt());
        m_count.setEndValue(value);
    }
    m_count.start();
}

void CountingLabel::jumpTo(int value)
{
    m_count.stop();
    m_value = value;
    setNum(value);
}

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::setSeatColour(std::optional<int> seat)
{
    m_seat = seat;
    update();
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 3, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(m_seat ? seatColour(*m_seat) : palette().color(foregroundRole()));
    const bool fits = fontMetrics().horizontalAdvance(text()) <= contentsRect().width();
    painter.drawText(contentsRect(), static_cast<int>(alignment() | Qt::AlignAbsolute) | Qt::TextSingleLine,
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QString keptTogether(QString text)
{
    // A longer part could be wider than its label.
    constexpr qsizetype longestPart = 26;
    static const QRegularExpression result(R"((?<=\d)–(?=\d))");
    QStringList parts = text.replace(" / ", "\u00a0/\u00a0").replace(result, "\u2060–\u2060").split(" · ");
    for (QString& part : parts) {
        if (parts.size() > 1 && part.size() <= longestPart)
            part.replace(u' ', u'\u00a0');
    }
    return parts.join("\u00a0· ");
}

QString plainToolTip(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace wordring

#include "ui/widgets/counting_label.h"

#include "ui/theme/look.h"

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

} // namespace wordring

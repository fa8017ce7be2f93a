#include "ui/network/qr_view.h"

#include "ui/theme/look.h"

#include <QPainter>

#include <qrcodegen/qrcodegen.hpp>

namespace wordring {

void QrView::setText(const QString& text)
{
    constexpr int quietZone = 4;
    const auto code = qrcodegen::QrCode::encodeText(qUtf8Printable(text), qrcodegen::QrCode::Ecc::MEDIUM);
    m_code = QImage(code.getSize() + 2 * quietZone, code.getSize() + 2 * quietZone, QImage::Format_RGB32);
    for (int row = 0; row < m_code.height(); ++row) {
        for (int column = 0; column < m_code.width(); ++column)
            m_code.setPixelColor(column, row,
                                 code.getModule(column - quietZone, row - quietZone) ? Qt::black : Qt::white);
    }
    setAccessibleDescription(text);
    update();
}

QSize QrView::minimumSizeHint() const
{
    return {zoomed(130), zoomed(130)};
}

void QrView::paintEvent(QPaintEvent* /*event*/)
{
    // Whole pixels for each module keep the edges sharp.
    const int room = std::min(width(), height());
    const int side = room - room % std::max(1, m_code.width());
    QPainter(this).drawImage(QRect((width() - side) / 2, (height() - side) / 2, side, side), m_code);
}

QSize AddressLabel::sizeHint() const
{
    return {zoomed(300), zoomed(52)};
}

QSize AddressLabel::minimumSizeHint() const
{
    return {zoomed(200), zoomed(26)};
}

void AddressLabel::paintEvent(QPaintEvent* /*event*/)
{
    QFont font = scaledFont(1, QFont::Bold);
    font.setPixelSize(std::max(1, qRound(height() * 0.8)));
    if (const int needed = QFontMetrics(font).horizontalAdvance(text()); needed > width())
        font.setPixelSize(std::max(1, font.pixelSize() * width() / needed - 1));
    QPainter painter(this);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace wordring

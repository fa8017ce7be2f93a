#include "ui/wrestle/hand_view.h"

#include "ui/theme/look.h"
#include "ui/theme/symbols.h"
#include "ui/wrestle/wrestle_text.h"

namespace wordring {

HandView::HandView(QWidget* parent) : QWidget(parent) {}

void HandView::showHand(Hand hand)
{
    m_hand = hand;
    CardOrder held;
    std::ranges::copy_if(allCards, std::back_inserter(held), [hand](Card card) { return hand.has(card); });
    setToolTip(held.empty() ? tr("No cards left") : tr("Cards left: %1").arg(WrestleText::cards(held)));
    setAccessibleName(toolTip());
    update();
}

QSize HandView::minimumSizeHint() const
{
    return {fontMetrics().height() * 3, fontMetrics().height() * 9 / 10};
}

void HandView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(scaledFont(0.82));
    const QFontMetricsF metrics(painter.font());
    const bool byName = metrics.horizontalAdvance(WrestleText::cards({allCards.begin(), allCards.end()})) <= width();
    const double gap = metrics.horizontalAdvance(", ");
    QRectF box(0, 0, 0, height());
    for (const Card card : allCards) {
        const QString name = WrestleText::cards({card});
        box.setWidth(byName ? metrics.horizontalAdvance(name) : std::min<double>(height(), (width() - 2 * gap) / 3));
        painter.setPen(theme().muted);
        if (byName)
            painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, name);
        else if (m_hand.has(card))
            paintSymbol(painter, symbolOf(card), box, theme().muted);
        if (!m_hand.has(card))
            painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
        box.translate(box.width() + gap, 0);
    }
}

} // namespace wordring

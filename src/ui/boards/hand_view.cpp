#include "ui/boards/hand_view.h"

#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"

namespace wordring {

HandView::HandView(QWidget* parent) : QWidget(parent) {}

void HandView::showHand(Hand hand, bool toMove)
{
    m_hand = hand;
    m_toMove = toMove;
    CardOrder held;
    std::ranges::copy_if(allCards, std::back_inserter(held), [hand](Card card) { return hand.has(card); });
    setToolTip(held.empty() ? tr("No cards left") : tr("Cards left: %1").arg(Wording::cards(held)));
    setAccessibleName(toolTip());
    update();
}

QSize HandView::minimumSizeHint() const
{
    return {zoomed(60), zoomed(15)};
}

void HandView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double pitch = std::min(width() / 4.0, zoomed(15) * 1.4);
    QRectF box(0, 0, pitch / 1.25, height());
    box.setWidth(std::min<double>(box.width(), zoomed(15)));
    for (const Card card : allCards) {
        if (m_hand.has(card))
            paintSymbol(painter, symbolOf(card), box, theme().muted);
        else
            painter.fillRect(QRectF(box.left() + box.width() / 4, box.center().y(), box.width() / 2, 1),
                             theme().outline);
        box.translate(pitch, 0);
    }
    if (m_toMove)
        paintSymbol(painter, Symbol::Play, box, theme().wrestle);
}

} // namespace wordring

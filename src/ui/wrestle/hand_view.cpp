#include "ui/wrestle/hand_view.h"

#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"
#include "ui/widgets/announcer.h"
#include "ui/wrestle/wrestle_text.h"

namespace wordring {

CardButton::CardButton(QWidget* parent) : QPushButton(parent)
{
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void CardButton::showCard(Card card, State state, const QString& chain, int order)
{
    constexpr qsizetype shownLetters = 8;
    m_card = card;
    m_state = state;
    const std::array details{chain.size() > shownLetters ? "…" + chain.right(shownLetters) : chain,
                             //: %1 is "1st", "2nd" or "3rd": the order in which the chosen cards apply.
                             tr("Chosen %1").arg(Wording::place(order)), tr("Being played"), tr("Used"), tr("Not now")};
    m_detail = details[static_cast<std::size_t>(state)];
    setChecked(state == State::Chosen);
    setEnabled(state == State::Ready || state == State::Chosen);
    setToolTip((state == State::Chosen ? tr("Click again to put it back.") : WrestleText::effect(card)) + " (" +
               keyFor(card).toString(QKeySequence::NativeText) + ')');
    updateAccessibleName(this, WrestleText::card(card) + ": " + m_detail);
    update();
}

QKeySequence CardButton::keyFor(Card card)
{
    return {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(card))};
}

QSize CardButton::sizeHint() const
{
    return {zoomed(120), qRound(fontMetrics().height() * 2.7) + zoomed(18)};
}

QSize CardButton::minimumSizeHint() const
{
    return sizeHint();
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& colours = theme();
    const bool chosen = m_state == State::Chosen || m_state == State::Played;
    const QColor ink = chosen ? colours.onAccent : isEnabled() ? colours.text : colours.muted;
    const QColor detailInk = m_state == State::Ready ? colours.cool : ink;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = hasFocus() ? 3 : 1;
    painter.setPen(QPen(hasFocus()    ? colours.text
                        : isEnabled() ? colours.border
                                      : colours.outline,
                        line, isEnabled() ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(chosen         ? colours.cool
                     : !isEnabled() ? colours.window
                     : underMouse() ? colours.raised
                                    : colours.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2), zoomed(12), zoomed(12));

    const QRect inner = rect().adjusted(zoomed(13), zoomed(9), -zoomed(12), -zoomed(9));
    const int unit = fontMetrics().height();
    const QRect title(inner.topLeft(), QSize(inner.width(), inner.height() * 45 / 100));
    paintSymbol(painter, symbolOf(m_card), QRect(title.topLeft(), QSize(unit, title.height())), ink);
    const QRect name = title.adjusted(unit * 14 / 10, 0, 0, 0);
    painter.setPen(ink);
    painter.setFont(scaledFont(1, QFont::Bold));
    const bool roomy = std::ranges::all_of(allCards, [&](Card card) {
        return painter.fontMetrics().horizontalAdvance(WrestleText::card(card)) <= name.width();
    });
    painter.drawText(name, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(roomy ? WrestleText::card(m_card) : WrestleText::cards({m_card}),
                                                      Qt::ElideRight, name.width()));

    const QRect detail = inner.adjusted(0, title.height(), 0, 0);
    painter.setPen(detailInk);
    painter.setFont(m_state == State::Ready ? scaledFont(1.2, QFont::DemiBold) : scaledFont(1));
    const QString shown = painter.fontMetrics().elidedText(
        m_detail, m_state == State::Ready ? Qt::ElideLeft : Qt::ElideRight, detail.width());
    const int room = detail.width() - painter.fontMetrics().horizontalAdvance(shown);
    painter.drawText(detail, Qt::AlignVCenter, shown);

    const QString key = keyFor(m_card).toString(QKeySequence::NativeText);
    painter.setFont(scaledFont(0.82));
    painter.setPen(chosen ? ink : colours.muted);
    if (isEnabled() && painter.fontMetrics().horizontalAdvance(key) + unit / 2 <= room)
        painter.drawText(detail, Qt::AlignVCenter | Qt::AlignRight, key);
}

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

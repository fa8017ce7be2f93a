#pragma once

#include "rules/cards.h"
#include <QPushButton>
#include <QWidget>

namespace wordring {

/// An action card that shows what it would do to the chain.
class CardButton : public QPushButton {
    Q_OBJECT

public:
    enum class State {
        Ready,
        Chosen,
        /// By an opponent, in the move that is unfolding.
        Played,
        Used,
        Unavailable,
    };

    explicit CardButton(QWidget* parent = nullptr);

    /// `chain` is what a Ready card would leave; `order` counts from 1 among the Chosen ones.
    void showCard(Card card, State state, const QString& chain, int order);
    static QKeySequence keyFor(Card card);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Card m_card = Card::Remove;
    State m_state = State::Ready;
    QString m_detail;
};

/// A player's three cards, by name or, where there is no room, by symbol. Used ones are struck out.
class HandView : public QWidget {
    Q_OBJECT

public:
    explicit HandView(QWidget* parent = nullptr);

    void showHand(Hand hand);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Hand m_hand;
};

} // namespace wordring

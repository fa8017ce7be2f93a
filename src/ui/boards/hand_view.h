#pragma once

#include "rules/cards.h"

#include <QWidget>

namespace wordring {

/// The symbols of the cards that a player still holds, after a mark if it is their turn.
class HandView : public QWidget {
    Q_OBJECT

public:
    explicit HandView(QWidget* parent = nullptr);

    void showHand(Hand hand, bool toMove);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Hand m_hand;
    bool m_toMove = false;
};

} // namespace wordring

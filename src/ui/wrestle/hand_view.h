#pragma once

#include "rules/cards.h"

#include <QWidget>

namespace wordring {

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

#pragma once

#include "rules/record.h"
#include "rules/wrestle/wrestle.h"

#include <QFrame>

namespace Ui {
class SeatCard;
}

namespace wordring {

/// One player's name, cards and score.
class SeatCard : public QFrame {
    Q_OBJECT

public:
    SeatCard(int seat, QWidget* parent);
    ~SeatCard() override;

    void showSeat(const Player& player, const Wrestle& position);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::unique_ptr<Ui::SeatCard> m_ui;
    int m_seat;
    bool m_toMove = false;
};

} // namespace wordring

#include "ui/wrestle/seat_card.h"

#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"
#include "ui_seat_card.h"

namespace wordring {

SeatCard::SeatCard(int seat, QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::SeatCard>()), m_seat(seat)
{
    m_ui->setupUi(this);
    m_ui->seatName->setSeatColour(seat);
    m_ui->seatName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

SeatCard::~SeatCard() = default;

void SeatCard::showSeat(const Player& player, const Wrestle& position)
{
    const bool toMove = !position.finished() && position.seatToMove() == m_seat;
    const int score = position.scores()[m_seat];
    const QString name = Wording::name(player);
    m_ui->seatName->setText(Wording::isolated(name));
    m_toMove = toMove;
    m_ui->hand->showHand(position.hand(m_seat));
    m_ui->seatScore->countTo(score);
    m_ui->seatScore->setAccessibleName(tr("%1: %n point(s)", nullptr, score).arg(name));
    setAccessibleName(toMove ? tr("%1, to play").arg(name) : name);
    setTone(this, toMove ? Tone::Accent : Tone::Plain);
}

void SeatCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    if (!m_toMove)
        return;
    QPainter painter(this);
    const QRect name = m_ui->seatName->geometry();
    paintSymbol(painter, Symbol::Triangle,
                QRectF(frameWidth(), name.top(), name.left() - frameWidth() - 1, name.height()), theme().cool);
}

} // namespace wordring

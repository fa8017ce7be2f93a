#include "ui/network/lobby_seat.h"

#include "net/host.h"
#include "ui/dialogs/choices.h"
#include "ui/dialogs/name_validator.h"
#include "ui/text/wording.h"
#include "ui_lobby_seat.h"

namespace wordring {
namespace {

// The choices are a guest, a person at this window, and then each level in order.
constexpr int guestChoice = 0;

} // namespace

LobbySeat::LobbySeat(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::LobbySeat>())
{
    m_ui->setupUi(this);
    m_ui->name->setValidator(new NameValidator(this));
    m_ui->kind->setMaxVisibleItems(16);
    setFocusProxy(m_ui->kind);
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, [this](int choice) {
        emit edited(choice == guestChoice ? Player{.remote = true}
                                          : Player{.level = levelFromKey(std::to_string(choice - 1))});
    });
    connect(m_ui->name, &QLineEdit::textEdited, this,
            [this](const QString& name) { emit edited({net::tidyName(name)}); });
    connect(m_ui->removeButton, &QPushButton::clicked, this, &LobbySeat::removeWanted);
}

LobbySeat::~LobbySeat() = default;

void LobbySeat::showSeat(int index, const net::TableView& table)
{
    const Player& player = table.seats[index].player;
    const bool atHost = !table.you;
    const bool isOpen = table.seats[index].presence == net::Presence::Open;
    const bool isAway = table.seats[index].presence == net::Presence::Away;
    const bool hasGuest = player.remote && !isOpen;
    const bool isNamedHere = atHost && player.isLocalHuman();

    QStringList kinds{tr("Over the network"), tr("At this window")};
    kinds << Wording::levelChoices();
    setChoices(m_ui->kind, kinds, player.remote ? guestChoice : 1 + numberOf(player.level));
    // A stray arrow key must not unseat a guest.
    m_ui->kind->setVisible(atHost && !hasGuest);
    m_ui->kind->setAccessibleName(tr("Who plays in seat %1").arg(index + 1));

    m_ui->place->setText(QString::number(index + 1));
    if (!m_ui->name->hasFocus())
        m_ui->name->setText(Wording::name(player));
    m_ui->name->setVisible(isNamedHere);
    m_ui->name->setAccessibleName(tr("Name of the player in seat %1").arg(index + 1));
    m_ui->seatName->setText(Wording::name(player));
    m_ui->seatName->setSeatColour(index);
    m_ui->seatName->setVisible(!isNamedHere && !isOpen);
    m_ui->waiting->setVisible(isOpen);

    const QString where = index == table.you ? tr("You")
                          : isAway           ? tr("Away")
                          : hasGuest         ? tr("Joined")
                                             : tr("At the host’s window");
    m_ui->where->setText(where);
    m_ui->where->setVisible(hasGuest || (!atHost && player.isLocalHuman()));
    m_ui->removeButton->setVisible(atHost && (!isOpen || std::ssize(table.seats) > net::leastSeatsAtTable));
    m_ui->removeButton->setAccessibleName(hasGuest ? tr("Send away the guest in seat %1").arg(index + 1)
                                                   : tr("Remove seat number %1").arg(index + 1));
}

} // namespace wordring

#include "ui/network/network_dialog.h"

#include "game/household.h"
#include "ui/dialogs/name_validator.h"
#include "ui/game_ui.h"
#include "ui/theme/look.h"
#include "ui/widgets/announcer.h"
#include "ui_network_dialog.h"

#include <QKeyEvent>

namespace wordring {
namespace {

/// A fixed port suits firewall rules. This one lies below the range that systems hand out at random.
constexpr int usualTablePort = 24747;

void showNetworkNote(QLabel* label, const QString& text, Tone tone)
{
    label->setText(text);
    setTone(label, tone);
    announce(label->window(), text);
}

} // namespace

NetworkDialog::NetworkDialog(PreferenceFile& preferences, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NetworkDialog>()), m_preferences(preferences)
{
    m_ui->setupUi(this);
    m_ui->name->setValidator(new NameValidator(this));
    if (const QString& name = preferences.values().player.name; !isUnnamed(name))
        m_ui->name->setText(name);
    for (const auto& [address, adapter, isTunnel] : net::ownAddresses())
        m_ui->address->addItem(QString("%1 (%2)").arg(address.toString(), adapter), address.toString());
    m_ui->address->addItem(tr("This computer only"), QHostAddress(QHostAddress::LocalHost).toString());
    m_ui->port->setValue(usualTablePort);
    for (const GameKind kind : valuesOf<GameKind>())
        m_ui->game->addItem(uiOf(kind).nameAtTable());
    m_ui->game->setCurrentIndex(static_cast<int>(preferences.values().table.game));
    explainAddress();

    connect(m_ui->address, &QComboBox::currentIndexChanged, this, &NetworkDialog::explainAddress);
    connect(m_ui->port, &QSpinBox::valueChanged, this, &NetworkDialog::explainAddress);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->joinButton, &QPushButton::clicked, this, &NetworkDialog::join);
    connect(m_ui->hostButton, &QPushButton::clicked, this, [this] {
        keepName();
        emit hostWanted(chosenAddress(), static_cast<quint16>(m_ui->port->value()));
    });
}

NetworkDialog::~NetworkDialog() = default;

void NetworkDialog::askOnlyWhereToHost(const net::Invitation& former)
{
    m_ui->intro->setText(tr("This game’s table can’t open where it was. Choose another place, and send your guests "
                            "the new invitation."));
    m_ui->address->setCurrentIndex(std::max(0, m_ui->address->findData(former.address.toString())));
    m_ui->port->setValue(former.port);
    for (QWidget* unwanted :
         std::initializer_list<QWidget*>{m_ui->nameLabel, m_ui->name, m_ui->gameLabel, m_ui->game, m_ui->joinPanel})
        unwanted->hide();
}

void NetworkDialog::showHostProblem(const Problem& problem)
{
    showNetworkNote(m_ui->hostNote, problem.message, Tone::Bad);
    m_ui->scroll->ensureWidgetVisible(m_ui->hostNote);
}

void NetworkDialog::showJoinProblem(const Problem& problem)
{
    showNetworkNote(m_ui->joinNote, problem.message, Tone::Bad);
    m_ui->scroll->ensureWidgetVisible(m_ui->joinNote);
    m_ui->line->setFocus();
    m_ui->line->selectAll();
}

void NetworkDialog::showAsking()
{
    showNetworkNote(m_ui->joinNote, tr("A seat with your name is waiting. Asking the host if you may have it…"),
                    Tone::Muted);
}

GameKind NetworkDialog::chosenGame() const
{
    return static_cast<GameKind>(m_ui->game->currentIndex());
}

QHostAddress NetworkDialog::chosenAddress() const
{
    return QHostAddress(m_ui->address->currentData().toString());
}

void NetworkDialog::explainAddress()
{
    if (m_ui->address->count() == 1) {
        m_ui->hostNote->setText(tr("This computer is on no network, so phones can’t join. Connect it to the Wi-Fi, "
                                   "and choose Play together again."));
        return setTone(m_ui->hostNote, Tone::Bad);
    }
    m_ui->hostNote->setText(chosenAddress().isLoopback()
                                ? tr("Only browsers and windows on this computer can join.")
                                : tr("Anyone who can reach this address and has your join code can join."));
    setTone(m_ui->hostNote, Tone::Muted);
}

/// Enter acts in the panel that has the focus, and never opens a table from anywhere else.
void NetworkDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
    else if (m_ui->hostPanel->isAncestorOf(focusWidget()))
        m_ui->hostButton->click();
    else if (m_ui->joinPanel->isAncestorOf(focusWidget()))
        join();
    else if (focusWidget() == m_ui->cancelButton)
        reject();
    else
        focusNextChild();
}

void NetworkDialog::keepName()
{
    const QString name = m_ui->name->text().trimmed();
    if (name.isEmpty())
        return;
    m_preferences.edit([&](Preferences& values) {
        const bool isNew = !findProfile(values, {name.toStdString()});
        const Setups before = values.setups;
        switchPlayer(values, profileCalled(values, name).id);
        if (!isNew)
            return;
        // Whoever first gives their name here has just chosen the words that they want to play.
        for (auto& [kind, setup] : values.setups)
            setup.dictionary = before.at(kind).dictionary;
    });
}

void NetworkDialog::join()
{
    const Outcome<net::Invitation> invitation = net::Invitation::parse(m_ui->line->text());
    if (!invitation)
        return showJoinProblem(invitation.error());
    keepName();
    showNetworkNote(m_ui->joinNote, tr("Connecting to %1…").arg(invitation->place()), Tone::Muted);
    emit joinWanted(*invitation);
}

} // namespace wordring

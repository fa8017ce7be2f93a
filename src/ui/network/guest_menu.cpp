#include "ui/network/guest_menu.h"

#include "ui/dialogs/name_validator.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/text/wording.h"
#include "ui_table_rename_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wordring {

GuestMenu::GuestMenu(PreferenceFile& preferences, QWidget* parent) : QMenu(parent), m_preferences(preferences)
{
    setObjectName("guestMenu");
    setHost(nullptr, nullptr);
    connect(this, &QMenu::aboutToShow, this, &GuestMenu::fill);
}

void GuestMenu::setHost(net::Host* host, LiveGame* game)
{
    m_host = host;
    m_game = game;
    setTitle(tr("G&uests"));
    menuAction()->setVisible(host != nullptr);
}

void GuestMenu::paceReveals(net::Host& host, const Preferences& values)
{
    host.setRevealTime(values.table.waitsForHost ? std::nullopt : std::optional(raceBreather));
}

QString GuestMenu::endText(const GameRecord& record)
{
    return record.isRace() ? tr("End the round for all") : tr("Skip this turn");
}

void GuestMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (!m_host || !m_game)
        return;
    const auto addSwitch = [this](const QString& text, bool isOn, const auto& change) {
        QAction* action = addAction(text, m_host.data(), change);
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    if (!m_host->isOver()) {
        if (m_game->isRevealing())
            addAction(tr("Next round"), m_host.data(), &net::Host::goOn);
        else
            addAction(endText(m_game->record()), m_host.data(), &net::Host::endRound);
        addSwitch(tr("Pause for everyone"), m_game->isPaused(), &net::Host::setPaused);
    }
    if (m_game->record().isRace()) {
        addSwitch(tr("Wait for me between rounds"), m_preferences.values().table.waitsForHost, [this](bool waits) {
            m_preferences.edit([waits](Preferences& values) { values.table.waitsForHost = waits; });
            paceReveals(*m_host, m_preferences.values());
        });
    }
    if (m_game->record().dictionary.isSpelling())
        addSwitch(tr("Let phones say the word"), m_host->isDictating(), &net::Host::setDictating);
    addSwitch(tr("Lock the table"), m_host->isLocked(), &net::Host::setLocked);
    addAction(tr("Copy the address"), m_host.data(),
              [this] { QGuiApplication::clipboard()->setText(m_host->invitation().page()); });
    addSeparator();
    const std::vector<net::SeatView> seats = m_host->view().seats;
    for (int index = 0; index < std::ssize(seats); ++index) {
        if (!seats[index].player.remote)
            continue;
        const QString name = Wording::isolated(Wording::name(seats[index].player)).replace('&', "&&");
        const bool isHere = seats[index].presence == net::Presence::Here;
        addGuestActions(*addMenu(isHere ? name : tr("%1 (away)").arg(name)), *m_host, index);
    }
}

void GuestMenu::addGuestActions(QMenu& menu, net::Host& host, int index)
{
    const QString token = host.tokens().value(index);
    QWidget* window = menu.parentWidget();
    while (qobject_cast<QMenu*>(window))
        window = window->parentWidget();
    // The dialog waits until the menu has finished with its action, since the menu may be refilled meanwhile.
    connect(
        menu.addAction(tr("Rename…")), &QAction::triggered, &host,
        [&host, token, window = window->window()] { rename(host, token, window); }, Qt::QueuedConnection);
    if (host.view().seats[index].presence == net::Presence::Left)
        return;
    menu.addAction(tr("Remove"), &host, [&host, token] {
        if (const qsizetype now = host.tokens().indexOf(token); now >= 0)
            host.removeGuest(static_cast<int>(now));
    });
}

void GuestMenu::rename(net::Host& host, const QString& token, QWidget* window)
{
    const auto seatNow = [&token, host = QPointer(&host)] {
        return host ? static_cast<int>(host->tokens().indexOf(token)) : -1;
    };
    if (seatNow() < 0)
        return;
    QDialog dialog(window);
    Ui::RenameDialog ui;
    ui.setupUi(&dialog);
    ui.name->setValidator(new NameValidator(&dialog));
    ui.name->setText(Wording::name(host.view().seats[seatNow()].player));
    ui.name->selectAll();
    const QString typed = host.typedName(seatNow());
    ui.maskedBox->setVisible(!typed.isEmpty());
    connect(ui.peekButton, &QPushButton::pressed, &dialog, [&] { ui.typed->setText(typed); });
    connect(ui.peekButton, &QPushButton::released, ui.typed, &QLabel::clear);
    connect(ui.cancelButton, &QPushButton::clicked, &dialog, &QDialog::reject);
    connect(ui.renameButton, &QPushButton::clicked, &dialog, &QDialog::accept);
    if (runDialog(dialog) && seatNow() >= 0)
        host.renameGuest(seatNow(), ui.name->text());
}

} // namespace wordring

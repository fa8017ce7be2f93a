#include "ui/players/player_menu.h"

#include "game/household.h"
#include "system/when_ready.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/players/player_dialog.h"
#include "ui/players/players_dialog.h"
#include "ui/theme/look.h"

#include <QPainter>

namespace wordring {

PlayerMenu::PlayerMenu(GameStore& store, PreferenceFile& preferences, QWidget* window)
    : QMenu(window), m_store(store), m_preferences(preferences)
{
    connect(this, &QMenu::aboutToShow, this, &PlayerMenu::fill);
    connect(&store, &GameStore::historyChanged, this, &PlayerMenu::matchStore);
    matchStore();
}

void PlayerMenu::matchStore()
{
    whenReady(m_store.localPlayers(), this, [this](const std::vector<Player>& stored) {
        m_preferences.edit([&](Preferences& values) { matchHousehold(values, stored); });
    });
}

QIcon PlayerMenu::iconOf(int colour)
{
    constexpr int side = 64;
    QPixmap dot(side, side);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().seat(colour));
    painter.drawRoundedRect(QRect(4, 4, side - 8, side - 8), 16, 16);
    painter.end();
    return dot;
}

void PlayerMenu::fill()
{
    // A larger household is chosen from in the dialog, which can search.
    constexpr std::size_t mostNames = 10;
    clear();
    const Profile& current = m_preferences.values().player;
    const bool fits = m_preferences.values().others.size() < mostNames;
    for (const Profile& profile : fits ? household(m_preferences.values()) : std::vector{current}) {
        QAction* action = addAction(
            iconOf(profile.colour), shownName(profile.name).replace('&', "&&").replace('\t', ' '), this,
            [this, id = profile.id] { m_preferences.edit([id](Preferences& values) { switchPlayer(values, id); }); });
        action->setIconVisibleInMenu(true);
        if (profile.id == current.id)
            setDefaultAction(action);
    }
    addSeparator();
    // Queued, so that the menu has closed before a dialog opens.
    connect(addAction(tr("Add a player…")), &QAction::triggered, this, &PlayerMenu::addProfile, Qt::QueuedConnection);
    connect(addAction(tr("Change name or colour…")), &QAction::triggered, this, &PlayerMenu::changeProfile,
            Qt::QueuedConnection);
    connect(addAction(tr("All players…")), &QAction::triggered, this, &PlayerMenu::showAll, Qt::QueuedConnection);
}

void PlayerMenu::addProfile()
{
    if (const std::optional<Profile> added = PlayerDialog::add(m_preferences, parentWidget()))
        m_preferences.edit([id = added->id](Preferences& values) { switchPlayer(values, id); });
}

void PlayerMenu::changeProfile()
{
    PlayerDialog::change(m_store, m_preferences, m_preferences.values().player.asPlayer(), {}, parentWidget(),
                         [this](const QString& message) { emit notice(message); });
}

void PlayerMenu::showAll()
{
    PlayersDialog dialog(m_store, m_preferences, m_preferences.values().player.id, parentWidget());
    runDialog(dialog);
}

} // namespace wordring

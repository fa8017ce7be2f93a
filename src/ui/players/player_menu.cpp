#include "ui/players/player_menu.h"

#include "game/household.h"
#include "storage/player_names.h"
#include "system/when_ready.h"
#include "ui/dialogs/run_dialog.h"

#include <QPainter>

namespace wordring {

PlayerMenu::PlayerMenu(GameStore& store, PreferenceFile& preferences, QWidget* window)
    : QMenu(window), m_store(store), m_preferences(preferences)
{
    connect(this, &QMenu::aboutToShow, this, &PlayerMenu::fill);
    connect(&store, &GameStore::historyChanged, this, &PlayerMenu::reload);
    reload();
}

void PlayerMenu::reload()
{
    whenReady(m_store.localPlayers(), this, [this](const std::vector<std::string>& stored) { m_storedNames = stored; });
}

QStringList PlayerMenu::names() const
{
    QStringList all{QString::fromStdString(currentPlayer(m_preferences.values()))};
    for (const Profile& profile : m_preferences.values().profiles)
        all << profile.name;
    for (const std::string& name : m_storedNames)
        all << QString::fromStdString(name);
    all.removeAll(QString());
    all.removeDuplicates();
    all.sort(Qt::CaseInsensitive);
    return all;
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
    clear();
    const QString current = QString::fromStdString(currentPlayer(m_preferences.values()));
    // Those who have only old results get their colour here, so that it is the one that the menu shows.
    Preferences coloured = m_preferences.values();
    for (const QString& name : QStringList{current} + names())
        setColour(coloured, name, colourOf(coloured, name));
    for (const QString& name : names()) {
        const int colour = colourOf(coloured, name);
        QAction* action =
            addAction(iconOf(colour), QString(name).replace('&', "&&").replace('\t', ' '), this, [this, name, colour] {
                m_preferences.edit([&](Preferences& values) {
                    switchPlayer(values, name);
                    setColour(values, name, colour);
                });
            });
        action->setIconVisibleInMenu(true);
        if (name == current)
            setDefaultAction(action);
    }
    addSeparator();
    // Queued, so that the menu has closed before a dialog opens.
    connect(addAction(tr("Add a player…")), &QAction::triggered, this, &PlayerMenu::addProfile, Qt::QueuedConnection);
    connect(addAction(tr("Change name or colour…")), &QAction::triggered, this, &PlayerMenu::changeProfile,
            Qt::QueuedConnection);
}

void PlayerMenu::addProfile()
{
    Preferences known = m_preferences.values();
    const QString current = QString::fromStdString(currentPlayer(known));
    setColour(known, current, colourOf(known, current));
    PlayerDialog dialog(PlayerDialog::Purpose::Add, {.colour = colourOf(known, {})}, names(), parentWidget());
    if (!runDialog(dialog))
        return;
    const Profile added = dialog.profile();
    m_preferences.edit([&](Preferences& values) {
        switchPlayer(values, added.name);
        setColour(values, added.name, added.colour);
    });
}

void PlayerMenu::changeProfile()
{
    const QString before = QString::fromStdString(currentPlayer(m_preferences.values()));
    QStringList others = names();
    others.removeAll(before);
    PlayerDialog dialog(PlayerDialog::Purpose::Change,
                        {m_preferences.values().name, colourOf(m_preferences.values(), before)}, others,
                        parentWidget());
    if (!runDialog(dialog))
        return;
    const Profile changed = dialog.profile();
    if (changed.name != before) {
        whenReady(m_store.rename(before, changed.name), this, [this](const Outcome<void>& renamed) {
            if (!renamed)
                emit notice(renamed.error().message);
        });
    }
    m_preferences.edit([&](Preferences& values) {
        values = withPlayerRenamed(values, before, changed.name);
        switchPlayer(values, changed.name);
        setColour(values, changed.name, changed.colour);
    });
}

} // namespace wordring

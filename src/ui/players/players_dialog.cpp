#include "ui/players/players_dialog.h"

#include "game/household.h"
#include "system/when_ready.h"
#include "ui/players/player_dialog.h"
#include "ui/players/player_menu.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui_players_dialog.h"

namespace wordring {

PlayersDialog::PlayersDialog(GameStore& store, PreferenceFile& preferences, PlayerId chosen, QWidget* parent)
    : QDialog(parent), m_store(store), m_preferences(preferences), m_ui(std::make_unique<Ui::PlayersDialog>()),
      m_chosen(chosen)
{
    m_ui->setupUi(this);
    connect(&store, &GameStore::historyChanged, this, &PlayersDialog::reload);
    connect(m_ui->search, &QLineEdit::textChanged, this, &PlayersDialog::fill);
    connect(m_ui->people, &QListWidget::currentRowChanged, this, &PlayersDialog::enableActions);
    connect(m_ui->people, &QListWidget::doubleClicked, m_ui->playAsButton, &QPushButton::click);
    connect(m_ui->playAsButton, &QPushButton::clicked, this, &PlayersDialog::playAsChosen);
    connect(m_ui->renamePlayerButton, &QPushButton::clicked, this, &PlayersDialog::renameChosen);
    connect(m_ui->removePlayerButton, &QPushButton::clicked, this, &PlayersDialog::askToRemove);
    connect(m_ui->removeGuestsButton, &QPushButton::clicked, this, &PlayersDialog::askToRemoveGuests);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &QDialog::reject);
    enableActions();
    reload();
}

PlayersDialog::~PlayersDialog() = default;

void PlayersDialog::reload()
{
    whenReady(m_store.history(), this, [this](const Outcome<std::shared_ptr<const History>>& read) {
        const History none;
        const History& history = read ? **read : none;
        std::map<PlayerId, Entry> withResults;
        for (const ResultRow& row : history.rows) {
            Entry& entry = withResults[history.ids[row.name]];
            if (entry.results++ == 0)
                entry.player = history.playerOf(row);
        }
        m_entries.clear();
        for (const Profile& profile : household(m_preferences.values())) {
            const auto stored = withResults.extract(profile.id);
            m_entries.push_back({profile.asPlayer(), profile.colour, stored ? stored.mapped().results : 0});
        }
        const auto members = std::ssize(m_entries);
        for (const auto& [id, entry] : withResults)
            m_entries.push_back(entry);
        std::ranges::sort(m_entries.begin() + members, m_entries.end(), {},
                          [](const Entry& entry) { return QString::fromStdString(entry.player.name).toCaseFolded(); });
        fill();
    });
}

void PlayersDialog::fill()
{
    std::array<QIcon, colourCount> icons;
    for (int colour = 0; colour < colourCount; ++colour)
        icons.at(colour) = PlayerMenu::iconOf(colour);
    QPixmap blank(64, 64);
    blank.fill(Qt::transparent);
    QListWidget& list = *m_ui->people;
    const QSignalBlocker quiet(list);
    list.clear();
    int row = 0;
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const auto& [player, colour, results] = m_entries[index];
        const QString name = QString::fromStdString(player.name);
        if (!name.contains(m_ui->search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        QStringList parts{Wording::isolated(name.simplified()), tr("%Ln result(s)", nullptr, results)};
        if (player.remote)
            parts.insert(1, tr("guest"));
        row = player.id == m_chosen ? list.count() : row;
        auto* item = new QListWidgetItem(colour ? icons.at(*colour) : QIcon(blank), parts.join(" · "));
        item->setData(Qt::UserRole, index);
        list.addItem(item);
    }
    list.setCurrentRow(row);
    enableActions();
}

void PlayersDialog::enableActions()
{
    const Entry* entry = chosen();
    m_chosen = entry ? entry->player.id : m_chosen;
    m_ui->playAsButton->setEnabled(entry && entry->colour);
    m_ui->renamePlayerButton->setEnabled(entry != nullptr);
    m_ui->removePlayerButton->setEnabled(entry != nullptr);
    m_ui->removeGuestsButton->setVisible(
        std::ranges::any_of(m_entries, [](const Entry& each) { return each.player.remote; }));
}

const PlayersDialog::Entry* PlayersDialog::chosen() const
{
    const QListWidgetItem* item = m_ui->people->currentItem();
    return item ? &m_entries[item->data(Qt::UserRole).toInt()] : nullptr;
}

void PlayersDialog::playAsChosen()
{
    m_preferences.edit([this](Preferences& values) { switchPlayer(values, m_chosen); });
    accept();
}

void PlayersDialog::renameChosen()
{
    const Player player = chosen()->player;
    QStringList taken;
    for (const Entry& entry : m_entries) {
        if (entry.player.remote == player.remote)
            taken << QString::fromStdString(entry.player.name);
    }
    PlayerDialog::change(m_store, m_preferences, player, taken, this,
                         [this](const QString& message) { m_ui->playersBanner->tell(message); });
    reload();
}

void PlayersDialog::askToRemove()
{
    const Entry& entry = *chosen();
    m_ui->playersBanner->confirm(
        // It gives no count, because a recovery that is waiting may hold results that aren't listed yet.
        tr("Remove %1 for good, with all their results and unfinished games? Other players keep their results.")
            .arg(Wording::isolated(QString::fromStdString(entry.player.name))),
        tr("Remove"), [this, player = entry.player] { report(m_store.removePlayer(player)); });
}

void PlayersDialog::askToRemoveGuests()
{
    const auto guests = std::ranges::count_if(m_entries, [](const Entry& entry) { return entry.player.remote; });
    m_ui->playersBanner->confirm(
        tr("Remove the names and results of %Ln guest(s) for good? The players at this computer keep theirs.", nullptr,
           static_cast<int>(guests)),
        tr("Remove"), [this] { report(m_store.removeGuests()); });
}

void PlayersDialog::report(const QFuture<Outcome<void>>& outcome)
{
    whenReady(outcome, this, [this](const Outcome<void>& done) {
        if (!done)
            m_ui->playersBanner->tell(done.error().message);
    });
}

} // namespace wordring

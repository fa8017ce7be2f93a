#include "ui/wrestle/wrestle_home.h"

#include "game/new_game.h"
#include "rules/wrestle/wrestle_rules.h"
#include "system/when_ready.h"
#include "ui_wrestle_home.h"

namespace wordring {

WrestleHome::WrestleHome(GameStore& store, PreferenceFile& preferences, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::WrestleHome>()), m_store(store), m_preferences(preferences)
{
    m_ui->setupUi(this);
    retranslate();
    connect(m_ui->ladder, &LadderView::chosen, this, [this](Level level) {
        m_preferences.edit([level](Preferences& values) { seatAgainst(values.setups[wrestleKind].players, level); });
    });
    connect(&preferences, &PreferenceFile::changed, this, &WrestleHome::retranslate);
    connect(&preferences, &PreferenceFile::changed, this, &WrestleHome::load);
    connect(&store, &GameStore::historyChanged, this, &WrestleHome::load);
}

WrestleHome::~WrestleHome() = default;

void WrestleHome::showEvent(QShowEvent* /*event*/)
{
    load();
}

void WrestleHome::load()
{
    if (!isVisible())
        return;
    std::vector<Player> players = m_preferences.values().setups.at(wrestleKind).players;
    seatAgainst(players, Level::Lowest);
    nameSeats(players, m_preferences.values().player.asPlayer());
    const Player& player = *std::ranges::find_if(players, &Player::isHuman);
    whenReady(m_store.ratedGames(wrestleKind, player), this, [this](const std::vector<RatedGame>& games) {
        m_games = games;
        retranslate();
    });
}

void WrestleHome::retranslate()
{
    std::set<Level> beaten;
    for (const RatedGame& game : m_games) {
        if (game.ownScore > game.otherScore)
            beaten.insert(game.level);
    }
    const Level suggested = suggestedLevel(m_games);
    m_ui->ladder->showLadder(soleOpponent(m_preferences.values().setups.at(wrestleKind).players), suggested, beaten);
    m_ui->suggestion->setText(m_games.empty()
                                  ? tr("Level %1 is a good place to start.").arg(static_cast<int>(suggested))
                                  : tr("Rating %1. Level %2 should be a close game.")
                                        .arg(ratingAfter(m_games))
                                        .arg(static_cast<int>(suggested)));
}

} // namespace wordring

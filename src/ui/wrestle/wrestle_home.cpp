#include "ui/wrestle/wrestle_home.h"

#include "game/new_game.h"
#include "rules/wrestle/wrestle_rules.h"
#include "system/when_ready.h"
#include "ui/text/wording.h"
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
    const GameRecord& setup = m_preferences.values().setups.at(wrestleKind);
    const std::vector<RatedGame> games = ratedLike(m_games, setup.play);
    std::set<Level> beaten;
    for (const RatedGame& game : games) {
        if (game.isWon())
            beaten.insert(game.level);
    }
    // Until the first game under these rules, the other rating is the best guess.
    const Level suggested = suggestedLevel(games.empty() ? m_games : games);
    m_ui->ladder->showLadder(soleOpponent(setup.players), suggested, beaten);
    const QString name = Wording::level(suggested);
    //: %1 is the name of a level. In the second sentence %1 is a rating, such as "Rating 612", and %2 the level.
    m_ui->suggestion->setText(games.empty() ? tr("%1 is a good place to start.").arg(name)
                                            : tr("%1. %2 should be a close game.").arg(Wording::rating(games), name));
}

} // namespace wordring

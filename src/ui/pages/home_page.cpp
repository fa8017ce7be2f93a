#include "ui/pages/home_page.h"

#include "game/new_game.h"
#include "storage/identity.h"
#include "system/timestamps.h"
#include "system/when_ready.h"
#include "ui/daily/today_panel.h"
#include "ui/game_ui.h"
#include "ui/players/player_menu.h"
#include "ui/text/game_summary.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/page.h"
#include "ui_game_card.h"
#include "ui_home_page.h"
#include "ui_waiting_game.h"

namespace wordring {

WaitingGame::WaitingGame(const GameRecord& record, const Player& playing, QWidget* parent) : QFrame(parent)
{
    Ui::WaitingGame ui;
    ui.setupUi(this);
    QString title = GameSummary::title(record);
    if (const std::optional<int> own = GameSummary::ownSeat(record);
        own && !isSamePerson(record.players[*own], playing))
        title.prepend(Wording::isolated(Wording::name(record.players[*own])) + " · ");
    const QString progress = GameSummary::progress(record);
    const bool dated = record.startedAt && record.daily.empty();
    ui.waitingTitle->setText(
        dated ? title + " · " + QLocale().toString(toLocalTime(*record.startedAt), QLocale::ShortFormat) : title);
    ui.waitingProgress->setText(progress);
    ui.giveUpButton->setText(tr("End game"));
    for (QPushButton* button : {ui.continueButton, ui.giveUpButton})
        button->setAccessibleDescription(title + ", " + progress);
    connect(ui.continueButton, &QPushButton::clicked, this, &WaitingGame::continued);
    connect(ui.giveUpButton, &QPushButton::clicked, this, &WaitingGame::givenUp);
}

namespace {

constexpr std::size_t waitingPerClick = 20;

} // namespace

HomePage::HomePage(GameStore& store, PreferenceFile& preferences, Dictionaries& dictionaries, QMenu* players,
                   QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::HomePage>()), m_store(store), m_preferences(preferences),
      m_dictionaries(dictionaries)
{
    m_ui->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    m_ui->logo->drawLogo();
    m_ui->playerButton->setMenu(players);
    auto* today = new TodayPanel(store, dictionaries, m_ui->content);
    m_ui->today->addWidget(today);
    for (const GameKind kind : valuesOf<GameKind>())
        addGameCard(kind);
    moveToEndOfTabOrder(
        {m_ui->networkButton, m_ui->listsButton, m_ui->leaderboardButton, m_ui->tutorialButton, m_ui->settingsButton});
    showSetups();
    showWaitingGames();
    connect(today, &TodayPanel::playWanted, this, &HomePage::dailyWanted);
    connect(today, &TodayPanel::calendarWanted, this, &HomePage::calendarWanted);
    connect(m_ui->listsButton, &QPushButton::clicked, this, &HomePage::listsWanted);
    connect(m_ui->networkButton, &QPushButton::clicked, this, &HomePage::networkWanted);
    connect(m_ui->leaderboardButton, &QPushButton::clicked, this, &HomePage::leaderboardWanted);
    connect(m_ui->tutorialButton, &QPushButton::clicked, this, &HomePage::tutorialWanted);
    connect(m_ui->settingsButton, &QPushButton::clicked, this, &HomePage::settingsWanted);
    connect(m_ui->languageButton, &QPushButton::clicked, this, &HomePage::settingsWanted);
    connect(m_ui->moreButton, &QPushButton::clicked, this, [this] {
        m_moreShown += waitingPerClick;
        showWaitingGames();
    });
    connect(&preferences, &PreferenceFile::changed, this, &HomePage::showSetups);
    connect(&preferences, &PreferenceFile::changed, this, &HomePage::loadWaitingGames);
    connect(&dictionaries, &Dictionaries::choiceChanged, this, &HomePage::showSetups);
    connect(&store, &GameStore::historyChanged, this, &HomePage::loadWaitingGames);
}

HomePage::~HomePage() = default;

void HomePage::showEvent(QShowEvent* /*event*/)
{
    m_moreShown = 0;
    m_ui->prompt->dismiss();
    loadWaitingGames();
}

void HomePage::resizeEvent(QResizeEvent* /*event*/)
{
    foldButtons();
}

void HomePage::foldButtons()
{
    // Long labels or large text put the bottom row of buttons on two lines.
    QBoxLayout* places = m_ui->places;
    const int oneLine = places->itemAt(0)->sizeHint().width() + places->itemAt(1)->sizeHint().width();
    const bool fits = oneLine + zoomed(70) <= window()->width();
    places->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void HomePage::retranslate()
{
    m_ui->retranslateUi(this);
    foldButtons();
    showSetups();
    showWaitingGames();
}

void HomePage::addGameCard(GameKind kind)
{
    auto* frame = new QFrame(m_ui->content);
    frame->setObjectName(keyOf(kind) + QString("Card"));
    Ui::GameCard& card = *(m_cards[kind] = std::make_unique<Ui::GameCard>());
    card.setupUi(frame);
    for (QWidget* part : std::initializer_list<QWidget*>{card.setup, card.play, card.otherWay, card.change})
        part->setObjectName(keyOf(kind) + part->objectName().replace(0, 1, part->objectName().front().toUpper()));
    setAccent(frame, uiOf(kind).accent());
    card.picture->addWidget(uiOf(kind).makeHomeView(m_store, m_dictionaries, frame));
    moveToEndOfTabOrder({card.play, card.otherWay, card.change});
    m_ui->gameCards->addWidget(frame, 1);
    connect(card.play, &QPushButton::clicked, this, [this, kind] { emit playWanted(kind); });
    connect(card.otherWay, &QPushButton::clicked, this, [this, kind] {
        if (const auto offer = uiOf(kind).otherWayToPlay(m_preferences.values().setups.at(kind).play))
            emit otherWayWanted(offer->settings);
    });
    connect(card.change, &QPushButton::clicked, this, [this, kind] { emit setupWanted(kind); });
}

void HomePage::showPlayer()
{
    const QString name = shownName(m_preferences.values().player.name);
    m_ui->playerButton->setText(
        ' ' + fontMetrics().elidedText(name.simplified(), Qt::ElideRight, zoomed(200)).replace('&', "&&"));
    m_ui->playerButton->setIcon(PlayerMenu::iconOf(m_preferences.values().player.colour));
    m_ui->playerButton->setAccessibleName(tr("Playing as %1. Switch player").arg(name));
}

void HomePage::showSetups()
{
    showPlayer();
    m_ui->languageButton->setText(Wording::wordsIn(m_dictionaries.language()));
    m_ui->languageButton->setVisible(m_dictionaries.language() != interfaceLanguage().toStdString());
    for (const auto& [kind, card] : m_cards) {
        GameRecord setup = m_preferences.values().setups.at(kind);
        setup.dictionary = m_dictionaries.chosen(kind);
        const QString name = uiOf(kind).name();
        card->retranslateUi(static_cast<QFrame*>(card->title->parentWidget()));
        card->title->setText(name);
        card->pitch->setText(uiOf(kind).pitch(setup.dictionary));
        card->setup->setText(keptTogether(GameSummary::setup(setup)));
        const OptionOffer other = uiOf(kind).otherWayToPlay(setup.play).value_or(OptionOffer());
        card->otherWay->setText(other.button);
        card->otherWay->setToolTip(other.sentence);
        card->otherWay->setVisible(!other.button.isEmpty() && !setup.dictionary.isSpelling());
        card->play->setAccessibleName(tr("Play %1").arg(name));
        card->change->setAccessibleName(tr("Change the settings of %1").arg(name));
    }
}

void HomePage::loadWaitingGames()
{
    if (!isVisible())
        return;
    whenReady(m_store.unfinished(), this, [this](std::vector<GameRecord> games) {
        const Player player = m_preferences.values().player.asPlayer();
        const std::string today = QDate::currentDate().toString(Qt::ISODate).toStdString();
        const auto isOwn = [&](const GameRecord& game) {
            return std::ranges::any_of(game.players, [&](const Player& seat) { return isSamePerson(seat, player); });
        };
        // Today's challenges have a place of their own.
        std::erase_if(games, [&](const GameRecord& game) {
            return !isWorthKeeping(game) ||
                   (game.daily == today && game.dictionary.language == m_dictionaries.language() &&
                    game.unranked.empty());
        });
        std::ranges::stable_partition(games, isOwn);
        m_waiting = std::move(games);
        showWaitingGames();
    });
}

void HomePage::showWaitingGames()
{
    qDeleteAll(findChildren<WaitingGame*>());
    const std::size_t shown = std::min(m_waiting.size(), 1 + m_moreShown);
    QWidget* before = m_ui->settingsButton;
    for (const GameRecord& record : std::span(m_waiting).first(shown)) {
        auto* row = new WaitingGame(record, m_preferences.values().player.asPlayer(), m_ui->content);
        m_ui->waitingList->addWidget(row);
        zoomLayouts(row);
        row->show();
        connect(row, &WaitingGame::continued, this, [this, id = record.id] { emit continueWanted(id); });
        const QString title = GameSummary::title(record) + " (" + GameSummary::progress(record) + ')';
        const QString question =
            Wording::withRatingWarning(tr("End %1 now? It moves to the history.").arg(title), record);
        connect(row, &WaitingGame::givenUp, this, [this, id = record.id, question] {
            m_ui->prompt->confirm(question, tr("End game"), [this, id] { emit giveUpWanted(id); });
        });
        for (QPushButton* button : row->findChildren<QPushButton*>())
            setTabOrder(std::exchange(before, button), button);
    }
    const auto more = static_cast<int>(m_waiting.size() - shown);
    m_ui->moreButton->setText(tr("%n more unfinished game(s)…", nullptr, more));
    m_ui->moreButton->setVisible(more > 0);
}

} // namespace wordring

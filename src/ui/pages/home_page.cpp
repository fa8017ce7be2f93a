#include "ui/pages/home_page.h"

#include "game/new_game.h"
#include "system/when_ready.h"
#include "ui/pages/waiting_game.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui_home_page.h"

namespace wordring {
namespace {

constexpr std::size_t waitingAtFirst = 2;
constexpr std::size_t waitingPerClick = 20;

} // namespace

HomePage::HomePage(GameSession& session, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::HomePage>()), m_session(session)
{
    m_ui->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    drawPictures();
    showSetups();
    showWaitingGames();
    connect(m_ui->forgerPlay, &QPushButton::clicked, this, [this] { m_session.play(GameKind::Forger); });
    connect(m_ui->wrestlePlay, &QPushButton::clicked, this, [this] { m_session.play(GameKind::Wrestle); });
    connect(m_ui->forgerChange, &QPushButton::clicked, this, [this] { emit setupWanted(GameKind::Forger); });
    connect(m_ui->wrestleChange, &QPushButton::clicked, this, [this] { emit setupWanted(GameKind::Wrestle); });
    connect(m_ui->dailyButton, &QPushButton::clicked, this, &HomePage::dailyWanted);
    connect(m_ui->networkButton, &QPushButton::clicked, this, &HomePage::networkWanted);
    connect(m_ui->leaderboardButton, &QPushButton::clicked, this, &HomePage::leaderboardWanted);
    connect(m_ui->tutorialButton, &QPushButton::clicked, this, &HomePage::tutorialWanted);
    connect(m_ui->settingsButton, &QPushButton::clicked, this, &HomePage::settingsWanted);
    connect(m_ui->moreButton, &QPushButton::clicked, this, [this] {
        m_shownLimit += waitingPerClick;
        showWaitingGames();
    });
    connect(&session.preferences(), &PreferenceFile::changed, this, &HomePage::showSetups);
    connect(&session, &GameSession::wordsChosen, this, &HomePage::showSetups);
    connect(&session.store(), &GameStore::historyChanged, this, &HomePage::loadWaitingGames);
}

HomePage::~HomePage() = default;

void HomePage::showEvent(QShowEvent* /*event*/)
{
    m_shownLimit = waitingAtFirst;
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

void HomePage::drawPictures()
{
    const TileFace overlap{.look = TileLook::Accent};
    const QString word = "FORGE";
    m_ui->logo->drawLogo();
    m_ui->forgerExample->setRuns({{word}}, 54, Qt::AlignLeft);
    m_ui->forgerSum->setText(
        QString("%1 + %2 = %3").arg(word.size()).arg(forgerBonus(word.size())).arg(forgerPoints(word.size())));
    m_ui->wrestleExample->setRuns({{"holo"}, {"gram", overlap, 4}, {"gram", overlap, 4, 1}, {"mar", {}, 8, 1}}, 32,
                                  Qt::AlignLeft);
    m_ui->wrestleSum->setText(Wording::squared(Chain("hologram").overlap("grammar")));
}

void HomePage::showSetups()
{
    const auto fill = [this](GameKind kind, QLabel* title, QLabel* summary, QPushButton* play, QPushButton* change) {
        GameRecord setup = setupFromPreferences(kind, m_session.preferences().values(), {});
        setup.dictionary = m_session.chosenWords(kind);
        title->setText(Wording::game(kind));
        summary->setText(GameSummary::setup(setup));
        play->setAccessibleName(tr("Play %1").arg(title->text()));
        change->setAccessibleName(tr("Change the settings of %1").arg(title->text()));
    };
    fill(GameKind::Forger, m_ui->forgerTitle, m_ui->forgerSetup, m_ui->forgerPlay, m_ui->forgerChange);
    fill(GameKind::Wrestle, m_ui->wrestleTitle, m_ui->wrestleSetup, m_ui->wrestlePlay, m_ui->wrestleChange);
}

void HomePage::loadWaitingGames()
{
    if (!isVisible())
        return;
    whenReady(m_session.store().unfinished(), this, [this](const std::vector<GameRecord>& games) {
        if (std::exchange(m_waiting, games) != games)
            showWaitingGames();
    });
}

void HomePage::showWaitingGames()
{
    qDeleteAll(findChildren<WaitingGame*>());
    const std::size_t shown = std::min(m_waiting.size(), m_shownLimit);
    QWidget* before = m_ui->settingsButton;
    for (const GameRecord& record : std::span(m_waiting).first(shown)) {
        auto* row = new WaitingGame(record, m_ui->content);
        m_ui->waitingList->addWidget(row);
        zoomLayouts(row);
        row->show();
        connect(row, &WaitingGame::continued, this, [this, id = record.id] { emit continueWanted(id); });
        connect(
            row, &WaitingGame::givenUp, this,
            [this, id = record.id, title = GameSummary::title(record) + " (" + GameSummary::progress(record) + ')'] {
                m_ui->prompt->ask(tr("End %1 as it stands? It moves to the history.").arg(title), tr("End game"),
                                  [this, id] { m_session.giveUp(id); });
            });
        for (QPushButton* button : row->findChildren<QPushButton*>())
            setTabOrder(std::exchange(before, button), button);
    }
    const auto more = static_cast<int>(m_waiting.size() - shown);
    m_ui->moreButton->setText(tr("%n more unfinished game(s)…", nullptr, more));
    m_ui->moreButton->setVisible(more > 0);
}

} // namespace wordring

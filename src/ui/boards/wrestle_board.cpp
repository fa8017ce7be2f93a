#include "ui/boards/wrestle_board.h"

#include "ui/boards/seat_card.h"
#include "ui/boards/word_input.h"
#include "ui/text/wording.h"
#include "ui/text/wrestle_commentary.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_rows.h"
#include "ui_wrestle_board.h"

#include <QShortcut>

namespace wordring {

WrestleBoard::WrestleBoard(QWidget* parent) : GameBoard(parent), m_ui(std::make_unique<Ui::WrestleBoard>())
{
    m_ui->setupUi(this);
    connectControls();
}

WrestleBoard::~WrestleBoard() = default;

void WrestleBoard::connectControls()
{
    const auto type = [this](const std::string& letters) { editWord(m_draft.word + letters); };
    const auto erase = [this] { editWord(m_draft.word.substr(0, m_draft.word.size() - 1)); };
    // The word goes first; clearing again puts the cards back.
    const auto clear = [this] {
        if (m_draft.word.empty() && !m_draft.cards.empty() && m_game && m_game->awaitsLocalHuman()) {
            m_draft.cards.clear();
            showChangedCards();
        }
        editWord({});
    };
    const WordInput* input = adopt({m_ui->chain, m_ui->message, m_ui->prompt, m_ui->footer, m_ui->side});
    connect(input, &WordInput::typed, this, type);
    connect(input, &WordInput::erased, this, erase);
    connect(input, &WordInput::cleared, this, clear);
    connect(input, &WordInput::submitted, this, &WrestleBoard::play);
    connect(m_ui->keys, &LetterKeys::typed, this, type);
    connect(m_ui->keys, &LetterKeys::erased, this, erase);
    connect(m_ui->chain, &ChainView::endingPicked, this, &WrestleBoard::editWord);
    connect(m_ui->chain, &ChainView::wordLetterClicked, this, [this](std::size_t index) {
        if (index < m_draft.word.size())
            editWord(std::string(m_draft.word).erase(index, 1));
    });
    for (const Card card : allCards) {
        connect(buttonOf(card), &QPushButton::clicked, this, [this, card] { toggleCard(card); });
        connect(new QShortcut(CardButton::keyFor(card), this), &QShortcut::activated, buttonOf(card),
                &QPushButton::click);
    }
    connect(m_ui->clearButton, &QPushButton::clicked, this, clear);
    connect(m_ui->playButton, &QPushButton::clicked, this, &WrestleBoard::play);
    connect(m_ui->hintButton, &QPushButton::clicked, this, &GameBoard::hint);
    connect(m_ui->takeBackButton, &QPushButton::clicked, this, &WrestleBoard::takeBack);
    connect(m_ui->quitButton, &QPushButton::clicked, this, &GameBoard::quitGame);
    connect(m_ui->homeButton, &QPushButton::clicked, this, &GameBoard::homeWanted);
}

void WrestleBoard::setGame(WrestleController* game)
{
    follow(game);
    m_game = game;
    m_draft = {};
    m_handedIn.reset();
    m_news.clear();
    makeSeats();
    connect(game, &WrestleController::turnShown, this, &WrestleBoard::showTurn);
    connect(game, &WrestleController::turnStarted, this, [this] {
        announce(this,
                 (m_news + QStringList{WrestleCommentary::turn(*m_game), m_ui->chain->accessibleName()}).join(' '));
        if (m_game->mover().isLocalHuman())
            m_news.clear();
    });
    connect(game, &WrestleController::refused, this,
            [this](int seat, const WrestleMove& move, const WrestleJudgement& judgement) {
                if (!m_game->record().players[seat].isLocalHuman())
                    return;
                m_handedIn.reset();
                m_draft = move;
                showDraft(Motion::Quick);
                say(Wording::refusal(move.word, judgement), Tone::Bad);
            });
    connect(game, &GameController::hintChanged, this, [this] {
        // A hint speaks of the chain as it is without cards.
        if (m_game->hint().step == HintStep::Nudge) {
            m_draft.cards.clear();
            showDraft(Motion::Showy);
        }
    });
    connect(game, &WrestleController::tookBack, this, [this](const WrestleMove& move) {
        m_handedIn.reset();
        m_draft = move;
    });
    connect(&game->reveal(), &MoveReveal::advanced, this,
            [this] { showDraft(m_game->reveal().shown().word.empty() ? Motion::Showy : Motion::Quick); });
    connect(&game->clock(), &TurnClock::ticked, this, &WrestleBoard::showClock);
    connect(m_ui->pauseButton, &QPushButton::clicked, game, [game] { game->setPaused(true); });
    connect(m_ui->resumeButton, &QPushButton::clicked, game, [game] { game->setPaused(false); });
    m_ui->chain->startAfresh();
    refresh();
}

void WrestleBoard::useForLessons()
{
    m_ui->header->hide();
    m_ui->tools->hide();
    m_ui->hintButton->hide();
}

void WrestleBoard::quitGame()
{
    // The question is asked on the board, which a pause hides.
    if (m_game)
        m_game->setPaused(false);
    GameBoard::quitGame();
}

void WrestleBoard::takeBack()
{
    if (!m_game || !m_game->canTakeBack())
        return;
    askIfRanked(tr("Taking a move back keeps this game off the leaderboard."), tr("Take back"), [this] {
        if (m_game)
            m_game->takeBack();
    });
}

void WrestleBoard::makeSeats()
{
    qDeleteAll(std::exchange(m_seats, {}));
    const int count = m_game->position().seats();
    const int columns = count <= 4 ? count : (count + 1) / 2;
    for (int seat = 0; seat < count; ++seat) {
        m_seats.push_back(new SeatCard(seat, m_ui->header));
        m_ui->seatGrid->addWidget(m_seats.back(), seat / columns, seat % columns);
    }
    for (int column = 0; column < maxSeats / 2; ++column)
        m_ui->seatGrid->setColumnStretch(column, column < columns ? 1 : 0);
    zoomLayouts(m_ui->header);
}

CardButton* WrestleBoard::buttonOf(Card card) const
{
    return std::array{m_ui->removeCard, m_ui->flipCard, m_ui->mirrorCard}[static_cast<std::size_t>(card)];
}

void WrestleBoard::retranslate()
{
    m_ui->retranslateUi(this);
    if (m_game)
        refresh();
}

void WrestleBoard::refresh()
{
    const Wrestle& position = m_game->position();
    const std::vector<Player>& players = m_game->record().players;
    m_ui->title->setText(Wording::game(GameKind::Wrestle));
    m_ui->subtitle->setText(WrestleCommentary::subtitle(*m_game));
    for (int seat = 0; seat < position.seats(); ++seat)
        m_seats[seat]->showSeat(players[seat], position);

    QWidget* stage = m_game->isPaused() ? m_ui->pauseStage : m_ui->playStage;
    if (m_ui->stages->currentWidget() != stage) {
        m_ui->stages->setCurrentWidget(stage);
        (m_game->isPaused() ? m_ui->resumeButton : static_cast<QWidget*>(m_ui->chain))->setFocus();
    }
    m_ui->pausedText->setVisible(m_game->clock().left().has_value());
    m_ui->pauseButton->setVisible(m_game->canPause());
    m_ui->takeBackButton->setVisible(m_game->canTakeBack());
    m_ui->hintButton->setEnabled(m_game->canHint());
    m_ui->hintText->setVisible(m_game->hint().step != HintStep::None);
    m_ui->hintText->setText(hintText());

    std::vector<WordRow> rows = WordRows::moves(position, players);
    if (m_game->hint().step == HintStep::Word)
        rows.push_back(WordRows::hinted(m_game->hint().word));
    m_ui->side->setCaption(tr("MOVES"));
    m_ui->side->list()->setRows(std::move(rows));
    m_ui->side->list()->followLatestWord();
    showClock();
    showDraft(Motion::Quick);
}

QString WrestleBoard::hintText() const
{
    return WrestleCommentary::hint(m_game->hint());
}

void WrestleBoard::editWord(const std::string& word)
{
    if (!m_game || m_game->isPaused() || m_game->position().finished())
        return;
    if (std::ranges::none_of(m_game->record().players, &Player::isLocalHuman))
        return m_game->reveal().skip();
    m_draft.word = word.substr(0, maxWordLength);
    // Someone who is already typing doesn't want to wait for the opponent's move to unfold.
    if (!m_draft.word.empty())
        m_game->reveal().skip();
    const QString before = m_ui->message->text();
    showDraft(Motion::Quick);
    if (!m_draft.word.empty() && m_ui->message->text() != before)
        announce(this, m_ui->message->text());
}

void WrestleBoard::toggleCard(Card card)
{
    if (!m_game)
        return;
    if (m_game->awaitsLocalHuman() && !m_handedIn && std::erase(m_draft.cards, card) == 0)
        m_draft.cards.push_back(card);
    showChangedCards();
}

void WrestleBoard::showChangedCards()
{
    showDraft(Motion::Showy);
    announce(this, m_ui->chain->accessibleName());
}

void WrestleBoard::play()
{
    if (!m_game)
        return;
    m_game->reveal().skip();
    if (m_draft.word.empty() || m_handedIn || !m_game->awaitsLocalHuman())
        return;
    const WrestleMove move = *(m_handedIn = std::exchange(m_draft, {}));
    if (!m_game->submit(m_game->position().seatToMove(), move)) {
        m_draft = move;
        m_handedIn.reset();
    }
}

void WrestleBoard::showDraft(Motion motion)
{
    const Wrestle& position = m_game->position();
    const WrestleMove& move = m_game->reveal().isActive() ? m_game->reveal().shown()
                              : m_handedIn                ? *m_handedIn
                                                          : m_draft;
    const Chain chain = position.chainAfter(move.cards).value_or(position.chain());
    m_ui->chain->showChain(chain, move.word, motion);
    m_ui->playButton->setEnabled(m_game->awaitsLocalHuman());
    showCards(move);
    // A word that is typed ahead isn't the mover's, and scores nothing yet.
    const bool movers = m_game->mover().isLocalHuman() || m_game->reveal().isActive();
    const bool scoring = movers && chain.overlap(move.word) > 0;
    showMessage(WrestleCommentary::draft(*m_game, chain, movers ? move : WrestleMove()),
                scoring ? Tone::Accent : Tone::Muted);
}

void WrestleBoard::showCards(const WrestleMove& move)
{
    const Wrestle& position = m_game->position();
    for (const Card card : allCards) {
        const auto chosen = std::ranges::find(move.cards, card);
        CardOrder withCard = move.cards;
        withCard.push_back(card);
        const std::optional<Chain> result = position.chainAfter(withCard);
        using enum CardButton::State;
        const auto picked = m_game->mover().isLocalHuman() ? Chosen : Played;
        const auto state = chosen != move.cards.end()                        ? picked
                           : !position.hand(position.seatToMove()).has(card) ? Used
                           : result && m_game->awaitsLocalHuman()            ? Ready
                                                                             : Unavailable;
        buttonOf(card)->showCard(card, state, result ? QString::fromStdString(result->text()) : QString(),
                                 static_cast<int>(chosen - move.cards.begin()) + 1);
    }
}

void WrestleBoard::showTurn(const WrestleTurn& turn)
{
    const Player& player = m_game->record().players[turn.seat];
    if (player.isLocalHuman()) {
        m_handedIn.reset();
        if (turn.move.isPass())
            m_draft = {};
    }
    m_news << WrestleCommentary::played(turn, player);
    m_news = m_news.last(std::min<qsizetype>(m_news.size(), maxSeats));
    m_ui->chain->absorbWord(m_game->position().chain(), turn.overlap);
}

void WrestleBoard::showClock()
{
    constexpr std::chrono::seconds hurry{5};
    const auto left = m_game->clock().left();
    m_ui->clock->setVisible(left.has_value());
    if (!left)
        return;
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*left);
    m_ui->clock->setText(tr("%1 s left").arg(seconds.count()));
    setTone(m_ui->clock, seconds <= hurry ? Tone::Bad : Tone::Plain);
    if (seconds == hurry)
        announce(this, m_ui->clock->text());
}

} // namespace wordring

#include "ui/wrestle/wrestle_board.h"

#include "rules/wrestle/options.h"
#include "system/letters.h"
#include "ui/board/word_input.h"
#include "ui/game_ui.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/input_guard.h"
#include "ui/widgets/word_list_view.h"
#include "ui/wrestle/coach_text.h"
#include "ui/wrestle/seat_card.h"
#include "ui/wrestle/wrestle_text.h"
#include "ui_wrestle_board.h"

#include <QShortcut>

namespace wordring {

namespace {

constexpr int fewSeats = 3;
constexpr int bigOverlap = 4;

} // namespace

WrestleBoard::WrestleBoard(QWidget* parent) : GameBoard(parent), m_ui(std::make_unique<Ui::WrestleBoard>())
{
    m_ui->setupUi(this);
    m_ui->staircasePanel->hide();
    connectControls();
}

WrestleBoard::~WrestleBoard() = default;

void WrestleBoard::connectControls()
{
    const auto type = [this](const Word& letters) {
        editWord(game() ? game()->lexicon()->startMeantBy(m_draft.word + letters) : Word());
    };
    const auto erase = [this] { editWord(m_draft.word.substr(0, m_draft.word.size() - 1)); };
    // The word goes first; clearing again puts the cards back.
    const auto clear = [this] {
        if (m_draft.word.empty() && !m_draft.cards.empty() && awaitsMove()) {
            m_draft.cards.clear();
            showChangedCards();
        }
        editWord({});
    };
    WordInput* input = adopt({m_ui->chain, m_ui->message, m_ui->prompt, m_ui->footer, m_ui->side, m_ui->clock});
    input->takeLettersFrom(m_ui->staircase);
    connect(m_ui->staircase, &WordListView::wordChosen, m_ui->side, &WordPanel::define);
    connect(m_ui->foldButton, &QPushButton::clicked, this, &GameBoard::keyboardToggled);
    connect(m_ui->resumeButton, &QPushButton::clicked, this, &WrestleBoard::resume);
    connect(m_ui->handOverTakeBackButton, &QPushButton::clicked, this, &GameBoard::takeBack);
    connect(m_ui->pausedHomeButton, &QPushButton::clicked, this, &GameBoard::homeWanted);
    connect(input, &WordInput::typed, this, type);
    connect(input, &WordInput::erased, this, erase);
    connect(input, &WordInput::cleared, this, clear);
    connect(input, &WordInput::submitted, this, &WrestleBoard::play);
    connect(m_ui->keys, &LetterKeys::typed, this, type);
    connect(m_ui->keys, &LetterKeys::erased, this, erase);
    connect(m_ui->chain, &ChainView::endingPicked, this, &WrestleBoard::editWord);
    connect(m_ui->chain, &ChainView::wordLetterClicked, this, [this](std::size_t index) {
        if (index < m_draft.word.size())
            editWord(Word(m_draft.word).erase(index, 1));
    });
    for (const Card card : allCards) {
        connect(buttonOf(card), &QPushButton::clicked, this, [this, card] { toggleCard(card); });
        connect(new QShortcut(CardButton::keyFor(card), this), &QShortcut::activated, buttonOf(card),
                &QPushButton::click);
    }
    connect(m_ui->clearButton, &QPushButton::clicked, this, clear);
    connect(m_ui->playButton, &QPushButton::clicked, this, &WrestleBoard::play);
    connect(m_ui->hintButton, &QPushButton::clicked, this, &GameBoard::hint);
    connect(m_ui->takeBackButton, &QPushButton::clicked, this, &GameBoard::takeBack);
    connect(m_ui->quitButton, &QPushButton::clicked, this, &GameBoard::quitGame);
    connect(m_ui->homeButton, &QPushButton::clicked, this, &GameBoard::homeWanted);
}

void WrestleBoard::setGame(LiveGame* game)
{
    GameBoard::setGame(game);
    m_ui->keys->setLanguage(game->lexicon()->language());
    delete m_reveal;
    m_reveal = new MoveReveal(*game);
    m_draft = {};
    m_handedIn.reset();
    m_announcedTurn.reset();
    m_readyTurn.reset();
    m_news.clear();
    makeSeats();
    connect(game, &LiveGame::refused, this, [this](const Move& move, const Judgement& judgement) {
        m_handedIn.reset();
        m_draft = move;
        showDraft(Motion::Quick);
        say(text().refusal(move.word, judgement, this->game()->record().dictionary), Tone::Bad);
        emit cheered({Cheer::Kind::Slip});
    });
    connect(m_reveal, &MoveReveal::changed, this, &WrestleBoard::follow);
    connect(m_reveal, &MoveReveal::turnShown, this, &WrestleBoard::showTurn);
    connect(m_reveal, &MoveReveal::advanced, this,
            [this] { showDraft(m_reveal->shown().word.empty() ? Motion::Showy : Motion::Quick); });
    connect(m_reveal, &MoveReveal::tookBack, this, [this, game](const WrestleTurn& turn) {
        clearHint();
        m_readyTurn.reset();
        m_handedIn.reset();
        m_draft = game->record().players[turn.seat].isLocalHuman() ? turn.move : Move();
    });
    connect(m_ui->pauseButton, &QPushButton::clicked, game, [game] { game->setPaused(true); });
    m_ui->chain->startAfresh();
    refresh();
}

void WrestleBoard::applyPreferences(const Preferences& values)
{
    m_ui->keys->setVisible(values.keyboard);
    m_ui->staircasePanel->setVisible(!values.keyboard);
    if (!m_reveal)
        return;
    m_reveal->setPace(values.aiPace);
    showMoves();
}

bool WrestleBoard::handsOver() const
{
    const GameRecord& record = game()->record();
    return !game()->isShared() && record.rules().clockTime(record).count() > 0 &&
           std::ranges::count_if(record.players, &Player::isLocalHuman) > 1;
}

bool WrestleBoard::awaitsHandOver() const
{
    return handsOver() && !m_reveal->isActive() && !game()->record().isOver() && mover().isLocalHuman() &&
           m_readyTurn != position().turnsPlayed();
}

void WrestleBoard::resume()
{
    if (!game())
        return;
    m_ui->prompt->dismiss();
    if (game()->isPaused())
        return game()->setPaused(false);
    m_readyTurn = position().turnsPlayed();
    follow();
}

bool WrestleBoard::awaitsMove() const
{
    return game() && !m_reveal->isActive() && !game()->isPaused() && !game()->record().isOver() &&
           mover().isLocalHuman() && !awaitsHandOver();
}

void WrestleBoard::follow()
{
    game()->holdClock(m_reveal->isActive() || awaitsHandOver());
    refresh();
    emit changed();
    const GameRecord& record = game()->record();
    const int turn = record.isOver() ? -1 : position().turnsPlayed();
    if (m_reveal->isActive() || std::exchange(m_announcedTurn, turn) == turn)
        return;
    if (record.isOver()) {
        announce(this, std::exchange(m_news, {}).join(' '));
        emit finished();
        return;
    }
    announce(this,
             (m_news + QStringList{WrestleText::turn(record, position()), m_ui->chain->accessibleName()}).join(' '));
    if (mover().isLocalHuman())
        m_news.clear();
}

void WrestleBoard::findHint()
{
    m_advice = wrestleHint(*game()->lexicon(), position());
    if (!m_advice)
        return offerHint(std::nullopt);
    const Move& move = m_advice->move;
    offerHint(Hint{.word = move.word, .cards = move.cards, .overlap = overlapOf(position(), move)});
}

void WrestleBoard::showHint()
{
    refresh();
    // A hint speaks of the chain as it is without cards.
    if (shownHint().step == HintStep::Nudge) {
        m_draft.cards.clear();
        showDraft(Motion::Showy);
    }
}

void WrestleBoard::useForLessons()
{
    m_ui->header->hide();
    m_ui->tools->hide();
    m_ui->foldButton->hide();
    m_ui->hintButton->hide();
}

void WrestleBoard::quitGame()
{
    if (!game())
        return;
    // The AIs may have finished the game while their moves are still being shown.
    if (game()->record().isOver())
        return m_reveal->catchUp();
    GameBoard::quitGame();
}

void WrestleBoard::makeSeats()
{
    qDeleteAll(std::exchange(m_seats, {}));
    const int count = position().seats();
    const int columns = count <= 4 ? count : (count + 1) / 2;
    for (int seat = 0; seat < count; ++seat) {
        m_seats.push_back(new SeatCard(seat, m_ui->header));
        m_ui->seatGrid->addWidget(m_seats.back(), seat / columns, seat % columns);
    }
    for (int column = 0; column < maxSeats / 2; ++column)
        m_ui->seatGrid->setColumnStretch(column, column < columns ? 1 : 0);
    // With many seats the list of moves takes the whole height, so that a round fits.
    const bool tallList = count > fewSeats;
    m_ui->playGrid->removeWidget(m_ui->table);
    m_ui->playGrid->removeWidget(m_ui->side);
    m_ui->playGrid->addWidget(m_ui->table, 0, 0, 1, tallList ? 1 : 2);
    m_ui->playGrid->addWidget(m_ui->side, tallList ? 0 : 1, 1, tallList ? 2 : 1, 1);
    zoomLayouts(m_ui->header);
}

CardButton* WrestleBoard::buttonOf(Card card) const
{
    switch (card) {
    case Card::Remove:
        return m_ui->removeCard;
    case Card::Flip:
        return m_ui->flipCard;
    case Card::Mirror:
        return m_ui->mirrorCard;
    }
    return nullptr;
}

void WrestleBoard::retranslate()
{
    m_ui->retranslateUi(this);
    if (game())
        refresh();
}

void WrestleBoard::refresh()
{
    const Wrestle& position = this->position();
    const std::vector<Player>& players = game()->record().players;
    m_ui->title->setText(uiOf(wrestleKind).name());
    m_ui->subtitle->setText(WrestleText::subtitle(game()->record(), position));
    m_ui->series->setText(GameSummary::series(game()->record(), series()));
    m_ui->series->setVisible(!m_ui->series->text().isEmpty());
    for (int seat = 0; seat < position.seats(); ++seat)
        m_seats[seat]->showSeat(players[seat], position);

    showStage();
    m_ui->pauseButton->setVisible(game()->canPause());
    m_ui->takeBackButton->setVisible(game()->canTakeBack());
    m_ui->hintButton->setEnabled(canHint());
    m_ui->hintText->setVisible(shownHint().step != HintStep::None);
    m_ui->hintText->setText(hintText());

    showMoves();
    showDraft(Motion::Quick);
}

void WrestleBoard::showStage()
{
    const bool paused = game()->isPaused();
    const bool handOver = !paused && awaitsHandOver();
    const std::vector<WrestleTurn>& turns = position().turns();
    m_ui->pausedTitle->setText(handOver ? tr("%1 is next").arg(Wording::isolated(Wording::name(mover())))
                                        : tr("Paused"));
    m_ui->pausedTitle->setSeatColour(handOver ? std::optional(position().seatToMove()) : std::nullopt);
    const QString last =
        turns.empty() ? QString() : text().played(turns.back(), game()->record().players[turns.back().seat]) + '\n';
    m_ui->pausedText->setText(handOver ? last + tr("The clock starts when you are ready.")
                                       : tr("The clock is stopped and the board is hidden."));
    m_ui->pausedText->setVisible(handOver || game()->clock().left().has_value());
    m_ui->resumeButton->setText(handOver ? tr("I’m ready (Enter)") : tr("Resume"));
    // At a table the host goes on from the bar above the board.
    m_ui->resumeButton->setVisible(handOver || !game()->isShared());
    m_ui->handOverTakeBackButton->setVisible(game()->canTakeBack());

    const bool hidden = paused || handOver;
    QWidget* stage = hidden ? m_ui->pauseStage : m_ui->playStage;
    if (m_ui->stages->currentWidget() == stage)
        return;
    if (handOver && !turns.empty())
        InputGuard::dropTypeAhead(this, afterOwnMove);
    // Questions are asked on whichever stage is on show.
    (hidden ? m_ui->pauseColumn : m_ui->tableColumn)
        ->insertWidget(hidden ? -1 : m_ui->tableColumn->indexOf(m_ui->footer), m_ui->prompt);
    m_ui->stages->setCurrentWidget(stage);
    QWidget* target = hidden ? m_ui->resumeButton : static_cast<QWidget*>(m_ui->chain);
    setFocusTarget(target);
    target->setFocus();
}

void WrestleBoard::showMoves()
{
    const std::vector<Player>& players = game()->record().players;
    m_ui->foldButton->setText(m_ui->keys->isHidden() ? tr("Show the keyboard") : tr("Show the whole chain"));
    if (m_ui->keys->isHidden()) {
        m_ui->staircase->showGame(position(), text().moves(position(), players), players);
        m_ui->staircase->followLatestWord();
    }
    std::vector<WordRow> rows = text().shortMoves(position(), players);
    if (shownHint().step == HintStep::Word)
        rows.push_back(hintRow());
    m_ui->side->setCaption(tr("MOVES"));
    m_ui->side->list()->setRows(std::move(rows));
    m_ui->side->list()->followLatestWord();
}

QString WrestleBoard::hintText() const
{
    if (!m_advice || shownHint().step == HintStep::None)
        return {};
    return (text().hint(shownHint()) + ' ' +
            CoachText(*game()->lexicon()).hintReason(*m_advice, shownHint().step == HintStep::Word))
        .trimmed();
}

void WrestleBoard::editWord(const Word& word)
{
    if (!game() || game()->isPaused() || position().finished())
        return;
    if (std::ranges::none_of(game()->record().players, &Player::isLocalHuman))
        return m_reveal->skip();
    // Where the keyboard is handed over, nobody can type for a turn that hasn't begun.
    if (handsOver() && (!awaitsMove() || m_handedIn))
        return;
    m_draft.word = word.substr(0, maxWordLength);
    // Someone who is already typing doesn't want to wait for the opponent's move to unfold.
    if (!m_draft.word.empty())
        m_reveal->catchUp();
    const QString before = m_ui->message->text();
    showDraft(Motion::Quick);
    if (!m_draft.word.empty() && m_ui->message->text() != before)
        announce(this, m_ui->message->text());
}

void WrestleBoard::toggleCard(Card card)
{
    if (!game())
        return;
    if (awaitsMove() && !m_handedIn && std::erase(m_draft.cards, card) == 0)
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
    if (!game())
        return;
    m_reveal->catchUp();
    if (m_draft.word.empty() || m_handedIn || !awaitsMove())
        return;
    const Move move = m_handedIn.emplace(std::exchange(m_draft, {}));
    if (!game()->submit(position().seatToMove(), move)) {
        m_draft = move;
        m_handedIn.reset();
    }
}

void WrestleBoard::showDraft(Motion motion)
{
    const Wrestle& position = this->position();
    const Move& move = m_reveal->isActive() ? m_reveal->shown() : m_handedIn ? *m_handedIn : m_draft;
    const Chain chain = position.chainAfter(move.cards).value_or(position.chain());
    int lastWordLength = 0;
    for (const WrestleTurn& turn : position.turns()) {
        if (!turn.move.isPass())
            lastWordLength = static_cast<int>(turn.move.word.size());
    }
    const ChainMask mask = text().mask(position, game()->record().players);
    m_ui->chain->setMask(mask);
    m_ui->chain->showChain(chain, move.word, motion, lastWordLength);
    m_ui->playButton->setEnabled(awaitsMove());
    showCards(move, mask);
    // A word that is typed ahead isn't the mover's, and scores nothing yet.
    const bool movers = mover().isLocalHuman() || m_reveal->isActive();
    const bool scoring = movers && chain.overlap(move.word) > 0 && text().barredOverlap(position, move).isEmpty();
    showMessage(text().draft(game()->record(), position, chain, movers ? move : Move()),
                scoring ? Tone::Accent : Tone::Muted);
}

void WrestleBoard::showCards(const Move& move, const ChainMask& mask)
{
    const Wrestle& position = this->position();
    for (const Card card : allCards) {
        const auto chosen = std::ranges::find(move.cards, card);
        CardOrder withCard = move.cards;
        withCard.push_back(card);
        const std::optional<Chain> result = position.chainAfter(withCard);
        using enum CardButton::State;
        const auto picked = mover().isLocalHuman() ? Chosen : Played;
        const auto state = chosen != move.cards.end()                        ? picked
                           : !position.hand(position.seatToMove()).has(card) ? Used
                           : result && awaitsMove()                          ? Ready
                                                                             : Unavailable;
        buttonOf(card)->showCard(card, state, result ? mask.shown(*result) : QString(),
                                 static_cast<int>(chosen - move.cards.begin()) + 1);
    }
}

void WrestleBoard::showTurn(const WrestleTurn& turn)
{
    const Player& player = game()->record().players[turn.seat];
    if (player.isLocalHuman()) {
        m_handedIn.reset();
        if (turn.move.isPass()) {
            m_draft = {};
            InputGuard::dropTypeAhead(this, afterTimeUp);
        } else if (turn.overlap >= bigOverlap) {
            emit cheered(
                {Cheer::Kind::Feat, tr("An overlap of %1: +%2").arg(turn.overlap).arg(turn.points()), m_ui->table});
        } else {
            emit cheered({Cheer::Kind::Word});
        }
    }
    m_news << text().played(turn, player);
    m_news = m_news.last(std::min<qsizetype>(m_news.size(), maxSeats));
    m_ui->chain->absorbWord(position().chain(), turn.overlap);
    clearHint();
    emit moveShown(turn.move, turn.points());
}

} // namespace wordring

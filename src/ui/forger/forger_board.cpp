#include "ui/forger/forger_board.h"

#include "ai/hint.h"
#include "system/letters.h"
#include "ui/board/word_input.h"
#include "ui/forger/forger_text.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/input_guard.h"
#include "ui_forger_board.h"

namespace wordring {

ForgerBoard::ForgerBoard(QWidget* parent) : GameBoard(parent), m_ui(std::make_unique<Ui::ForgerBoard>())
{
    m_ui->setupUi(this);
    m_ui->missedWords->flowInColumns();
    m_ui->raceWords->flowInColumns();
    connectControls();
}

ForgerBoard::~ForgerBoard() = default;

void ForgerBoard::connectControls()
{
    WordInput* input = adopt({m_ui->rack, m_ui->message, m_ui->prompt, m_ui->footer, m_ui->side, m_ui->clock});
    input->takeLettersFrom(m_ui->missedWords);
    connect(input, &WordInput::typed, this, &ForgerBoard::type);
    connect(input, &WordInput::erased, m_ui->rack, &RackView::erase);
    connect(input, &WordInput::cleared, m_ui->rack, &RackView::clear);
    connect(input, &WordInput::submitted, this, &ForgerBoard::submit);
    connect(input, &WordInput::spacePressed, m_ui->rack, &RackView::shuffle);
    connect(m_ui->rack, &RackView::wordChanged, this, &ForgerBoard::showDraft);
    for (const WordListView* list : {m_ui->missedWords, m_ui->raceWords})
        connect(list, &WordListView::wordChosen, m_ui->side, &WordPanel::define);
    connect(m_ui->shuffleButton, &QPushButton::clicked, m_ui->rack, &RackView::shuffle);
    connect(m_ui->clearButton, &QPushButton::clicked, m_ui->rack, &RackView::clear);
    connect(m_ui->submitButton, &QPushButton::clicked, this, &ForgerBoard::submit);
    connect(m_ui->nextRoundButton, &QPushButton::clicked, this, &ForgerBoard::submit);
    connect(m_ui->endRoundButton, &QPushButton::clicked, this, &ForgerBoard::endRound);
    connect(m_ui->allWordsButton, &QPushButton::clicked, this, [this] {
        showMissedWords(true);
        m_ui->nextRoundButton->setFocus();
    });
    connect(m_ui->hintButton, &QPushButton::clicked, this, &GameBoard::hint);
    connect(m_ui->quitButton, &QPushButton::clicked, this, &GameBoard::quitGame);
    connect(m_ui->homeButton, &QPushButton::clicked, this, &GameBoard::homeWanted);
}

void ForgerBoard::setGame(LiveGame* game)
{
    GameBoard::setGame(game);
    m_seat = GameSummary::ownSeat(game->record()).value_or(0);
    m_round.reset();
    m_ui->score->jumpTo(game->record().scores()[m_seat]);
    connect(game, &LiveGame::changed, this, &ForgerBoard::follow);
    connect(&game->clock(), &TurnClock::ticked, this, [this] {
        if (showsSummary() && startsTogether() && this->game()->clock().isRunning())
            startRound();
        m_ui->clock->setHidden(m_ui->clock->isHidden() || showsSummary());
    });
    connect(game, &LiveGame::refused, this, [this](const Move& move, const Judgement& judgement) {
        ++m_triesToHandIn;
        //: %2 is a verdict, such as "Already played".
        say(tr("%1: %2. That cost nothing.")
                .arg(lettersText(move.word), Wording::verdict(judgement.verdict, this->game()->record().dictionary)),
            Tone::Plain);
    });
    connect(game, &LiveGame::ended, this, [this] {
        if (!showsSummary())
            emit finished();
    });
    follow();
}

ForgerRound ForgerBoard::round() const
{
    const std::vector<ForgerRound>& played = game()->record().as<ForgerPlay>().played;
    return m_round && *m_round < played.size() ? played[*m_round].of(m_seat) : ForgerRound{};
}

bool ForgerBoard::showsSummary() const
{
    if (!game() || !m_round)
        return false;
    const GameRecord& record = game()->record();
    // A game that the player stopped goes straight to its results.
    if (record.isOver())
        return !m_isLesson && settings().rounds && record.ending != Ending::Quit;
    return *m_round + 1 < record.entryCount();
}

bool ForgerBoard::startsTogether() const
{
    return game()->isShared() && settings().clockSeconds > 0 && game()->record().awaits(m_seat);
}

GameRecord ForgerBoard::throughRound(std::size_t count) const
{
    GameRecord record = game()->record();
    record.as<ForgerPlay>().played.resize(count);
    return record;
}

bool ForgerBoard::awaitsMove() const
{
    return game() && m_round && m_triesToHandIn > 0 && !showsSummary() && game()->record().awaits(m_seat);
}

void ForgerBoard::follow()
{
    if (!m_round && game()->record().entryCount() > 0)
        return startRound();
    const std::vector<Submission> submissions = round().submissions;
    for (; m_verdictsShown < submissions.size(); ++m_verdictsShown) {
        const ForgerRound earlier{
            .submissions = {submissions.begin(), submissions.begin() + static_cast<std::ptrdiff_t>(m_verdictsShown)}};
        showVerdict(submissions[m_verdictsShown],
                    earlier.scoreOf(m_seat, 0, {}).points + earlier.scoreOf(m_seat, 0, {}).lost);
    }
    if (showsSummary())
        clearHint();
    refresh();
    if (!showsSummary() || m_ui->stages->currentWidget() == m_ui->summaryStage)
        return;
    game()->holdClock(true);
    // It holds the next round's time.
    m_ui->clock->hide();
    InputGuard::dropTypeAhead(this, timeRanOut() ? afterTimeUp : afterOwnMove);
    showSummary();
}

void ForgerBoard::endRound()
{
    if (awaitsMove() && game()->submit(m_seat, {}))
        m_triesToHandIn = 0;
}

void ForgerBoard::quitGame()
{
    if (game() && game()->record().isOver())
        emit finished();
    else
        GameBoard::quitGame();
}

void ForgerBoard::findHint()
{
    const std::optional<Word> word = forgerHint(round(), *game()->lexicon());
    offerHint(word ? std::optional(Hint{.word = *word}) : std::nullopt);
}

void ForgerBoard::showHint()
{
    refresh();
    showDraft();
}

WordListView* ForgerBoard::words() const
{
    return showsSummary() ? m_ui->missedWords : GameBoard::words();
}

void ForgerBoard::useForLessons()
{
    m_isLesson = true;
    m_ui->header->hide();
    m_ui->hintButton->hide();
    m_ui->endRoundButton->hide();
}

void ForgerBoard::retranslate()
{
    m_ui->retranslateUi(this);
    if (!game())
        return;
    refresh();
    showDraft();
    if (showsSummary())
        showSummary();
}

void ForgerBoard::refresh()
{
    const ForgerRound shown = round();
    const int total = game()->record().scores()[m_seat];
    QStringList subtitle{Wording::round(static_cast<int>(m_round.value_or(0)) + 1, settings().rounds),
                         ForgerText::letters(settings().level)};
    if (const std::string& language = game()->record().dictionary.language; language != Language::english().code)
        subtitle << Wording::dictionary({.language = language});
    if (!game()->record().unranked.empty())
        subtitle << tr("Unranked");
    m_ui->title->setText(GameSummary::title(game()->record()));
    m_ui->subtitle->setText(subtitle.join(" · "));
    m_ui->quitButton->setText(settings().rounds ? tr("Quit game") : tr("Finish game"));
    m_ui->quitButton->setVisible(!game()->record().isOver());
    m_ui->hintButton->setVisible(!m_isLesson && !game()->isShared());
    for (QPushButton* button : {m_ui->submitButton, m_ui->endRoundButton})
        button->setEnabled(game()->record().awaits(m_seat));
    m_ui->score->countTo(total);
    m_ui->score->setAccessibleName(tr("Score: %1").arg(total));

    showClue(shown);
    const bool hinting = shownHint().step != HintStep::None;
    m_ui->hintText->setText(hinting ? hintText() : tr("Click tiles or type · Enter submits · Space shuffles"));
    setTone(m_ui->hintText, hinting ? Tone::Accent : Tone::Muted);

    const int triesLeft = showsSummary() || !game()->record().awaits(m_seat)
                              ? 0
                              : settings().submissions - static_cast<int>(shown.submissions.size());
    std::vector<WordRow> rows = ForgerText::submitted(shown, *game()->lexicon(), game()->record().dictionary);
    if (shownHint().step == HintStep::Word)
        rows.push_back(hintRow());
    rows.resize(rows.size() + triesLeft, {.kind = WordRow::Kind::Blank});
    if (game()->record().isRace() && !showsSummary() && m_round) {
        // The others' words of this round are not out yet.
        GameRecord seen = throughRound(*m_round + 1);
        seen.as<ForgerPlay>().played.back() = shown;
        rows.push_back(WordRow::heading(tr("STANDINGS")));
        std::ranges::copy(GameSummary::standings(seen), std::back_inserter(rows));
        if (!game()->record().awaits(m_seat))
            showWaiting();
    }
    m_ui->side->setCaption(tr("THIS ROUND"),
                           triesLeft > 0 ? tr("%n try(s) left", nullptr, triesLeft) : tr("No tries left"));
    m_ui->side->list()->setRows(std::move(rows));
    m_ui->side->list()->followLatestWord();
    if (shown.goal() > 0)
        m_ui->side->showShare(
            ForgerText::share(
                [&] {
                    const ForgerScore own = shown.scoreOf(m_seat, 0, {});
                    return own.points + own.lost;
                }(),
                shown.goal()),
            [&] {
                const ForgerScore own = shown.scoreOf(m_seat, 0, {});
                return own.points + own.lost;
            }(),
            shown.goal());
}

void ForgerBoard::showWaiting()
{
    std::vector<int> others = game()->awaitedSeats();
    std::erase(others, m_seat);
    const bool late =
        std::cmp_greater_equal(game()->record().players[m_seat].firstEntry, game()->record().entryCount());
    if (late || !others.empty())
        showMessage(late ? tr("You join in the next round.") : Wording::waitingFor(game()->record().players, others),
                    Tone::Muted);
}

void ForgerBoard::showClue(const ForgerRound& round)
{

    m_ui->summaryListWord->setVisible(!round.listWord.empty());
    const QString word = writtenText(round.listWord, *game()->lexicon());
    const bool found = round.hasFound(round.listWord);
    m_ui->summaryListWord->setText(
        (found ? tr("You found “%1” from the list.") : tr("The word from the list was “%1”.")).arg(word));
    setTone(m_ui->summaryListWord, found ? Tone::Good : Tone::Plain);
    const std::optional<Clue> given = game()->clueFor(m_seat);
    m_ui->clue->setVisible(given.has_value());
    if (!given)
        return m_ui->clue->clear();
    const auto& [clue, length, solved] = *given;
    m_ui->clue->setText(!solved.empty()
                            ? "✓ " + tr("You found “%1” from the list.").arg(writtenText(solved, *game()->lexicon()))
                        : clue.isEmpty() ? tr("A word of %n letter(s) from the list is hidden here.", nullptr, length)
                                         //: %1 is a definition of the hidden word.
                                         : tr("Clue: %1 (%n letter(s))", nullptr, length).arg(clue));
    setTone(m_ui->clue, solved.empty() ? Tone::Plain : Tone::Good);
}

QString ForgerBoard::hintText() const
{
    const Hint& hint = shownHint();
    const auto length = static_cast<int>(hint.word.size());
    if (hint.step == HintStep::Nudge)
        return tr("Look for a word of %n letter(s).", nullptr, length);
    if (hint.step == HintStep::FirstLetters)
        return tr("It has %n letter(s) and starts with “%1”.", nullptr, length).arg(lettersText(hint.firstLetters()));
    return tr("Try “%1”.").arg(writtenText(hint.word, *game()->lexicon()));
}

void ForgerBoard::type(const Word& letters)
{
    if (awaitsMove())
        m_ui->rack->type(letters, game()->lexicon()->language());
}

void ForgerBoard::submit()
{
    if (showsSummary())
        return goOn();
    const Word word = m_ui->rack->draft().text().substr(0, maxWordLength);
    if (word.empty() || !awaitsMove())
        return;
    m_ui->rack->clear();
    const bool taken = game()->submit(m_seat, {.word = word});
    m_triesToHandIn -= taken ? 1 : 0;
}

void ForgerBoard::goOn()
{
    if (game()->record().isOver())
        emit finished();
    else if (!startsTogether())
        startRound();
}

void ForgerBoard::startRound()
{
    const std::size_t index = game()->record().entryCount() - 1;
    m_round = index;
    game()->holdClock(false);
    showClock();
    m_ui->message->clear();
    const ForgerRound dealt = round();
    const Word& rack = dealt.rack;
    m_verdictsShown = dealt.submissions.size();
    m_triesToHandIn = settings().submissions - static_cast<int>(m_verdictsShown);
    m_ui->stages->setCurrentWidget(m_ui->playStage);
    m_ui->missedWords->setRows({});
    m_ui->rack->deal(rack);
    setFocusTarget(m_ui->rack);
    m_ui->rack->setFocus();
    const QString spelled = Wording::spelled(lettersText(rack).toUpper());
    refresh();
    announce(this,
             (tr("Round %1. Your letters: %2").arg(index + 1).arg(spelled) + '\n' + m_ui->clue->text()).trimmed());
    emit changed();
}

void ForgerBoard::showVerdict(const Submission& submission, int before)
{
    const bool valid = submission.verdict == Verdict::Ok;
    const QString word = writtenText(submission.word, *game()->lexicon());
    const QString points = Wording::signedPoints(submission.points());
    say(tr("%1: %2").arg(
            word, valid ? points
                        : Wording::verdict(submission.verdict.value_or(Verdict::Ok), game()->record().dictionary) +
                              " (" + points + ')'),
        valid ? Tone::Good : Tone::Bad);
    if (valid)
        clearHint();
    emit cheered(cheerFor(submission, before));
    emit moveShown({.word = submission.word}, submission.points());
}

Cheer ForgerBoard::cheerFor(const Submission& submission, int before) const
{
    if (submission.verdict != Verdict::Ok)
        return {Cheer::Kind::Slip};
    const ForgerRound shown = round();
    const ForgerRank rank = rankOf(before + submission.points(), shown.goal());
    const bool rises = rank > rankOf(before, shown.goal()) && shown.goal() > 0;
    if (rises && rank >= ForgerRank::Perfect)
        return {Cheer::Kind::Triumph, rank == ForgerRank::Perfect ? tr("A perfect round!") : tr("Beyond the target!"),
                m_ui->table};
    if (submission.word == shown.listWord && game()->record().dictionary.isPractice())
        return {Cheer::Kind::Feat, tr("That’s the one!"), m_ui->table};
    if (submission.word.size() == shown.rack.size())
        return {Cheer::Kind::Feat, tr("Every letter!"), m_ui->table};
    if (rises && rank >= ForgerRank::Great)
        return {Cheer::Kind::Feat, tr("New rank: %1").arg(ForgerText::rank(rank)), m_ui->table};
    if (submission.word.size() > bonusLength)
        return {Cheer::Kind::Feat, tr("%n letter(s)!", nullptr, static_cast<int>(submission.word.size())), m_ui->table};
    return {Cheer::Kind::Word};
}

void ForgerBoard::showSummary()
{
    const ForgerRound round = this->round();
    const Lexicon& lexicon = *game()->lexicon();
    const QString title = ForgerText::rankedShare(
        [&] {
            const ForgerScore own = round.scoreOf(m_seat, 0, {});
            return own.points + own.lost;
        }(),
        round.goal());
    const QString praise = ForgerText::rareWordPraise(round, lexicon);
    m_ui->summaryTitle->setText(title);
    // The title leaves penalties out, and the score doesn't.
    const auto wrong =
        std::ranges::count_if(round.submissions, [](const Submission& word) { return word.points() < 0; });
    QStringList notes{praise.isEmpty() && timeRanOut() ? tr("Time is up.") : praise};
    if (wrong > 0)
        notes << tr("Wrong words: %1.").arg(Wording::signedPoints(-penaltyPoints * static_cast<int>(wrong)));
    m_ui->summaryNote->setText(notes.join(' ').trimmed());
    m_ui->summaryNote->setVisible(!m_ui->summaryNote->text().isEmpty());
    setTone(m_ui->summaryNote, praise.isEmpty() ? Tone::Muted : Tone::Good);
    m_ui->summaryRack->setRuns({{lettersText(round.rack).toUpper()}}, 52);
    const bool race = game()->record().isRace();
    m_ui->summaryRack->setVisible(!race);
    m_ui->raceWords->setVisible(race);
    if (race)
        m_ui->raceWords->setRows(ForgerText::raceRound(throughRound(m_round.value_or(0) + 1), lexicon));
    showMissedWords(false);
    m_ui->stages->setCurrentWidget(m_ui->summaryStage);
    m_ui->nextRoundButton->setText(game()->record().isOver() ? tr("See the result")
                                   : startsTogether()        ? tr("Starts in a moment…")
                                                             : tr("Next round"));
    setFocusTarget(m_ui->nextRoundButton);
    m_ui->nextRoundButton->setFocus();
    announce(this, (round.submissions.empty() ? QString() : m_ui->message->text() + ". ") + title + ". " + praise);
}

void ForgerBoard::showMissedWords(bool all)
{
    const std::vector<RackWord> missed = missedWords(round(), *game()->lexicon());
    m_ui->missedWords->setRows(all ? ForgerText::rows(missed, *game()->lexicon())
                                   : ForgerText::raising(round(), settings().submissions, *game()->lexicon()));
    m_ui->missedWords->scrollToTop();
    const std::size_t shown = m_ui->missedWords->rows().size();
    // With nothing to regret, the player's own words take the place.
    const bool flawless = !all && shown == 0 && [&] {
        const ForgerScore own = round().scoreOf(m_seat, 0, {});
        return own.points + own.lost;
    }() > 0;
    if (flawless)
        m_ui->missedWords->setRows(ForgerText::found(round(), *game()->lexicon()));
    m_ui->missedCaption->setText(missed.empty() ? tr("You found every word.")
                                 : all          ? tr("The other words, familiar ones first")
                                 : shown > 0    ? tr("Everyday words that would have scored more")
                                                : tr("No everyday word would have scored more."));
    m_ui->missedWords->setAccessibleName(m_ui->missedCaption->text());
    m_ui->allWordsButton->setText(tr("All words (%1)").arg(missed.size()));
    m_ui->allWordsButton->setVisible(shown < missed.size());
    // A guest without the host's language can't be told what was missed.
    if (!hasWordsToOffer(*game()->lexicon())) {
        m_ui->missedWords->setRows(ForgerText::found(round(), *game()->lexicon()));
        m_ui->missedCaption->setText(tr("Your words"));
    }
}

void ForgerBoard::showDraft()
{
    const RackDraft& draft = m_ui->rack->draft();
    const auto length = static_cast<int>(draft.word().size());
    if (const Word missing = draft.missingLetters(); !missing.empty()) {
        say((game() && settings().gentle
                 ? tr("The rack has no spare %1")
                 : tr("The rack has no spare %1: submitting this costs %n point(s)", nullptr, penaltyPoints))
                .arg(Wording::spelled(lettersText(missing).toUpper())),
            Tone::Bad);
    } else if (length == 0 && shownHint().step != HintStep::None) {
        showMessage(hintText(), Tone::Accent);
    } else if (length == 0) {
        showMessage(game() && settings().hiddenWord && round().listWord.empty()
                        ? tr("Make a word from the tiles. One uses all seven.")
                        : tr("Make a word from the tiles"),
                    Tone::Muted);
    } else if (const int bonus = forgerBonus(length); bonus > 0) {
        showMessage(
            tr("%1 letters + %2 bonus = %3 points, if it is a word").arg(length).arg(bonus).arg(forgerPoints(length)),
            Tone::Plain);
    } else {
        showMessage(tr("%n point(s), if it is a word", nullptr, forgerPoints(length)), Tone::Plain);
    }
}

} // namespace wordring

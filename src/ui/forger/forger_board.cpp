#include "ui/forger/forger_board.h"

#include "ai/hint.h"
#include "rules/forger/spelling.h"
#include "system/letters.h"
#include "ui/board/word_input.h"
#include "ui/forger/spelling_text.h"
#include "ui/game_ui.h"
#include "ui/text/game_summary.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/input_guard.h"
#include "ui_forger_board.h"

#include <QDate>
#include <limits>

namespace wordring {

ForgerBoard::ForgerBoard(QWidget* parent) : GameBoard(parent), m_ui(std::make_unique<Ui::ForgerBoard>())
{
    m_ui->setupUi(this);
    m_ui->missedWords->flowInColumns();
    m_ui->raceWords->flowInColumns();
    m_ui->raceWords->fitRows(2);
    QSizePolicy keepsItsPlace = m_ui->rack->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_ui->rack->setSizePolicy(keepsItsPlace);
    connectControls();
}

ForgerBoard::~ForgerBoard() = default;

void ForgerBoard::connectControls()
{
    WordInput* input = m_wordInput =
        adopt({m_ui->rack, m_ui->message, m_ui->prompt, m_ui->footer, m_ui->side, m_ui->clock});
    input->takeLettersFrom(m_ui->missedWords);
    connect(input, &WordInput::typed, this, &ForgerBoard::type);
    connect(input, &WordInput::erased, m_ui->rack, &RackView::erase);
    connect(input, &WordInput::cleared, m_ui->rack, &RackView::clear);
    connect(input, &WordInput::submitted, this, &ForgerBoard::submit);
    connect(input, &WordInput::spacePressed, this, [this] {
        // Whoever types "ice cream" means no shuffle.
        if (!game() || !isSpelling() || m_ui->rack->draft().word().empty())
            m_ui->rack->shuffle();
    });
    connect(input, &WordInput::markTyped, this, &ForgerBoard::dropTypedArticle);
    connect(m_ui->rack, &RackView::wordChanged, this, &ForgerBoard::showDraft);
    for (const WordListView* list : {m_ui->missedWords, m_ui->raceWords})
        connect(list, &WordListView::wordChosen, m_ui->side, &WordPanel::define);
    for (const WordTiles* tiles : {m_ui->blanks, m_ui->summaryWords})
        connect(tiles, &WordTiles::wordChosen, m_ui->side, &WordPanel::define);
    connect(m_ui->shuffleButton, &QPushButton::clicked, m_ui->rack, &RackView::shuffle);
    connect(m_ui->clearButton, &QPushButton::clicked, m_ui->rack, &RackView::clear);
    connect(m_ui->submitButton, &QPushButton::clicked, this, &ForgerBoard::submit);
    connect(m_ui->nextRoundButton, &QPushButton::clicked, this, &ForgerBoard::submit);
    connect(m_ui->endRoundButton, &QPushButton::clicked, this, &ForgerBoard::endRound);
    connect(m_ui->moreWordsButton, &QPushButton::clicked, this, [this] {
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
    layOutForMode();
    m_ui->score->jumpTo(game->record().scores()[m_seat]);
    connect(game, &LiveGame::changed, this, &ForgerBoard::follow);
    connect(&game->clock(), &TurnClock::ticked, this, [this] {
        // A guest's clock may be a moment behind the host's.
        const auto left = this->game()->clock().left();
        m_clockRanDown |= left && *left <= std::chrono::seconds(2) && !showsSummary();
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

void ForgerBoard::layOutForMode()
{
    m_ui->blanks->setVisible(hasBlanks());
    m_ui->rightSpelling->setVisible(isSpelling());
    m_wordInput->setSkipsMarks(isSpelling());
    m_ui->row5->setStretch(0, hasBlanks() ? 9 : 7);
    const auto stretch = [this](QSpacerItem* spacer, int usual) {
        m_ui->column3->setStretch(m_ui->column3->indexOf(spacer), hasBlanks() ? 0 : usual);
    };
    stretch(m_ui->spacer, 1);
    stretch(m_ui->spacer4, 2);
}

OwnRound ForgerBoard::own() const
{
    return OwnRound::of(game()->record(), m_round.value_or(std::string::npos), m_seat);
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
    if (record.isOver()) {
        return !m_isLesson && record.ending != Ending::Quit && *m_round < record.entryCount() &&
               (settings().rounds || losesStake(record, record.as<ForgerPlay>().played[*m_round]));
    }
    return game()->isRevealing() || *m_round + 1 < record.entryCount();
}

bool ForgerBoard::timeRanOut() const
{
    const ForgerScore score = own().score();
    return m_clockRanDown && (!isSpelling() || score.points <= 0) && m_triesToHandIn > 0 &&
           (score.blanks == 0 || score.filled < score.blanks);
}

GameRecord ForgerBoard::throughRound(std::size_t count) const
{
    GameRecord record = game()->record();
    record.as<ForgerPlay>().played.resize(count);
    return record;
}

bool ForgerBoard::awaitsMove() const
{
    return game() && m_round && m_triesToHandIn > 0 && !showsSummary() && !game()->isPaused() &&
           game()->record().awaits(m_seat);
}

void ForgerBoard::follow()
{
    // At a table it is the host who starts each round.
    const std::size_t dealt = game()->record().entryCount();
    if (m_round ? game()->isShared() && *m_round + 1 < dealt : dealt > 0)
        startRound();
    for (const std::size_t played = round().submissions.size(); m_verdictsShown < played; ++m_verdictsShown)
        showVerdict(m_verdictsShown);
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
    const auto pass = [this, asked = m_round] {
        if (awaitsMove() && m_round == asked && game()->submit(m_seat, {}))
            m_triesToHandIn = 0;
    };
    if (awaitsMove() && losesStake(game()->record(), round()))
        m_ui->prompt->confirm(tr("Without the longest word, the game ends here."), tr("Show the rest"), pass);
    else
        pass();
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
    const std::optional<Word> word = forgerHint(round(), *game()->lexicon(), settings());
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
    const int total = game()->record().scores()[m_seat];
    QStringList subtitle{Wording::round(static_cast<int>(m_round.value_or(0)) + 1, settings().rounds),
                         ForgerText::letters(settings().level)};
    // Every challenge has the same kind of letters.
    if (const QDate day = QDate::fromString(QString::fromStdString(game()->record().daily), Qt::ISODate); day.isValid())
        subtitle.last() = tr("Daily challenge %1").arg(QLocale().toString(day, QLocale::ShortFormat));
    if (const QString mode = ForgerText::mode(settings().mode); !mode.isEmpty())
        subtitle.insert(1, mode);
    if (isSpelling())
        subtitle = {SpellingText::progress(static_cast<int>(m_round.value_or(0)) + 1, settings().rounds),
                    Wording::dictionary(game()->record().dictionary)};
    else if (const std::string& language = game()->record().dictionary.language;
             language != interfaceLanguage().toStdString())
        subtitle << Wording::dictionary({.language = language});
    if (!game()->record().unranked.empty())
        subtitle << tr("Unranked");
    // Beside the buttons there is room for the name alone.
    m_ui->title->setText(uiOf(forgerKind).name());
    // Nobody may go on thinking while the table is paused.
    const bool covered = game()->isPaused() && game()->isShared();
    const bool uncovers = m_ui->rack->isHidden() && !covered;
    m_ui->rack->setHidden(covered);
    if (uncovers)
        m_ui->rack->setFocus();
    m_ui->subtitle->setText(subtitle.join(" · "));
    m_ui->quitButton->setText(settings().rounds ? tr("Quit game") : tr("Finish game"));
    m_ui->quitButton->setVisible(!game()->record().isOver());
    m_ui->hintButton->setVisible(!m_isLesson && !game()->isShared());
    m_ui->endRoundButton->setText(hasBlanks()    ? tr("Show the rest")
                                  : isSpelling() ? tr("Give up this word")
                                                 : tr("End round"));
    for (QPushButton* button : {m_ui->submitButton, m_ui->endRoundButton})
        button->setEnabled(game()->record().awaits(m_seat) && !game()->isPaused());
    m_ui->score->countTo(total);
    m_ui->score->setAccessibleName(tr("Score: %1").arg(total));

    showClue(round());
    const bool hinting = shownHint().step != HintStep::None && !hasBlanks();
    m_ui->hintText->setText(hinting ? hintText() : tr("Click tiles or type · Enter submits · Space shuffles"));
    setTone(m_ui->hintText, hinting ? Tone::Accent : Tone::Muted);
    if (hasBlanks())
        showBlanks();
    showSide();
}

void ForgerBoard::showBlanks()
{
    const ForgerRound shown = round();
    std::vector<WordTiles::Group> groups = ForgerText::blanks(shown, false);
    const Hint& hint = shownHint();
    auto answer = shown.answers.begin();
    for (WordTiles::Group& group : groups) {
        for (WordTiles::Entry& entry : group.entries) {
            if ((answer++)->word != hint.word || hint.step == HintStep::None)
                continue;
            entry.look = WordTiles::Look::Hinted;
            entry.letters = lettersText(hint.step == HintStep::Word           ? hint.word
                                        : hint.step == HintStep::FirstLetters ? hint.firstLetters()
                                                                              : Word());
        }
    }
    m_ui->blanks->setGroups(std::move(groups));
}

void ForgerBoard::showSide()
{
    const GameRecord& record = game()->record();
    const OwnRound mine = own();
    std::vector<WordRow> rows = ForgerText::submitted(mine, *game()->lexicon(), record.dictionary);
    const bool playing = !showsSummary() && record.awaits(m_seat);
    const bool limited = settings().rules().limitsTries;
    const int triesLeft = playing && limited ? settings().submissions - static_cast<int>(rows.size()) : 0;
    if (shownHint().step == HintStep::Word)
        rows.push_back(hintRow());
    rows.resize(rows.size() + triesLeft, {.kind = WordRow::Kind::Blank});
    if (record.isRace() && !showsSummary() && m_round) {
        rows.push_back(WordRow::heading(tr("STANDINGS")));
        std::ranges::copy(rivals(), std::back_inserter(rows));
        if (!playing)
            showWaiting();
    }
    const ForgerScore score = mine.score();
    m_ui->side->setCaption(tr("THIS ROUND"), !limited || (isSpelling() && score.points > 0)
                                                 ? Wording::signedPoints(score.points)
                                             : triesLeft > 0 ? tr("%n try(s) left", nullptr, triesLeft)
                                                             : tr("No tries left"));
    m_ui->side->list()->setRows(std::move(rows));
    m_ui->side->list()->followLatestWord();
    if (const int asked = static_cast<int>(m_round.value_or(0)) + (showsSummary() ? 1 : 0); isSpelling() && asked > 0) {
        const auto [found, words] = SpellingText::tally(record, m_seat, asked);
        m_ui->side->showShare(SpellingText::wordsFound(found, words), found, words);
    }
    if (score.blanks > 0)
        m_ui->side->showShare(ForgerText::rank(score.rank) + '\n' + ForgerText::share(score), score.filled,
                              score.blanks);
    else if (score.goal > 0 && !isSpelling())
        m_ui->side->showShare(ForgerText::share(score), std::max(score.points, 0), score.goal);
}

std::vector<WordRow> ForgerBoard::rivals() const
{
    // The others' words of this round are not out yet.
    GameRecord seen = throughRound(m_round.value_or(0) + 1);
    seen.as<ForgerPlay>().played.back() = round();
    constexpr int leaders = 3;
    const std::vector<int> tries = game()->triesUsed();
    const std::vector<int> awaited = game()->awaitedSeats();
    std::vector<WordRow> rows;
    int others = 0;
    for (WordRow& row : GameSummary::standings(seen)) {
        const int seat = row.seat.value_or(0);
        if (seat != m_seat && ++others > leaders)
            continue;
        if (seat != m_seat && seat < std::ssize(tries)) {
            row.note = settings().rules().limitsTries
                           ? tr("%1 / %n try(s)", nullptr, settings().submissions).arg(tries[seat])
                           : tr("%n word(s)", nullptr, tries[seat]);
            if (std::ranges::count(awaited, seat) == 0)
                row.note += " ✓";
        }
        rows.push_back(std::move(row));
    }
    if (others > leaders) {
        rows.push_back(
            WordRow::heading(tr("Finished: %1 / %2").arg(seen.seats() - std::ssize(awaited)).arg(seen.seats())));
    }
    return rows;
}

void ForgerBoard::showWaiting()
{
    std::vector<int> others = game()->awaitedSeats();
    // An AI finishes as soon as the people have.
    std::erase_if(others, [this](int seat) { return seat == m_seat || !game()->record().players[seat].isHuman(); });
    const bool late =
        std::cmp_greater_equal(game()->record().players[m_seat].firstEntry, game()->record().entryCount());
    if (late || !others.empty())
        showMessage(late ? tr("You join in the next round.") : Wording::waitingFor(game()->record().players, others),
                    Tone::Muted);
}

void ForgerBoard::showClue(const ForgerRound& round)
{
    const std::optional<Clue> given = game()->clueFor(m_seat);
    if (given && m_round && *m_round + 1 == game()->record().entryCount())
        m_clue = given->text;
    // The referee's own record has the word, and a guest has it only from a host who dictates.
    const QString entry = round.listWord.empty() && given ? given->spoken : SpellingText::entry(round);
    for (SayButton* button : {m_ui->sayButton, m_ui->sayAgainButton})
        button->offer(isSpelling() ? entry : QString(), isSpelling() ? m_clue : QString(),
                      game()->record().dictionary.language);
    if (isSpelling()) {
        for (QLabel* label : {m_ui->clue, m_ui->summaryListWord}) {
            label->setText(m_clue);
            label->setVisible(!m_clue.isEmpty());
            setTone(label, Tone::Plain);
        }
        return;
    }
    m_ui->summaryListWord->setVisible(!round.listWord.empty());
    const QString word = writtenText(round.listWord, *game()->lexicon());
    const bool found = round.hasFound(round.listWord);
    m_ui->summaryListWord->setText(
        (found ? tr("You found “%1” from the list.") : tr("The word from the list was “%1”.")).arg(word));
    setTone(m_ui->summaryListWord, found ? Tone::Good : Tone::Plain);
    m_ui->clue->setVisible(given.has_value());
    if (!given)
        return m_ui->clue->clear();
    const QString& clue = given->text;
    const int length = given->length;
    const Word& solved = given->found;
    m_ui->clue->setText(!solved.empty()
                            ? "✓ " + tr("You found “%1” from the list.").arg(writtenText(solved, *game()->lexicon()))
                            //: %1 is the meaning of the hidden word.
                            : tr("Clue: %1 (%n letter(s))", nullptr, length).arg(clue));
    setTone(m_ui->clue, solved.empty() ? Tone::Plain : Tone::Good);
}

QString ForgerBoard::hintText() const
{
    const Hint& hint = shownHint();
    const auto length = static_cast<int>(hint.word.size());
    // The boxes tell the length already.
    if (isSpelling() && hint.step != HintStep::Word) {
        const int shown = hint.step == HintStep::Nudge ? (length + 3) / 4 : (length + 1) / 2;
        return tr("It starts with “%1”.").arg(lettersText(hint.word.substr(0, shown)));
    }
    if (hint.step == HintStep::Nudge && hasBlanks()) {
        // A clue is a meaning with the word itself left out.
        const QString clue = m_glossary.clue(hint.word, Dictionary{game()->lexicon()});
        if (!clue.isEmpty())
            return tr("%n letter(s): %1", nullptr, length)
                .arg(m_ui->message->fontMetrics().elidedText(clue, Qt::ElideRight, m_ui->message->width() * 3 / 2));
    }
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

void ForgerBoard::dropTypedArticle()
{
    if (!awaitsMove() || !isSpelling())
        return;
    Word article = foldedWord(QString::fromStdString(round().article), game()->lexicon()->language());
    std::erase_if(article, standsReady);
    if (m_ui->rack->draft().text() == article)
        m_ui->rack->clear();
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
    else if (!game()->isShared())
        startRound();
}

void ForgerBoard::startRound()
{
    const std::size_t index = game()->record().entryCount() - 1;
    m_round = index;
    m_clockRanDown = false;
    game()->holdClock(false);
    showClock();
    m_ui->message->clear();
    const ForgerRound dealt = round();
    const Word& rack = dealt.rack;
    m_verdictsShown = dealt.submissions.size();
    m_triesToHandIn = settings().rules().limitsTries ? settings().submissions - static_cast<int>(m_verdictsShown)
                                                     : std::numeric_limits<short>::max();
    m_ui->stages->setCurrentWidget(m_ui->playStage);
    m_ui->missedWords->setRows({});
    m_clue.clear();
    m_ui->rack->deal(rack, dealt.boxes, isSpelling() ? QString::fromStdString(dealt.article) : QString());
    setFocusTarget(m_ui->rack);
    m_ui->rack->setFocus();
    const QString spelled = Wording::spelled(lettersText(rack).toUpper());
    refresh();
    announce(this,
             (tr("Round %1. Your letters: %2").arg(index + 1).arg(spelled) + '\n' + m_ui->clue->text()).trimmed());
    emit changed();
}

void ForgerBoard::showVerdict(std::size_t index)
{
    const OwnRound mine = own();
    const Submission& submission = mine.round.submissions[index];
    const WordRow row = ForgerText::submitted(mine, index, *game()->lexicon(), game()->record().dictionary);
    const bool valid = submission.verdict == Verdict::Ok;
    const bool floored = mine.after(index + 1).score().waived > mine.after(index).score().waived;
    const QString result = valid     ? (row.points + ' ' + row.note).trimmed()
                           : floored ? row.note + ". " + tr("Your score can’t go below 0.")
                                     : row.note + " (" + row.points + ')';
    say(tr("%1: %2").arg(row.text, result), row.tone);
    if (valid && (!hasBlanks() || submission.word == shownHint().word))
        clearHint();
    emit cheered(cheerFor(index));
    emit moveShown({.word = submission.word}, submission.points());
}

Cheer ForgerBoard::cheerFor(std::size_t index) const
{
    const OwnRound now = own().after(index + 1);
    const Submission& submission = now.round.submissions.back();
    if (submission.verdict != Verdict::Ok)
        return {Cheer::Kind::Slip};
    if (isSpelling())
        return {Cheer::Kind::Word};
    const ForgerScore score = now.score();
    const ForgerRank before = now.after(index).score().rank;
    const bool isLong = submission.word.size() == now.round.rack.size();
    const QString tiles = isLong ? lettersText(submission.word) : QString();
    if (score.goal > 0 && score.rank >= ForgerRank::Perfect && before < ForgerRank::Perfect) {
        // Many racks give up their target to any three five-letter words, which is no cause for confetti.
        const bool rare = score.blanks > 0 || now.found().front().size() == now.round.rack.size();
        return {rare ? Cheer::Kind::Triumph : Cheer::Kind::Feat,
                score.blanks > 0                    ? tr("Every word!")
                : score.rank == ForgerRank::Perfect ? tr("A perfect round!")
                                                    : tr("Beyond the target!"),
                m_ui->table, tiles};
    }
    if (submission.word == now.round.listWord && game()->record().dictionary.isPractice())
        return {Cheer::Kind::Feat, tr("That’s the one!"), m_ui->table, tiles};
    if (isLong)
        return {Cheer::Kind::LongWord, ForgerText::longWordPraise(submission.word), m_ui->table, tiles};
    if (score.blanks > 0 && score.rank > before)
        return {Cheer::Kind::Feat, tr("New rank: %1").arg(ForgerText::rank(score.rank)), m_ui->table};
    return {Cheer::Kind::Word};
}

void ForgerBoard::showRightSpelling()
{
    const GameRecord& record = game()->record();
    const std::size_t index = m_round.value_or(0);
    const Lexicon& lexicon = *game()->lexicon();
    m_ui->summaryTitle->setText(SpellingText::outcome(round()));
    constexpr int largestTiles = 64;
    m_ui->rightSpelling->setRuns(SpellingText::correction(round()), largestTiles);
    m_ui->rightSpelling->setAccessibleName(SpellingText::entry(round()));
    QStringList notes;
    if (timeRanOut())
        notes << tr("Time is up.");
    if (record.isRace() && game()->isShared())
        notes << SpellingText::classOutcome(record, index, lexicon);
    m_ui->summaryNote->setText(notes.join(' '));
    setTone(m_ui->summaryNote, Tone::Muted);
    m_ui->summaryWords->hide();
    m_ui->raceWords->setRows(GameSummary::standings(throughRound(index + 1)));
    std::vector<WordRow> rows = SpellingText::rows(record, m_seat, index + 1);
    std::ranges::reverse(rows);
    m_ui->missedWords->setRows(std::move(rows));
    m_ui->missedCaption->setText(tr("Your words so far"));
    m_ui->missedWords->setAccessibleName(m_ui->missedCaption->text());
    m_ui->moreWordsButton->hide();
}

void ForgerBoard::showWordsFound()
{
    const OwnRound mine = own();
    const Lexicon& lexicon = *game()->lexicon();
    const QString title = ForgerText::rankedShare(mine.score());
    m_ui->summaryTitle->setText(title);
    QStringList notes = ForgerText::remarks(mine, lexicon);
    if (timeRanOut())
        notes.prepend(tr("Time is up."));
    if (losesStake(game()->record(), mine.round))
        notes << tr("Without it, the game ends here.");
    m_ui->summaryNote->setText(notes.join(' '));
    setTone(m_ui->summaryNote, mine.score().rank >= ForgerRank::Perfect ? Tone::Good : Tone::Muted);
    m_ui->summaryWords->setGroups(hasBlanks() ? ForgerText::blanks(mine.round, true)
                                              : ForgerText::foundAndMissed(mine.found(), mine.missed(lexicon), 3));
    const bool race = game()->record().isRace();
    m_ui->summaryWords->setVisible(!race && !m_ui->summaryWords->groups().empty());
    m_ui->column4->setStretchFactor(m_ui->summaryWords, hasBlanks() ? 4 : 2);
    if (race)
        m_ui->raceWords->setRows(ForgerText::raceRound(throughRound(m_round.value_or(0) + 1), lexicon));
    showMissedWords(false);
}

void ForgerBoard::showSummary()
{
    if (isSpelling())
        showRightSpelling();
    else
        showWordsFound();
    m_ui->summaryNote->setVisible(!m_ui->summaryNote->text().isEmpty());
    m_ui->raceWords->setVisible(game()->record().isRace());
    m_ui->stages->setCurrentWidget(m_ui->summaryStage);
    const bool over = game()->record().isOver();
    m_ui->nextRoundButton->setText(over ? tr("See the result") : isSpelling() ? tr("Next word") : tr("Next round"));
    m_ui->nextRoundButton->setVisible(over || !game()->isShared());
    QWidget* const next =
        m_ui->nextRoundButton->isHidden() ? static_cast<QWidget*>(m_ui->missedWords) : m_ui->nextRoundButton;
    setFocusTarget(next);
    next->setFocus();
    const QString spelled = isSpelling() ? SpellingText::entry(round()) + ". " +
                                               Wording::spelled(lettersText(round().listWord).toUpper()) + ". "
                                         : QString();
    announce(this, (round().submissions.empty() ? QString() : m_ui->message->text() + ". ") +
                       m_ui->summaryTitle->text() + ". " + spelled + m_ui->summaryNote->text());
}

void ForgerBoard::showMissedWords(bool all)
{
    const Lexicon& lexicon = *game()->lexicon();
    const OwnRound mine = own();
    const std::vector<RackWord> others = missedWords(mine.round, lexicon, settings().rules());
    constexpr std::size_t enough = 9;
    std::vector<Word> words = all ? ForgerText::wordsOf(others) : mine.missed(lexicon);
    if (!all && !hasBlanks())
        words.resize(std::min(words.size(), enough));
    const std::size_t shown = words.size();
    // With nothing to regret, the player's own words take the place. So they do for a guest who lacks the host's
    // language, and can't be told what was missed.
    if (words.empty())
        words = mine.found();
    std::vector<WordRow> rows = ForgerText::rows(words, lexicon);
    for (std::size_t index = 0; index < rows.size() && !all; ++index)
        rows[index].note = shortMeaning(words[index]);
    m_ui->missedWords->setRows(std::move(rows));
    m_ui->missedWords->scrollToTop();
    m_ui->missedCaption->setText(shown == 0 && !hasWordsToOffer(lexicon) ? tr("Your words")
                                 : all                                   ? tr("The other words, everyday ones first")
                                 : shown > 0 && hasBlanks()              ? tr("The rest, and what they mean")
                                 : shown > 0 ? tr("Everyday words that would have scored more")
                                 : others.empty()
                                     ? (words.empty() ? tr("These letters make no word.") : tr("You found every word."))
                                     : tr("No everyday word would have scored more."));
    m_ui->missedWords->setAccessibleName(m_ui->missedCaption->text());
    m_ui->moreWordsButton->setText(tr("Show all %1").arg(others.size()));
    m_ui->moreWordsButton->setVisible(shown < others.size());
}

QString ForgerBoard::shortMeaning(const Word& word) const
{
    const Outcome<std::optional<Definition>> found = m_glossary.define(word, *game()->lexicon());
    const std::optional<Definition> definition = found ? *found : std::nullopt;
    QString meaning = list() ? list()->clues.of(word) : QString();
    if (meaning.isEmpty() && definition && !definition->senses.empty())
        meaning = QString::fromStdString(definition->senses.front().text);
    // Short enough for two columns. A click shows all of it.
    return fontMetrics().elidedText(meaning, Qt::ElideRight, m_ui->table->width() / 2 - fontMetrics().height() * 3);
}

QString ForgerBoard::invitation() const
{
    if (game() && isSpelling()) {
        const int points = round().add({}, Verdict::Ok, m_seat, settings().rules()).points();
        return tr("Spell the word for %n point(s)", nullptr, points);
    }
    if (game() && hasBlanks()) {
        return round().answers.empty()                 ? tr("These letters make no word.")
               : losesStake(game()->record(), round()) ? tr("Find the longest word to earn another round")
                                                       : tr("Fill every blank. A wrong word costs nothing.");
    }
    return game() && settings().hiddenWord && round().listWord.empty()
               ? tr("Make a word from the tiles. One uses all seven.")
               : tr("Make a word from the tiles");
}

void ForgerBoard::showDraft()
{
    const RackDraft& draft = m_ui->rack->draft();
    const auto length = static_cast<int>(draft.word().size());
    if (const Word missing = draft.missingLetters(); !missing.empty()) {
        say((game() && (settings().gentle || settings().rules().penalty == 0)
                 ? tr("You have no tile for %1")
                 : tr("You have no tile for %1, so this word would cost %n point(s)", nullptr, penaltyPoints))
                .arg(Wording::spelled(lettersText(missing).toUpper())),
            Tone::Bad);
    } else if (length == 0 && shownHint().step != HintStep::None) {
        showMessage(hintText(), Tone::Accent);
    } else if (length == 0 || (game() && isSpelling())) {
        showMessage(invitation(), Tone::Muted);
    } else if (game() && length < settings().rules().shortestWord) {
        showMessage(Wording::verdict(Verdict::TooShort, {}), Tone::Muted);
    } else if (const int bonus = forgerBonus(length); bonus > 0) {
        showMessage(
            tr("%1 letters + %2 bonus = %3 points, if it is a word").arg(length).arg(bonus).arg(forgerPoints(length)),
            Tone::Plain);
    } else {
        showMessage(tr("%n point(s), if it is a word", nullptr, forgerPoints(length)), Tone::Plain);
    }
}

} // namespace wordring

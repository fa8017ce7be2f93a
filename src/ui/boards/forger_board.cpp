#include "ui/boards/forger_board.h"

#include "ui/boards/word_input.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/word_rows.h"
#include "ui_forger_board.h"

namespace wordring {

ForgerBoard::ForgerBoard(QWidget* parent) : GameBoard(parent), m_ui(std::make_unique<Ui::ForgerBoard>())
{
    m_ui->setupUi(this);
    m_ui->missedWords->flowInColumns();
    connectControls();
}

ForgerBoard::~ForgerBoard() = default;

void ForgerBoard::connectControls()
{
    WordInput* input = adopt({m_ui->rack, m_ui->message, m_ui->prompt, m_ui->footer, m_ui->side});
    input->takeLettersFrom(m_ui->missedWords);
    connect(input, &WordInput::typed, this, &ForgerBoard::type);
    connect(input, &WordInput::erased, m_ui->rack, &RackView::erase);
    connect(input, &WordInput::cleared, m_ui->rack, &RackView::clear);
    connect(input, &WordInput::submitted, this, &ForgerBoard::submit);
    connect(input, &WordInput::spacePressed, m_ui->rack, &RackView::shuffle);
    connect(m_ui->rack, &RackView::wordChanged, this, &ForgerBoard::showDraft);
    connect(m_ui->missedWords, &WordListView::wordChosen, m_ui->side, &WordPanel::define);
    connect(m_ui->shuffleButton, &QPushButton::clicked, m_ui->rack, &RackView::shuffle);
    connect(m_ui->clearButton, &QPushButton::clicked, m_ui->rack, &RackView::clear);
    connect(m_ui->submitButton, &QPushButton::clicked, this, &ForgerBoard::submit);
    connect(m_ui->nextRoundButton, &QPushButton::clicked, this, &ForgerBoard::submit);
    connect(m_ui->hintButton, &QPushButton::clicked, this, &GameBoard::hint);
    connect(m_ui->quitButton, &QPushButton::clicked, this, &GameBoard::quitGame);
    connect(m_ui->homeButton, &QPushButton::clicked, this, &GameBoard::homeWanted);
}

void ForgerBoard::setGame(ForgerController* game)
{
    follow(game);
    m_game = game;
    m_typedAhead.clear();
    m_ui->score->jumpTo(game->record().scores().front());
    connect(game, &GameController::hintChanged, this, &ForgerBoard::showDraft);
    connect(game, &ForgerController::roundStarted, this, &ForgerBoard::startRound);
    connect(game, &ForgerController::judged, this, &ForgerBoard::showVerdict);
    connect(game, &ForgerController::roundEnded, this, &ForgerBoard::showSummary);
    connect(m_ui->endRoundButton, &QPushButton::clicked, game, &ForgerController::endRound);
}

WordListView* ForgerBoard::words() const
{
    return m_game && m_game->state().roundOver ? m_ui->missedWords : GameBoard::words();
}

void ForgerBoard::useForLessons()
{
    m_ui->header->hide();
    m_ui->hintButton->hide();
    m_ui->endRoundButton->hide();
}

void ForgerBoard::retranslate()
{
    m_ui->retranslateUi(this);
    if (!m_game)
        return;
    refresh();
    showDraft();
    if (m_game->state().roundOver)
        showSummary();
}

void ForgerBoard::refresh()
{
    const ForgerState& state = m_game->state();
    const ForgerSettings& settings = m_game->settings();
    QStringList subtitle{Wording::round(state.roundNumber, settings.rounds), Wording::letters(settings.level)};
    if (!m_game->stillRanks())
        subtitle << tr("Unranked");
    m_ui->title->setText(GameSummary::title(m_game->record()));
    m_ui->subtitle->setText(subtitle.join(" · "));
    m_ui->quitButton->setText(settings.rounds ? tr("Quit game") : tr("Finish game"));
    m_ui->score->countTo(state.total);
    m_ui->score->setAccessibleName(tr("Score: %1").arg(state.total));

    const bool hinting = m_game->hint().step != HintStep::None;
    m_ui->hintText->setText(hinting ? hintText() : tr("Click tiles or type · Enter submits · Space shuffles"));
    setTone(m_ui->hintText, hinting ? Tone::Accent : Tone::Muted);

    const int triesLeft = state.roundOver ? 0 : settings.submissions - static_cast<int>(state.round.submissions.size());
    std::vector<WordRow> rows = WordRows::submitted(state.round);
    if (m_game->hint().step == HintStep::Word)
        rows.push_back(WordRows::hinted(m_game->hint().word));
    rows.resize(rows.size() + triesLeft, {.kind = WordRow::Kind::Blank});
    m_ui->side->setCaption(tr("THIS ROUND"),
                           triesLeft > 0 ? tr("%n try(s) left", nullptr, triesLeft) : tr("No tries left"));
    m_ui->side->list()->setRows(std::move(rows));
    m_ui->side->list()->followLatestWord();
    m_ui->side->showShare(state.round.wordPoints(), state.round.possible());
}

QString ForgerBoard::hintText() const
{
    const Hint& hint = m_game->hint();
    const auto length = static_cast<int>(hint.word.size());
    if (hint.step == HintStep::Nudge)
        return tr("Look for a word of %n letter(s).", nullptr, length);
    if (hint.step == HintStep::FirstLetters)
        return tr("It has %n letter(s) and starts with “%1”.", nullptr, length)
            .arg(QString::fromStdString(hint.firstLetters()));
    return tr("Try “%1”.").arg(QString::fromStdString(hint.word));
}

void ForgerBoard::type(const std::string& letters)
{
    if (!m_game)
        return;
    m_game->nextRound();
    if (m_game->acceptsWords())
        m_ui->rack->type(letters);
    else
        m_typedAhead += letters;
}

void ForgerBoard::submit()
{
    if (!m_game)
        return;
    if (!m_game->acceptsWords())
        return m_game->nextRound();
    m_game->submit(QString::fromStdString(m_ui->rack->draft().text()));
    m_ui->rack->clear();
}

void ForgerBoard::startRound()
{
    const std::string& rack = m_game->state().round.rack;
    m_ui->stages->setCurrentWidget(m_ui->playStage);
    m_ui->missedWords->setRows({});
    m_ui->rack->deal(rack);
    m_ui->rack->setFocus();
    const QString spelled = Wording::spelled(QString::fromStdString(rack).toUpper());
    announce(this, tr("Round %1. Your letters: %2").arg(m_game->state().roundNumber).arg(spelled));
}

void ForgerBoard::showVerdict(const Submission& submission)
{
    const bool valid = submission.verdict == Verdict::Ok;
    const QString word = QString::fromStdString(submission.word);
    const QString points = Wording::signedPoints(submission.points());
    say(tr("%1: %2").arg(word, valid ? points : Wording::verdict(*submission.verdict) + " (" + points + ')'),
        valid ? Tone::Good : Tone::Bad);
}

void ForgerBoard::showSummary()
{
    if (!m_typedAhead.empty())
        return type(std::exchange(m_typedAhead, {}));
    const ForgerRound& round = m_game->state().round;
    const QString title = tr("%1 of a possible %2").arg(round.wordPoints()).arg(round.possible());
    m_ui->summaryTitle->setText(title);
    m_ui->summaryRack->setRuns({{QString::fromStdString(round.rack).toUpper()}}, 52);
    m_ui->missedWords->setRows(WordRows::missed(round, *m_game->lexicon()));
    m_ui->missedWords->scrollToTop();
    m_ui->missedCaption->setText(m_ui->missedWords->rows().empty() ? tr("You found every word.")
                                                                   : tr("Words you missed, familiar ones first"));
    m_ui->stages->setCurrentWidget(m_ui->summaryStage);
    m_ui->nextRoundButton->setFocus();
    announce(this, (round.submissions.empty() ? QString() : m_ui->message->text() + ". ") + title);
}

void ForgerBoard::showDraft()
{
    const RackDraft& draft = m_ui->rack->draft();
    const auto length = static_cast<int>(draft.word().size());
    if (const std::string missing = draft.missingLetters(); !missing.empty()) {
        say(tr("The rack has no spare %1: submitting this costs %n point(s)", nullptr, penaltyPoints)
                .arg(Wording::spelled(QString::fromStdString(missing).toUpper())),
            Tone::Bad);
    } else if (length == 0 && m_game && m_game->hint().step != HintStep::None) {
        showMessage(hintText(), Tone::Accent);
    } else if (length == 0) {
        showMessage(tr("Make a word from the tiles"), Tone::Muted);
    } else if (const int bonus = forgerBonus(length); bonus > 0) {
        showMessage(
            tr("%1 letters + %2 bonus = %3 points, if it is a word").arg(length).arg(bonus).arg(forgerPoints(length)),
            Tone::Plain);
    } else {
        showMessage(tr("%n point(s), if it is a word", nullptr, forgerPoints(length)), Tone::Plain);
    }
}

} // namespace wordring

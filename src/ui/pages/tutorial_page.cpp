#include "ui/pages/tutorial_page.h"

#include "ui/board/game_board.h"
#include "ui/dialogs/help_dialog.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/widgets/announcer.h"
#include "ui_tutorial_page.h"

namespace wordring {
namespace {

/// In the interface's present language, with the dictionary's words.
std::vector<TutorialLesson> allLessons(const Dictionary& dictionary)
{
    std::vector<TutorialLesson> lessons;
    for (const GameKind kind : valuesOf<GameKind>())
        std::ranges::move(uiOf(kind).lessons(*dictionary.lexicon), std::back_inserter(lessons));
    return lessons;
}

} // namespace

TutorialPage::TutorialPage(QWidget* parent) : Page(parent), m_ui(std::make_unique<Ui::TutorialPage>())
{
    m_ui->setupUi(this);
    for (const GameKind kind : valuesOf<GameKind>()) {
        GameBoard* board = uiOf(kind).makeBoard(this);
        board->useForLessons();
        m_ui->boards->addWidget(board);
        connect(board, &GameBoard::moveShown, this, &TutorialPage::assess);
    }
    connect(m_ui->leaveButton, &QPushButton::clicked, this, &TutorialPage::homeWanted);
    connect(m_ui->rulesButton, &QPushButton::clicked, this, [this] {
        HelpDialog dialog(kindOf(m_lessons[m_index].play), *m_dictionary.lexicon, this);
        runDialog(dialog);
    });
    connect(m_ui->previousButton, &QPushButton::clicked, this, [this] { startLesson(m_index - 1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] {
        if (m_index + 1 < m_lessons.size())
            startLesson(m_index + 1);
        else
            emit homeWanted();
    });
}

TutorialPage::~TutorialPage() = default;

void TutorialPage::start(Dictionary dictionary)
{
    m_dictionary = std::move(dictionary);
    m_lessons = allLessons(m_dictionary);
    startLesson(0);
}

void TutorialPage::startLesson(std::size_t index)
{
    m_index = index;
    m_progress = Progress::Fresh;
    setUpBoard();
    retranslate();
    announce(this, m_ui->instruction->text());
}

WordListView* TutorialPage::words() const
{
    return static_cast<GameBoard*>(m_ui->boards->currentWidget())->words();
}

void TutorialPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_lessons = allLessons(m_dictionary);
    const TutorialLesson& lesson = m_lessons[m_index];
    const bool passed = m_progress == Progress::Passed;
    const bool last = m_index + 1 == m_lessons.size();
    m_ui->lessonTitle->setText(QString("%1/%2 · %3 · %4")
                                   .arg(m_index + 1)
                                   .arg(m_lessons.size())
                                   .arg(uiOf(kindOf(lesson.play)).name(), lesson.title));
    m_ui->instruction->setText(passed                           ? tr("Well done!") + ' ' + lesson.praise
                               : m_progress == Progress::Missed ? tr("Not quite.") + ' ' + lesson.instruction
                                                                : lesson.instruction);
    m_ui->previousButton->setVisible(m_index > 0);
    m_ui->nextButton->setText(last ? tr("Finish") : passed ? tr("Next") : tr("Skip"));
    setPrimary(m_ui->nextButton, passed);
}

void TutorialPage::setUpBoard()
{
    const TutorialLesson& lesson = m_lessons[m_index];
    auto game = std::make_unique<GameController>(ClaimedGame{lessonRecord()}, m_dictionary, Opponent(), nullptr);
    m_ui->boards->setCurrentIndex(static_cast<int>(kindOf(lesson.play)));
    static_cast<GameBoard*>(m_ui->boards->currentWidget())->setGame(game.get());
    m_game = std::move(game);
    // Queued, because starting again destroys the controller that is signalling.
    connect(
        m_game.get(), &LiveGame::ended, this,
        [this] {
            if (m_progress == Progress::Missed)
                setUpBoard();
        },
        Qt::QueuedConnection);
    m_game->begin();
    setFocusTarget(m_ui->boards->currentWidget());
    setFocus();
}

GameRecord TutorialPage::lessonRecord() const
{
    return {.players = {{tr("You").toStdString()}},
            .play = m_lessons[m_index].play,
            .dictionary = m_dictionary.ref,
            .unranked = {UnrankedReason::Retry}};
}

void TutorialPage::assess(const Move& move, int points)
{
    const Move& goal = m_lessons[m_index].goal;
    GameRecord model = lessonRecord();
    const bool passed =
        points >= model.rules().apply(model, 0, goal, Verdict::Ok) &&
        std::ranges::all_of(goal.cards, [&](Card card) { return std::ranges::count(move.cards, card) > 0; });
    if (m_progress != Progress::Passed)
        m_progress = passed ? Progress::Passed : Progress::Missed;
    retranslate();
    if (passed)
        m_ui->nextButton->setFocus();
    announce(this, m_ui->instruction->text());
}

} // namespace wordring

#include "ui/pages/tutorial_page.h"

#include "ui/text/wording.h"
#include "ui/widgets/announce.h"
#include "ui_tutorial_page.h"

namespace wordring {

TutorialPage::TutorialPage(std::shared_ptr<const Lexicon> lexicon, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::TutorialPage>()), m_lexicon(std::move(lexicon)), m_lessons(Lesson::all())
{
    m_ui->setupUi(this);
    m_ui->forger->useForLessons();
    m_ui->wrestle->useForLessons();
    connect(m_ui->leaveButton, &QPushButton::clicked, this, &TutorialPage::homeWanted);
    connect(m_ui->previousButton, &QPushButton::clicked, this, [this] { startLesson(m_index - 1); });
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] {
        if (m_index + 1 < m_lessons.size())
            startLesson(m_index + 1);
        else
            emit homeWanted();
    });
}

TutorialPage::~TutorialPage() = default;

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
    m_lessons = Lesson::all();
    const Lesson& lesson = m_lessons[m_index];
    const bool passed = m_progress == Progress::Passed;
    const bool last = m_index + 1 == m_lessons.size();
    m_ui->lessonTitle->setText(QString("%1/%2 · %3 · %4")
                                   .arg(m_index + 1)
                                   .arg(m_lessons.size())
                                   .arg(Wording::game(lesson.game), lesson.title));
    m_ui->instruction->setText(passed                           ? tr("Well done!") + ' ' + lesson.praise
                               : m_progress == Progress::Missed ? tr("Not quite.") + ' ' + lesson.instruction
                                                                : lesson.instruction);
    m_ui->previousButton->setVisible(m_index > 0);
    m_ui->nextButton->setText(last ? tr("Finish") : passed ? tr("Next") : tr("Skip"));
    setPrimary(m_ui->nextButton, passed);
}

void TutorialPage::setUpBoard()
{
    const Lesson& lesson = m_lessons[m_index];
    if (lesson.game == GameKind::Forger) {
        auto game = std::make_unique<ForgerController>(ClaimedGame{lesson.record()}, m_lexicon, nullptr);
        m_ui->boards->setCurrentWidget(m_ui->forger);
        m_ui->forger->setGame(game.get());
        connect(game.get(), &ForgerController::judged, this,
                [this](const Submission& word) { assess(m_lessons[m_index].isPassedBy(word)); });
        m_game = std::move(game);
    } else {
        auto game = std::make_unique<WrestleController>(ClaimedGame{lesson.record()}, m_lexicon, nullptr, nullptr);
        m_ui->boards->setCurrentWidget(m_ui->wrestle);
        m_ui->wrestle->setGame(game.get());
        connect(game.get(), &WrestleController::turnShown, this,
                [this](const WrestleTurn& turn) { assess(m_lessons[m_index].isPassedBy(turn)); });
        m_game = std::move(game);
    }
    // Queued, because starting again destroys the controller that is signalling.
    connect(
        m_game.get(), &GameController::ended, this,
        [this] {
            if (m_progress == Progress::Missed)
                setUpBoard();
        },
        Qt::QueuedConnection);
    m_game->begin();
    setFocusTarget(m_ui->boards->currentWidget());
    setFocus();
}

void TutorialPage::assess(bool passed)
{
    if (m_progress != Progress::Passed)
        m_progress = passed ? Progress::Passed : Progress::Missed;
    retranslate();
    if (passed)
        m_ui->nextButton->setFocus();
    announce(this, m_ui->instruction->text());
}

} // namespace wordring

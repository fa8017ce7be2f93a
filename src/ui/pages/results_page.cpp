#include "ui/pages/results_page.h"

#include "rules/game_code.h"
#include "system/when_ready.h"
#include "ui/game_ui.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announce.h"
#include "ui_results_page.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QTimer>

namespace wordring {

ResultsPage::ResultsPage(GameStore& store, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::ResultsPage>()), m_store(store)
{
    m_ui->setupUi(this);
    m_ui->table->fitRows(2);
    // Not on a button at first: the Enter that played the last word must not also start the next game.
    setFocusTarget(m_ui->outcome);
    connect(m_ui->againButton, &QPushButton::clicked, this, &ResultsPage::playAgainWanted);
    connect(m_ui->homeButton, &QPushButton::clicked, this, &ResultsPage::homeWanted);
    connect(m_ui->leaderboardButton, &QPushButton::clicked, this, &ResultsPage::leaderboardWanted);
    connect(m_ui->reviewButton, &QPushButton::clicked, this, [this] { emit reviewWanted(m_record); });
    connect(m_ui->table, &WordListView::wordChosen, m_ui->side, &WordPanel::define);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(GameSummary::spoilerFree(m_record));
        m_ui->copyButton->setText(tr("Copied"));
    });
}

ResultsPage::~ResultsPage() = default;

void ResultsPage::setGame(GameRecord record, std::shared_ptr<const Lexicon> lexicon)
{
    m_record = std::move(record);
    m_lexicon = std::move(lexicon);
    m_standings.clear();
    m_ui->side->reset(m_lexicon);
    setAccent(this, uiOf(m_record.kind()).accent());
    retranslate();
    QTimer::singleShot(std::chrono::milliseconds(800), this, [this] {
        if (m_ui->outcome->hasFocus())
            m_ui->againButton->setFocus();
    });
    whenReady(m_store.standings(m_record.id), this, [this, id = m_record.id](const std::vector<Standing>& standings) {
        if (id != m_record.id)
            return;
        m_standings = standings;
        showStanding();
        announce(this, m_ui->outcome->text() + ' ' + m_ui->standing->text() + ' ' + m_ui->question->text());
    });
}

WordListView* ResultsPage::words() const
{
    return m_ui->side->list();
}

void ResultsPage::keyPressEvent(QKeyEvent* event)
{
    const QString letter = event->text().toLower();
    //: The key for "Play again": the letter in brackets on that button, in lower case. Y always works too.
    if (letter == "y" || letter == tr("y"))
        emit playAgainWanted();
    else if (letter == "n" || event->matches(QKeySequence::Cancel))
        emit homeWanted();
    else
        Page::keyPressEvent(event);
}

void ResultsPage::retranslate()
{
    m_ui->retranslateUi(this);
    if (!m_lexicon)
        return;
    m_ui->title->setText(GameSummary::title(m_record));
    m_ui->setup->setText(GameSummary::setup(m_record));
    m_ui->outcome->setText(GameSummary::outcome(m_record));
    m_ui->copyButton->setText(tr("Copy result"));
    m_ui->code->setText(tr("Game code: %1").arg(QString::fromStdString(gameCode(m_record))));
    delete m_picture;
    m_picture = uiOf(m_record.kind()).showResult(m_record, *m_lexicon, *m_ui->table, *m_ui->side);
    if (m_picture)
        m_ui->picture->addWidget(m_picture);
    showStanding();
}

void ResultsPage::showStanding()
{
    QStringList lines;
    for (const Standing& standing : m_standings) {
        const QString rank = standing.personalBest
                                 ? tr("New personal best! Your score is number %1 with these settings.")
                                 : tr("Your score is number %1 with these settings.");
        const QString name = Wording::isolated(Wording::name(m_record.players[standing.seat]));
        if (m_standings.size() == 1)
            lines << rank.arg(standing.rank);
        else if (standing.personalBest)
            lines << tr("New personal best for %1!").arg(name);
    }
    const bool anyBest = std::ranges::any_of(m_standings, &Standing::personalBest);
    m_ui->standing->setText(m_record.isRanked() ? lines.join(' ') : Wording::unranked(m_record));
    setTone(m_ui->standing, anyBest ? Tone::Good : Tone::Muted);
}

} // namespace wordring

#include "ui/pages/review_page.h"

#include "system/letters.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui_review_page.h"

#include <QKeyEvent>

namespace wordring {

namespace {

/// So few are judged again in less time than it takes to paint the page.
constexpr std::size_t shortGameEntries = 20;

} // namespace

ReviewPage::ReviewPage(QWidget* parent) : Page(parent), m_ui(std::make_unique<Ui::ReviewPage>())
{
    m_ui->setupUi(this);
    setFocusTarget(m_ui->entries);
    connect(m_ui->backButton, &QPushButton::clicked, this, &ReviewPage::backWanted);
    connect(m_ui->entries, &WordListView::rowChosen, this, [this] {
        showChosenEntry();
        announce(this, m_ui->explanation->text());
    });
    connect(m_ui->graph, &LineGraph::clicked, this, [this](double x) {
        if (m_record->entryCount() > 0)
            m_ui->entries->choose(std::clamp(qRound(x), 1, static_cast<int>(m_record->entryCount())) - 1);
    });
    connect(m_ui->retryButton, &QPushButton::clicked, this,
            [this] { emit retryWanted(*m_record, m_ui->entries->currentIndex().row()); });
    connect(m_ui->viewButton, &QPushButton::clicked, this, [this] {
        m_review->switchView();
        retranslate();
    });
    connect(m_ui->seatChoice, &QComboBox::currentIndexChanged, this, [this](int seat) {
        if (!m_review)
            return;
        m_review->showSeat(seat);
        m_review->setRunning(true);
    });
    connect(m_ui->cancelButton, &QPushButton::clicked, this, [this] { m_review->setRunning(!m_review->isRunning()); });
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::setGame(GameRecord record, std::optional<int> seat, std::shared_ptr<const Lexicon> lexicon)
{
    m_rejudging.cancel();
    m_review.reset();
    m_ui->entries->setRows({});
    delete std::exchange(m_picture, nullptr);
    m_record = std::make_shared<const GameRecord>(std::move(record));
    m_lexicon = lexicon;
    m_firstEntry = m_record->isRace() ? 0 : seat.value_or(0);
    {
        const QSignalBlocker quiet(m_ui->seatChoice);
        m_ui->seatChoice->clear();
        for (const Player& player : m_record->players)
            m_ui->seatChoice->addItem(Wording::name(player));
        m_ui->seatChoice->setCurrentIndex(seat.value_or(GameSummary::ownSeat(*m_record).value_or(0)));
        m_ui->seatChoice->setVisible(m_record->isRace());
    }
    m_ui->side->reset({lexicon});
    m_ui->entries->setUniformItemSizes(m_record->entryCount() > longGameEntries);
    setAccent(this, uiOf(m_record->kind()).accent());

    struct Rejudged {
        GameRecord record;
        std::vector<JudgedWord> changed;
    };
    const auto rejudge = [given = m_record, lexicon = std::move(lexicon)](const std::stop_token& /*stop*/) {
        auto today = std::make_shared<Rejudged>(*given);
        if (lexicon->size() > 0) {
            given->rules().complete(today->record, *lexicon);
            today->changed = given->rules().changedVerdicts(today->record, *lexicon);
        }
        return today;
    };
    const auto begin = [this](const Outcome<std::shared_ptr<Rejudged>>& today) {
        if (!today)
            return m_ui->explanation->setText(today.error().message);
        m_changed = std::move((*today)->changed);
        m_record = std::make_shared<const GameRecord>(std::move((*today)->record));
        emit recordReplaced();
        startReview();
    };
    if (m_record->entryCount() <= shortGameEntries)
        return begin(rejudge({}));
    retranslate();
    m_rejudging.start(rejudge, begin);
}

void ReviewPage::startReview()
{
    m_review = uiOf(m_record->kind()).makeReview(m_record, m_lexicon);
    m_review->showSeat(m_ui->seatChoice->currentIndex());
    m_picture = m_review->makePicture();
    m_ui->picture->addWidget(m_picture);
    m_review->setRunning(hasWords());
    connect(m_review.get(), &GameReview::progressed, this, &ReviewPage::showProgress);
    retranslate();
}

WordListView* ReviewPage::words() const
{
    return m_ui->side->list();
}

void ReviewPage::hideEvent(QHideEvent* event)
{
    if (m_review && !event->spontaneous())
        m_review->setRunning(false);
}

void ReviewPage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        emit backWanted();
    else
        Page::keyPressEvent(event);
}

void ReviewPage::retranslate()
{
    m_ui->retranslateUi(this);
    if (!m_record)
        return;
    m_ui->title->setText(tr("Review: %1").arg(GameSummary::title(*m_record)));
    const QString standing = m_record->isOver() ? GameSummary::outcome(*m_record) : GameSummary::progress(*m_record);
    m_ui->subtitle->setText(standing + " · " + GameSummary::setup(*m_record));
    if (!m_review) {
        m_ui->graph->setLines({}, {}, {});
        for (QWidget* part : std::initializer_list<QWidget*>{m_ui->viewButton, m_ui->working, m_ui->cancelButton})
            part->hide();
        return showChosenEntry();
    }
    m_ui->viewButton->setText(m_review->otherViewName());
    m_ui->viewButton->setVisible(hasWords() && !m_ui->viewButton->text().isEmpty());
    m_ui->entriesCaption->setText(m_review->caption());
    m_ui->entries->setAccessibleName(m_ui->entriesCaption->text());
    m_ui->side->setCaption(tr("WORDS"));
    showProgress();
}

void ReviewPage::showProgress()
{
    const bool pending = hasWords() && m_review->entriesLeft() > 0;
    m_ui->working->setVisible(pending);
    m_ui->cancelButton->setVisible(pending);
    if (pending) {
        const auto done = static_cast<int>(m_record->entryCount() - m_review->entriesLeft());
        m_ui->progressText->setText(tr("%1 of %2 reviewed").arg(done).arg(m_record->entryCount()));
        m_ui->progress->setMaximum(static_cast<int>(m_record->entryCount()));
        m_ui->progress->setValue(done);
        m_ui->cancelButton->setText(m_review->isRunning() ? tr("Cancel") : tr("Go on"));
    }
    std::vector<WordRow> rows = m_review->rows();
    const QString differently = tr("Judged differently today");
    for (const JudgedWord& changed : rows.empty() ? std::span<JudgedWord>() : m_changed) {
        rows[changed.entry].symbol = Symbol::Warning;
        rows[changed.entry].note = differently;
    }
    const bool arrives = m_ui->entries->rows().empty() && !rows.empty();
    m_ui->entries->setRows(std::move(rows));
    m_ui->graph->setLines(m_review->graph(), tr("Start"), tr("End"));
    if (arrives)
        m_ui->entries->choose(std::min(m_firstEntry, static_cast<int>(m_record->entryCount()) - 1));
    showChosenEntry();
}

void ReviewPage::showChosenEntry()
{
    const int row = m_ui->entries->currentIndex().row();
    m_ui->retryButton->setEnabled(row >= 0 && hasWords());
    m_ui->graph->setMarker(row >= 0 ? std::optional(row + 1.0) : std::nullopt);
    if (m_picture)
        m_picture->setVisible(row >= 0);
    if (row < 0) {
        m_ui->entryTitle->clear();
        m_ui->explanation->setText(m_record->entryCount() > 0 ? tr("Going through the game…")
                                                              : tr("No move was played in this game."));
        return;
    }
    auto [title, explanation, rows] = m_review->show(row);
    for (const auto& [entry, word, today] : m_changed) {
        if (std::cmp_equal(entry, row)) {
            //: %2 is a verdict, such as "Not in the dictionary".
            explanation +=
                '\n' + tr("“%1” stays as it was scored. Today it would be: %2.")
                           .arg(writtenText(word, *m_lexicon), Wording::verdict(today.verdict, record().dictionary));
        }
    }
    m_ui->entryTitle->setText(title);
    m_ui->explanation->setText(hasWords() ? explanation : missingLanguageText(m_record->dictionary.language));
    words()->setRows(std::move(rows));
}

} // namespace wordring

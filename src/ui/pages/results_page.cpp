#include "ui/pages/results_page.h"

#include "game/new_game.h"
#include "rules/game_code.h"
#include "system/when_ready.h"
#include "ui/game_ui.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announce.h"
#include "ui_coach_card.h"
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
    connect(m_ui->nextLevelButton, &QPushButton::clicked, this, [this] {
        if (const std::optional<Level> level = offeredLevel())
            emit levelWanted(*level);
    });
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
    m_ratedGames.clear();
    m_ui->side->reset(m_lexicon);
    setAccent(this, uiOf(m_record.kind()).accent());
    retranslate();
    QTimer::singleShot(std::chrono::milliseconds(800), this, [this] {
        if (m_ui->outcome->hasFocus())
            m_ui->againButton->setFocus();
    });
    if (const std::optional<int> own = GameSummary::ownSeat(m_record); own && soleOpponent(m_record.players)) {
        whenReady(m_store.ratedGames(m_record.kind(), m_record.players[*own].name), this,
                  [this](const std::vector<RatedGame>& games) {
                      m_ratedGames = games;
                      showRating();
                  });
    }
    whenReady(m_store.standings(m_record.id), this,
              [this, id = m_record.id](const std::vector<LeaderboardPlace>& standings) {
                  if (id != m_record.id)
                      return;
                  m_standings = standings;
                  showStanding();
                  announce(this, m_ui->outcome->text() + ' ' + m_ui->rating->text() + ' ' + m_ui->standing->text() +
                                     ' ' + m_ui->question->text());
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
    if (m_picture) {
        m_ui->picture->addWidget(m_picture);
        m_picture->show();
    }
    showCoach();
    showRating();
    showStanding();
}

std::optional<Level> ResultsPage::offeredLevel() const
{
    const std::optional<Level> level = soleOpponent(m_record.players);
    const std::optional<int> own = GameSummary::ownSeat(m_record);
    if (!level || !own || m_record.ending == Ending::Quit)
        return std::nullopt;
    const std::vector<int> scores = m_record.scores();
    const int lead = scores[*own] - scores[1 - *own];
    const int played = static_cast<int>(*level);
    const int suggested = m_ratedGames.empty() ? played : static_cast<int>(suggestedLevel(m_ratedGames));
    const int next = lead > 0   ? std::max(played + 1, suggested)
                     : lead < 0 ? std::min(played - 1, suggested)
                                : suggested;
    return next == played ? std::nullopt : levelFromKey(std::to_string(next));
}

void ResultsPage::showRating()
{
    const std::optional<Level> offered = offeredLevel();
    m_ui->nextLevelButton->setVisible(offered.has_value());
    m_ui->nextLevelButton->setText(tr("Try level %1").arg(static_cast<int>(offered.value_or(Level{}))));

    const bool rated = m_record.isRanked() && !m_ratedGames.empty();
    m_ui->rating->setVisible(rated);
    m_ui->rating->clear();
    if (!rated)
        return;
    const int rating = ratingAfter(m_ratedGames);
    const int change =
        m_ratedGames.size() > 1 ? rating - ratingAfter(std::span(m_ratedGames).first(m_ratedGames.size() - 1)) : 0;
    m_ui->rating->setText(
        change == 0
            ? tr("Rating %1").arg(rating)
            : (change > 0 ? tr("Rating %1, up %2") : tr("Rating %1, down %2")).arg(rating).arg(std::abs(change)));
}

void ResultsPage::showCoach()
{
    qDeleteAll(std::exchange(m_coachCards, {}));
    for (const CoachCard& card : uiOf(m_record.kind()).coach(m_record, *m_lexicon)) {
        auto* frame = new QFrame(this);
        Ui::CoachCard form;
        form.setupUi(frame);
        form.momentTitle->setText(card.title);
        setTone(form.momentTitle, card.entry ? Tone::Accent : Tone::Good);
        form.momentSentence->setText(card.sentence);
        form.momentAside->setText(card.aside);
        form.retryButton->setVisible(card.entry.has_value());
        form.retryButton->setAccessibleDescription(card.title + ". " + card.sentence + ' ' + card.aside);
        connect(form.retryButton, &QPushButton::clicked, this,
                [this, entry = card.entry.value_or(0)] { emit retryWanted(m_record, entry); });
        m_ui->coachCards->addWidget(m_coachCards.emplace_back(frame), 1);
        zoomLayouts(frame);
        frame->show();
    }
}

void ResultsPage::showStanding()
{
    QStringList lines;
    for (const LeaderboardPlace& standing : m_standings) {
        const QString rank = standing.personalBest
                                 ? tr("New personal best! Your score is number %1 with these settings.")
                                 : tr("Your score is number %1 with these settings.");
        const QString name = Wording::isolated(Wording::name(m_record.players[standing.seat]));
        if (m_standings.size() == 1)
            lines << rank.arg(standing.rank);
        else if (standing.personalBest)
            lines << tr("New personal best for %1!").arg(name);
    }
    const bool anyBest = std::ranges::any_of(m_standings, &LeaderboardPlace::personalBest);
    m_ui->standing->setText(m_record.isRanked() ? lines.join(' ') : Wording::unranked(m_record));
    setTone(m_ui->standing, anyBest ? Tone::Good : Tone::Muted);
}

} // namespace wordring

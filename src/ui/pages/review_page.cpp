#include "ui/pages/review_page.h"

#include "rules/rack_solver.h"
#include "rules/replay.h"
#include "ui/text/game_summary.h"
#include "ui/text/review_commentary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/word_rows.h"
#include "ui_review_page.h"

#include <QKeyEvent>

namespace wordring {

ReviewPage::ReviewPage(QWidget* parent) : Page(parent), m_ui(std::make_unique<Ui::ReviewPage>())
{
    m_ui->setupUi(this);
    m_ui->chain->setWordRowShown(false);
    setFocusTarget(m_ui->entries);
    connect(m_ui->backButton, &QPushButton::clicked, this, &ReviewPage::backWanted);
    connect(m_ui->entries, &WordListView::rowChosen, this, [this] {
        showChosenEntry();
        announce(this, m_ui->explanation->text());
    });
    connect(m_ui->graph, &LineGraph::clicked, this, [this](double x) {
        if (m_record.entryCount() > 0)
            m_ui->entries->choose(std::clamp(qRound(x), 1, static_cast<int>(m_record.entryCount())) - 1);
    });
    connect(m_ui->retryButton, &QPushButton::clicked, this,
            [this] { emit retryWanted(m_record, m_ui->entries->currentIndex().row()); });
    connect(m_ui->cancelButton, &QPushButton::clicked, this,
            [this] { m_job->isRunning() ? m_job->cancel() : m_job->resume(); });
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::setGame(GameRecord record, std::shared_ptr<const Lexicon> lexicon, std::shared_ptr<const WrestleAi> ai)
{
    m_ui->entries->setRows({});
    m_record = std::move(record);
    m_lexicon = std::move(lexicon);
    m_job.reset();
    if (m_record.kind() == GameKind::Wrestle) {
        m_job = std::make_unique<ReviewJob>(m_record, std::move(ai));
        m_job->resume();
        connect(m_job.get(), &ReviewJob::progressed, this, &ReviewPage::showProgress);
    } else {
        for (ForgerRound& round : m_record.forger().played)
            round.best =
                round.best > 0 ? round.best : bestScore(round.rack, m_record.forger().settings.submissions, *m_lexicon);
    }
    findChangedVerdicts();
    m_ui->side->reset(m_lexicon);
    m_ui->chain->startAfresh();
    setAccent(this, m_record.kind());
    retranslate();
    m_ui->entries->choose(0);
}

WordListView* ReviewPage::words() const
{
    return m_ui->side->list();
}

void ReviewPage::hideEvent(QHideEvent* event)
{
    if (m_job && !event->spontaneous())
        m_job->cancel();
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
    if (!m_lexicon)
        return;
    m_ui->title->setText(tr("Review: %1").arg(GameSummary::title(m_record)));
    m_ui->subtitle->setText(GameSummary::outcome(m_record) + " · " + GameSummary::setup(m_record));
    m_ui->entriesCaption->setText(m_job ? tr("MOVES · POINTS LOST") : tr("ROUNDS"));
    m_ui->entries->setAccessibleName(m_ui->entriesCaption->text());
    m_ui->side->setCaption(tr("WORDS"));
    showGraph();
    showProgress();
}

void ReviewPage::findChangedVerdicts()
{
    m_changed.clear();
    const std::vector<Verdict> verdicts = verdictsToday(m_record, *m_lexicon);
    auto today = verdicts.begin();
    const auto compare = [&](std::size_t entry, const std::string& word, std::optional<Verdict> stored) {
        if (const Verdict verdict = *today++; verdict != stored)
            m_changed.emplace(entry, std::pair(word, verdict));
    };
    for (std::size_t entry = 0; entry < m_record.entryCount(); ++entry) {
        if (m_job) {
            compare(entry, m_record.wrestle().moves[entry].move.word, Verdict::Ok);
            continue;
        }
        for (const Submission& submission : m_record.forger().played[entry].submissions)
            compare(entry, submission.word, submission.verdict);
    }
}

void ReviewPage::showGraph()
{
    QList<LineGraph::Line> lines;
    for (int seat = 0; seat < std::ssize(m_record.players); ++seat)
        lines.append({Wording::name(m_record.players[seat]), {{0, 0}}, seat});
    const auto extend = [](LineGraph::Line& line, std::size_t entry, double points) {
        line.points.append({static_cast<double>(entry + 1), points});
    };
    if (m_job) {
        const Wrestle position = m_record.position();
        for (std::size_t entry = 0; entry < position.turns().size(); ++entry) {
            const WrestleTurn& turn = position.turns()[entry];
            for (LineGraph::Line& line : lines)
                extend(line, entry, line.points.last().y() + (line.seat == turn.seat ? turn.points() : 0));
        }
    } else {
        lines.append({tr("Best possible"), {{0, 0}}, std::nullopt});
        for (std::size_t entry = 0; entry < m_record.entryCount(); ++entry) {
            const ForgerRound& round = m_record.forger().played[entry];
            extend(lines.first(), entry, round.totalAfter(qRound(lines.first().points.last().y())));
            extend(lines.last(), entry, lines.last().points.last().y() + round.possible());
        }
    }
    m_ui->graph->setLines(std::move(lines), tr("Start"), tr("End"));
}

void ReviewPage::showProgress()
{
    const bool pending = m_job && !m_job->isComplete();
    m_ui->working->setVisible(pending);
    m_ui->cancelButton->setVisible(pending);
    if (pending) {
        const auto done = static_cast<int>(m_job->reviews().size());
        m_ui->progressText->setText(tr("%1 of %2 reviewed").arg(done).arg(m_record.entryCount()));
        m_ui->progress->setMaximum(static_cast<int>(m_record.entryCount()));
        m_ui->progress->setValue(done);
        m_ui->cancelButton->setText(m_job->isRunning() ? tr("Cancel") : tr("Go on"));
    }
    showEntries();
    showChosenEntry();
}

void ReviewPage::showEntries()
{
    std::vector<WordRow> rows;
    if (m_job) {
        const Wrestle position = m_record.position();
        for (const WrestleTurn& turn : position.turns()) {
            WordRow row = WordRows::move(turn, m_record.players[turn.seat]);
            const bool reviewed = rows.size() < m_job->reviews().size();
            const int lost = reviewed ? m_job->reviews()[rows.size()].pointsLost : 0;
            //: Marks a move that lost no points.
            row.points = !reviewed ? "…" : lost > 0 ? Wording::signedPoints(-lost) : tr("best");
            row.tone = reviewed && lost == 0 ? Tone::Good : Tone::Muted;
            row.seat.reset();
            rows.push_back(row);
        }
    } else {
        for (const ForgerRound& round : m_record.forger().played) {
            rows.push_back({.text = QString::fromStdString(round.rack).toUpper(),
                            .note = Wording::round(static_cast<int>(rows.size()) + 1, std::nullopt),
                            .points = QString("%1/%2").arg(round.wordPoints()).arg(round.possible()),
                            .tone = round.wordPoints() == round.possible() ? Tone::Good : Tone::Muted});
        }
    }
    for (const auto& [entry, change] : m_changed) {
        rows[entry].symbol = Symbol::Warning;
        rows[entry].note = tr("Judged differently today");
    }
    m_ui->entries->setRows(std::move(rows));
}

void ReviewPage::showChosenEntry()
{
    const int row = m_ui->entries->currentIndex().row();
    m_ui->retryButton->setEnabled(row >= 0);
    m_ui->chain->setVisible(m_job && row >= 0);
    m_ui->rack->setVisible(!m_job && row >= 0);
    m_ui->graph->setMarker(row >= 0 ? std::optional(row + 1.0) : std::nullopt);
    if (row < 0) {
        m_ui->entryTitle->clear();
        m_ui->explanation->setText(tr("No move was played in this game."));
        return;
    }
    const auto entry = static_cast<std::size_t>(row);
    QStringList explanation;
    if (m_job) {
        const Wrestle before = m_record.position(entry);
        const bool reviewed = entry < m_job->reviews().size();
        m_ui->entryTitle->setText(Wording::round(before.round(), std::nullopt) + " · " +
                                  Wording::isolated(Wording::name(m_record.players[before.seatToMove()])));
        m_ui->chain->showChain(before.chain(), {}, Motion::None);
        explanation << (reviewed ? ReviewCommentary::explain(m_job->reviews()[entry]) : tr("Not reviewed yet."));
        words()->setRows(reviewed ? ReviewCommentary::alternatives(m_job->reviews()[entry])
                                  : std::vector{WordRow::of(m_record.wrestle().moves[entry].move.word)});
    } else {
        const ForgerRound& round = m_record.forger().played[entry];
        m_ui->entryTitle->setText(Wording::round(row + 1, std::nullopt));
        m_ui->rack->setRuns({{QString::fromStdString(round.rack).toUpper()}}, 44);
        explanation << ReviewCommentary::explain(round);
        words()->setRows(ReviewCommentary::alternatives(round, m_record.forger().settings.submissions, *m_lexicon));
    }
    for (auto [change, end] = m_changed.equal_range(entry); change != end; ++change)
        explanation << ReviewCommentary::changedVerdict(change->second.first, change->second.second);
    m_ui->explanation->setText(explanation.join('\n'));
}

} // namespace wordring

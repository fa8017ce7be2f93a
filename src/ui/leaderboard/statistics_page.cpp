#include "ui/leaderboard/statistics_page.h"

#include "storage/identity.h"
#include "system/timestamps.h"
#include "ui_statistics_page.h"

namespace wordring {
namespace {

/// The graphs, in the order of their choices.
enum Graph { ForgerShare, WrestlePoints, UsualRating, FreshRating };

/// A long history is drawn as the means of runs of games, which shows its drift rather than its noise.
QList<QPointF> trendPoints(const std::vector<GameStatistics::Point>& trend)
{
    constexpr std::size_t mostPoints = 60;
    const std::size_t count = std::min(trend.size(), mostPoints);
    QList<QPointF> points;
    for (std::size_t point = 0; point < count; ++point) {
        const std::size_t first = point * trend.size() / count;
        const std::size_t end = (point + 1) * trend.size() / count;
        double sum = 0;
        for (std::size_t game = first; game < end; ++game)
            sum += trend[game].value;
        points.append({static_cast<double>(point), std::round(10 * sum / static_cast<double>(end - first)) / 10});
    }
    return points;
}

QString shortDate(Timestamp time)
{
    return QLocale().toString(toLocalTime(time).date(), QLocale::ShortFormat);
}

} // namespace

StatisticsPage::StatisticsPage(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StatisticsPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->nameChoice);
    m_ui->noStatistics->hide();
    m_ui->noTrend->hide();
    connect(m_ui->nameChoice, &QComboBox::currentIndexChanged, this, [this] { emit statisticsWanted(chosenPlayer()); });
    connect(m_ui->trendChoice, &QComboBox::currentIndexChanged, this, &StatisticsPage::showTrend);
}

StatisticsPage::~StatisticsPage() = default;

void StatisticsPage::setResults(std::shared_ptr<const ResultLabels> results)
{
    if (results == m_results)
        return;
    m_results = std::move(results);
    std::map<int, Timestamp> lastPlayed;
    for (const ResultRow& row : m_results->history().rows) {
        if (!row.remote && !row.marks.has(UnrankedReason::Imported))
            lastPlayed[row.name] = std::max(lastPlayed[row.name], row.endedAt);
    }
    std::vector<std::pair<int, Timestamp>> names(lastPlayed.begin(), lastPlayed.end());
    std::ranges::stable_sort(names, std::greater{}, [](const auto& name) { return name.second; });

    QComboBox& choices = *m_ui->nameChoice;
    const QSignalBlocker blocker(choices);
    const QVariant before = choices.currentData();
    choices.clear();
    for (const auto& [name, time] : names)
        choices.addItem(m_results->history().names[name], idText(m_results->history().ids[name]));
    choices.setCurrentIndex(std::max(0, choices.findData(before)));
    m_ui->figures->setVisible(!names.empty());
    m_ui->noStatistics->setVisible(names.empty());
    if (!names.empty())
        emit statisticsWanted(chosenPlayer());
}

Player StatisticsPage::chosenPlayer() const
{
    return {.name = m_ui->nameChoice->currentText().toStdString(),
            .id = idFromText(m_ui->nameChoice->currentData().toString())};
}

void StatisticsPage::showStatistics(Statistics statistics)
{
    m_statistics = std::move(statistics);
    showFigures();
    showWins();
    for (const Graph graph : {ForgerShare, UsualRating, FreshRating, WrestlePoints}) {
        if (trendOf(m_ui->trendChoice->currentIndex()).empty() && !trendOf(graph).empty())
            m_ui->trendChoice->setCurrentIndex(graph);
    }
    showTrend();
}

void StatisticsPage::showFigures()
{
    const GameStatistics& forger = this->forger();
    const GameStatistics& wrestle = this->wrestle();
    const QString none = "–";
    m_ui->gamesValue->setText(QLocale().toString(forger.games + wrestle.games));
    m_ui->gamesNote->setText(tr("%L1 Forger, %L2 Wrestle").arg(forger.games).arg(wrestle.games));

    const GameStatistics& best = forger.bestWordPoints >= wrestle.bestWordPoints ? forger : wrestle;
    m_ui->bestWordValue->setText(best.bestWord.isEmpty() ? none : best.bestWord);
    m_ui->bestWordNote->setText(best.bestWord.isEmpty() ? QString() : tr("%n point(s)", nullptr, best.bestWordPoints));

    const int overlap = wrestle.longestOverlap;
    m_ui->overlapValue->setText(overlap > 0 ? QString::number(overlap) : none);
    m_ui->overlapNote->setText(wrestle.bestWord);

    //: A percentage.
    m_ui->shareValue->setText(forger.possible > 0 ? tr("%1%").arg(qRound(100.0 * forger.earned / forger.possible))
                                                  : none);
}

void StatisticsPage::showWins()
{
    const std::tuple<PlayerKind, QProgressBar*, QLabel*> rows[]{{PlayerKind::Easy, m_ui->easyBar, m_ui->easyWins},
                                                                {PlayerKind::Medium, m_ui->mediumBar, m_ui->mediumWins},
                                                                {PlayerKind::Hard, m_ui->hardBar, m_ui->hardWins},
                                                                {PlayerKind::Expert, m_ui->expertBar, m_ui->expertWins},
                                                                {PlayerKind::Human, m_ui->humanBar, m_ui->humanWins}};
    for (const auto& [kind, bar, label] : rows) {
        const auto [won, played] = m_statistics.against[kind];
        bar->setMaximum(std::max(played, 1));
        bar->setValue(won);
        //: Games won, of games played.
        label->setText(played > 0 ? tr("%L1 of %L2").arg(won).arg(played) : "–");
    }
}

std::vector<RatedGame> StatisticsPage::ratedGamesOf(int graph) const
{
    return graph < UsualRating ? std::vector<RatedGame>()
                               : ratedLike(m_statistics.rated, WrestlePlay{{.fresh = graph == FreshRating}});
}

std::vector<GameStatistics::Point> StatisticsPage::trendOf(int graph)
{
    if (graph < UsualRating)
        return (graph == ForgerShare ? forger() : wrestle()).trend;
    const std::vector<RatedGame> games = ratedGamesOf(graph);
    std::vector<GameStatistics::Point> course;
    for (const int rating : ratingCourse(games))
        course.push_back({games[course.size()].endedAt, static_cast<double>(rating)});
    return course;
}

void StatisticsPage::showTrend()
{
    const std::vector<GameStatistics::Point> trend = trendOf(m_ui->trendChoice->currentIndex());
    m_ui->graph->setVisible(!trend.empty());
    m_ui->noTrend->setVisible(trend.empty());
    if (trend.empty())
        return;
    const QList<QPointF> points = trendPoints(trend);
    const std::vector<RatedGame> rated = ratedGamesOf(m_ui->trendChoice->currentIndex());
    const bool percent = m_ui->trendChoice->currentIndex() == ForgerShare;
    const QString latest = percent                ? tr("%1%").arg(qRound(points.last().y()))
                           : rated.empty()        ? QLocale().toString(points.last().y())
                           : isProvisional(rated) ? tr("%1, provisional").arg(ratingAfter(rated))
                                                  : QString::number(ratingAfter(rated));
    m_ui->graph->setLines({{latest, points, 0}}, shortDate(trend.front().time), shortDate(trend.back().time),
                          percent ? LineGraph::Axis::Percent : LineGraph::Axis::Points);
}

} // namespace wordring

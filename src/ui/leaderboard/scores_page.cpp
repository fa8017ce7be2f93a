#include "ui/leaderboard/scores_page.h"

#include "system/timestamps.h"
#include "ui/game_ui.h"
#include "ui/text/wording.h"
#include "ui/widgets/labels.h"
#include "ui_scores_page.h"

#include <QHeaderView>
#include <QShortcut>

namespace wordring {

ScoresPage::ScoresPage(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ScoresPage>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->table);
    m_ui->table->setModel(&m_model);
    m_ui->emptyPanel->hide();
    for (const GameKind kind : valuesOf<GameKind>())
        m_ui->gameFilter->addItem(uiOf(kind).name(), static_cast<int>(kind));
    for (const auto& [text, days] :
         {std::pair{tr("Today"), 1}, {tr("Last 7 days"), 7}, {tr("Last 30 days"), 30}, {tr("Last 365 days"), 365}}) {
        m_ui->periodFilter->addItem(text, days);
    }

    connect(m_ui->gameFilter, &QComboBox::currentIndexChanged, this, &ScoresPage::changeGame);
    for (QComboBox* choice : {m_ui->categoryFilter, m_ui->periodFilter})
        connect(choice, &QComboBox::currentIndexChanged, this, &ScoresPage::applyFilter);
    connect(m_ui->nameFilter, &QLineEdit::textChanged, this, &ScoresPage::applyFilter);
    connect(m_ui->showAllButton, &QPushButton::clicked, this, [this] {
        clearFilters();
        applyFilter();
        m_ui->table->setFocus();
    });
    connect(m_ui->table, &QTableView::activated, this, &ScoresPage::activated);
    connect(&m_model, &ResultModel::modelReset, this, &ScoresPage::restoreChoice);
    connect(m_ui->table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_lastChoice = chosenRow();
        m_ui->rankNote->setText(rankNote());
        emit choiceChanged();
    });
    connect(new QShortcut(QKeySequence::Delete, m_ui->table, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, &ScoresPage::deleteRequested);
}

ScoresPage::~ScoresPage() = default;

void ScoresPage::setScope(Scope scope)
{
    m_scope = scope;
    m_ui->table->setAccessibleName(scope == Scope::Ranked ? tr("Leaderboard") : tr("History"));
    m_ui->table->sortByColumn(scope == Scope::Ranked ? ResultModel::Score : ResultModel::Time, Qt::DescendingOrder);
}

void ScoresPage::setResults(std::shared_ptr<const ResultLabels> results)
{
    if (results == m_results)
        return;
    const bool wasEmpty = !m_results || m_results->history().rows.empty();
    m_results = std::move(results);
    if (const ResultRow* last = wasEmpty && m_scope == Scope::Ranked ? lastPlayed(std::nullopt) : nullptr)
        return showResult(*last);
    fillCategoryChoices();
    applyFilter();
}

const ResultRow* ScoresPage::lastPlayed(std::optional<GameKind> kind) const
{
    const History& history = m_results->history();
    const auto latest = [&](const auto& qualifies) {
        // Of one game's rows, those of this computer come before the guests'.
        const auto age = [](const ResultRow& row) { return std::tuple(row.endedAt, row.game, !row.remote); };
        const ResultRow* found = nullptr;
        for (const ResultRow& row : history.rows) {
            if (qualifies(row) && (!found || age(row) > age(*found)))
                found = &row;
        }
        return found;
    };
    const ResultRow* last = latest([&](const ResultRow& row) {
        return history.rankedCounts[row.category] > 0 && (!kind || history.categories[row.category].kind() == kind);
    });
    if (!last || last->marks.ranked())
        return last;
    return latest([&](const ResultRow& row) { return row.category == last->category && row.marks.ranked(); });
}

void ScoresPage::changeGame()
{
    if (!m_results)
        return;
    fillCategoryChoices();
    const std::optional<GameKind> kind = filter().kind;
    if (m_scope == Scope::Ranked) {
        const ResultRow* last = kind ? lastPlayed(kind) : nullptr;
        const QSignalBlocker blocker(m_ui->categoryFilter);
        m_ui->categoryFilter->setCurrentIndex(last ? m_ui->categoryFilter->findData(last->category) : 0);
    }
    applyFilter();
}

void ScoresPage::resizeEvent(QResizeEvent* /*event*/)
{
    showPodiumIfItFits();
}

void ScoresPage::showResult(const ResultRow& row)
{
    clearFilters();
    {
        const QSignalBlocker game(m_ui->gameFilter);
        const QSignalBlocker category(m_ui->categoryFilter);
        const GameKind kind = m_results->history().categories[row.category].kind();
        m_ui->gameFilter->setCurrentIndex(m_ui->gameFilter->findData(static_cast<int>(kind)));
        fillCategoryChoices();
        m_ui->categoryFilter->setCurrentIndex(m_ui->categoryFilter->findData(row.category));
    }
    m_lastChoice = row;
    applyFilter();
    // The podium may just have taken some of the table's room.
    layout()->activate();
    m_ui->table->scrollTo(m_ui->table->currentIndex(), QTableView::PositionAtCenter);
    m_ui->table->setFocus();
}

std::optional<ResultRow> ScoresPage::chosenRow() const
{
    const QModelIndexList chosen = m_ui->table->selectionModel()->selectedIndexes();
    return chosen.isEmpty() ? std::nullopt : std::optional(*m_model.rows()[chosen.first().row()]);
}

void ScoresPage::fillCategoryChoices()
{
    if (!m_results)
        return;
    const History& history = m_results->history();
    const std::optional<GameKind> kind = filter().kind;
    std::vector<bool> offered(history.categories.size());
    for (const ResultRow& row : history.rows) {
        if (m_scope == Scope::Everything || row.marks.ranked())
            offered[row.category] = !kind || history.categories[row.category].kind() == kind;
    }
    std::vector<int> categories;
    for (int category = 0; category < std::ssize(offered); ++category) {
        if (offered[category])
            categories.push_back(category);
    }
    // The many dailies go last, the newest first.
    const auto place = [&](int category) {
        return std::pair(!history.categories[category].daily.empty(), history.categories[category].kind());
    };
    std::ranges::stable_sort(categories, std::greater{},
                             [&](int category) { return history.categories[category].daily; });
    std::ranges::stable_sort(categories, {}, place);

    QComboBox& choices = *m_ui->categoryFilter;
    const QSignalBlocker blocker(choices);
    const QString before = choices.currentText();
    choices.clear();
    choices.addItem(tr("All settings"));
    for (const int category : categories)
        choices.addItem(m_results->categories()[category].choice, category);
    choices.setCurrentIndex(std::max(0, choices.findText(before)));
    choices.view()->setMinimumWidth(std::min(width(), choices.fontMetrics().averageCharWidth() * 76));
}

ResultFilter ScoresPage::filter() const
{
    ResultFilter filter{.rankedOnly = m_scope == Scope::Ranked, .name = m_ui->nameFilter->text().trimmed()};
    if (const QVariant kind = m_ui->gameFilter->currentData(); kind.isValid())
        filter.kind = static_cast<GameKind>(kind.toInt());
    if (const QVariant category = m_ui->categoryFilter->currentData(); category.isValid())
        filter.category = category.toInt();
    if (const int days = m_ui->periodFilter->currentData().toInt(); days > 0)
        filter.since =
            timestampFromMilliseconds(QDate::currentDate().addDays(1 - days).startOfDay().toMSecsSinceEpoch());
    return filter;
}

void ScoresPage::applyFilter()
{
    if (!m_results)
        return;
    m_model.setResults(m_results, filter());
    m_ui->categoryFilter->setToolTip(plainToolTip(m_ui->categoryFilter->currentText()));
    showSummary();
}

void ScoresPage::clearFilters()
{
    for (QComboBox* choice : {m_ui->gameFilter, m_ui->categoryFilter, m_ui->periodFilter}) {
        const QSignalBlocker blocker(choice);
        choice->setCurrentIndex(0);
    }
    const QSignalBlocker blocker(m_ui->nameFilter);
    m_ui->nameFilter->clear();
    fillCategoryChoices();
}

void ScoresPage::restoreChoice()
{
    const auto found = std::ranges::find_if(m_model.rows(), [this](const ResultRow* row) {
        return m_lastChoice && row->game == m_lastChoice->game && row->seat == m_lastChoice->seat;
    });
    if (found != m_model.rows().end())
        m_ui->table->selectRow(static_cast<int>(found - m_model.rows().begin()));
    else if (!m_lastChoice && m_scope == Scope::Everything)
        m_ui->table->selectRow(0);
    m_ui->table->scrollToTop();
    emit choiceChanged();
}

void ScoresPage::showSummary()
{
    const int count = m_model.rowCount();
    m_ui->countLabel->setText(count > 0 ? tr("%Ln result(s)", nullptr, count) : QString());
    m_ui->rankNote->setVisible(count > 0);
    m_ui->rankNote->setText(rankNote());
    m_ui->podium->showBestOf(m_model);
    showPodiumIfItFits();
    m_ui->table->setVisible(count > 0);
    m_ui->emptyPanel->setVisible(count == 0);

    const std::vector<ResultRow>& all = m_results->history().rows;
    const bool filteredOut = std::ranges::any_of(
        all, [this](const ResultRow& row) { return m_scope == Scope::Everything || row.marks.ranked(); });
    m_ui->showAllButton->setVisible(filteredOut);
    m_ui->emptyTitle->setText(filteredOut ? tr("Nothing fits what you chose") : tr("No results yet"));
    if (filteredOut)
        m_ui->emptyText->setText(tr("Try another game, time or name."));
    else if (all.empty())
        m_ui->emptyText->setText(tr("Finish a game of Word Forger or Word Wrestle, and your score appears here."));
    else
        m_ui->emptyText->setText(
            tr("Finish a game without hints or take-backs to get a rank. Your other games are in the history."));
}

void ScoresPage::showPodiumIfItFits()
{
    // Large text leaves its room to the table.
    constexpr int leastRows = 8;
    const bool shown = m_scope == Scope::Ranked && filter().category && m_ui->podium->steps().size() > 1 &&
                       height() >= leastRows * ResultDelegate::rowHeight();
    m_ui->podiumCaption->setVisible(shown);
    m_ui->podium->setVisible(shown);
}

QString ScoresPage::rankNote() const
{
    const std::optional<ResultRow> row = chosenRow();
    if (!row || !row->marks.ranked())
        return tr("A rank compares games with the same settings.");
    const History& history = m_results->history();
    const int count = history.rankedCounts[row->category];
    if (count == 1)
        return tr("The first score with these settings. Can you beat it?");
    if (row->rank == 1) {
        const QString name = m_results->name(*row);
        const bool isShared = std::ranges::any_of(history.rows, [&](const ResultRow& other) {
            return other.category == row->category && other.marks.ranked() && other.rank == 1 &&
                   m_results->name(other) != name;
        });
        return (isShared ? tr("%1 shares the record with these settings!")
                         : tr("%1 holds the record with these settings!"))
            .arg(Wording::isolated(name));
    }
    const auto above = std::find_if(history.rows.rbegin(), history.rows.rend(), [&](const ResultRow& other) {
        return other.category == row->category && other.marks.ranked() && other.score > row->score;
    });
    //: %1 is "3rd of 7", and %2 is "2nd".
    return tr("%1. With %Ln more point(s), it would be %2.", nullptr, above->score - row->score)
        .arg(Wording::placeAmong(row->rank, count), Wording::place(above->rank));
}

} // namespace wordring

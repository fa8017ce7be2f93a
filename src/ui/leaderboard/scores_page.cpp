#include "ui/leaderboard/scores_page.h"

#include "system/timestamps.h"
#include "ui/game_ui.h"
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

    connect(m_ui->gameFilter, &QComboBox::currentIndexChanged, this, &ScoresPage::fillCategoryChoices);
    for (QComboBox* choice : {m_ui->gameFilter, m_ui->categoryFilter, m_ui->periodFilter})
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
    m_results = std::move(results);
    fillCategoryChoices();
    applyFilter();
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
    // Each category has a first place of its own, so a mixed list would open with a screenful of them.
    m_ui->table->setColumnHidden(ResultModel::Rank,
                                 m_scope == Scope::Ranked && !filter().category && m_ui->categoryFilter->count() > 2);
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
    m_ui->table->scrollToTop();
    emit choiceChanged();
}

void ScoresPage::showSummary()
{
    const int count = m_model.rowCount();
    m_ui->countLabel->setText(count > 0 ? tr("%Ln result(s)", nullptr, count) : QString());
    m_ui->rankNote->setVisible(count > 0);
    m_ui->rankNote->setText(m_ui->table->isColumnHidden(ResultModel::Rank)
                                ? tr("Choose settings above to see ranks.")
                                : tr("A rank compares games with the same settings."));
    m_ui->table->setVisible(count > 0);
    m_ui->emptyPanel->setVisible(count == 0);

    const std::vector<ResultRow>& all = m_results->history().rows;
    const bool filteredOut = std::ranges::any_of(
        all, [this](const ResultRow& row) { return m_scope == Scope::Everything || row.marks.ranked(); });
    m_ui->showAllButton->setVisible(filteredOut);
    m_ui->emptyTitle->setText(filteredOut ? tr("No results match these filters") : tr("No results yet"));
    if (filteredOut)
        m_ui->emptyText->setText(tr("Try another game, period or name."));
    else if (all.empty())
        m_ui->emptyText->setText(tr("Finish a game of Word Forger or Word Wrestle, and your score appears here."));
    else
        m_ui->emptyText->setText(
            tr("Finish a game without hints or take-backs to get a rank. Your other games are in the history."));
}

} // namespace wordring

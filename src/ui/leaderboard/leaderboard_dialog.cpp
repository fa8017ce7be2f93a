#include "ui/leaderboard/leaderboard_dialog.h"

#include "records/class_report.h"
#include "rules/forger/forger_rules.h"
#include "system/files.h"
#include "system/when_ready.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/leaderboard/result_csv.h"
#include "ui/text/wording.h"
#include "ui_leaderboard_dialog.h"

#include <QDir>
#include <QKeyEvent>
#include <QTabBar>
#include <QtConcurrentRun>

namespace wordring {

LeaderboardDialog::LeaderboardDialog(GameStore& store, QWidget* parent)
    : QDialog(parent), m_store(store), m_ui(std::make_unique<Ui::LeaderboardDialog>())
{
    // First, so that the store reads while the widgets are built.
    reload();
    m_ui->setupUi(this);
    m_ui->leaderboardPage->setScope(ScoresPage::Scope::Ranked);
    m_ui->historyPage->setScope(ScoresPage::Scope::Everything);
    m_ui->leaderboardPage->setFocus();

    connect(&m_store, &GameStore::historyChanged, this, [this] {
        if (isVisible() || !m_shownBefore)
            reload();
    });
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, [this] {
        fillCurrentPage();
        if (!m_ui->tabs->tabBar()->hasFocus())
            m_ui->tabs->currentWidget()->setFocus();
    });
    connect(m_ui->statisticsPage, &StatisticsPage::statisticsWanted, this, [this](const Player& player) {
        whenReady(m_store.statistics(player), this, [this](const Outcome<Statistics>& statistics) {
            statistics ? m_ui->statisticsPage->showStatistics(*statistics)
                       : m_ui->banner->tell(statistics.error().message);
        });
    });
    connectActions();
    enableActions();
}

LeaderboardDialog::~LeaderboardDialog() = default;

void LeaderboardDialog::setHousehold(const std::vector<Profile>& household)
{
    ResultLabels::Colours colours;
    for (const Profile& profile : household)
        colours[profile.id] = profile.colour;
    if (std::exchange(m_colours, colours) != colours && m_results)
        reload();
}

void LeaderboardDialog::connectActions()
{
    const auto review = [this] {
        withChosenGame([this](const std::string& id, int seat) { emit reviewRequested(id, seat); });
    };
    for (ScoresPage* page : {m_ui->leaderboardPage, m_ui->historyPage}) {
        connect(page, &ScoresPage::choiceChanged, this, &LeaderboardDialog::enableActions);
        connect(page, &ScoresPage::activated, this, review);
        connect(page, &ScoresPage::deleteRequested, this, &LeaderboardDialog::askToDelete);
    }
    connect(m_ui->reviewButton, &QPushButton::clicked, this, review);
    connect(m_ui->reportButton, &QPushButton::clicked, this, [this] {
        withChosenGame([this](const std::string& id, int /*seat*/) {
            whenReady(m_store.load(id), this, [this](const Outcome<GameRecord>& record) {
                if (record && hasClassReport(*record))
                    return emit reportWanted(*record);
                m_ui->banner->tell(record
                                       ? tr("Only the host has a class report, and only once a word has been played.")
                                       : record.error().message);
            });
        });
    });
    connect(m_ui->saveButton, &QPushButton::clicked, this, [this] {
        withChosenGame([this](const std::string& id, int /*seat*/) {
            whenReady(m_store.load(id), this, [this](const Outcome<GameRecord>& record) {
                const QString outcome = record ? FileDialogs::saveRecord(*record, this) : record.error().message;
                if (!outcome.isEmpty())
                    m_ui->banner->tell(outcome);
            });
        });
    });
    connect(m_ui->exportButton, &QPushButton::clicked, this, [this] {
        const QString path =
            FileDialogs::chooseNewFile(this, tr("Export the table"), tr("results"), tr("Spreadsheet tables"), "csv");
        if (!path.isEmpty())
            exportCsv(path);
    });
    connect(m_ui->deleteButton, &QPushButton::clicked, this, &LeaderboardDialog::askToDelete);
    connect(m_ui->playersButton, &QPushButton::clicked, this, [this] {
        const std::optional<ResultRow> row = chosenRow();
        emit playersWanted(row ? m_results->history().playerOf(*row) : m_ui->statisticsPage->chosenPlayer());
    });
    connect(m_ui->clearButton, &QPushButton::clicked, this, &LeaderboardDialog::askToClear);
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->banner, &Banner::shownChanged, this, [this](bool shown) {
        if (!shown)
            m_ui->tabs->currentWidget()->setFocus();
    });
}

void LeaderboardDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!event->spontaneous() && std::exchange(m_shownBefore, true))
        reload();
}

void LeaderboardDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter belongs to the table or the button that has the focus; there is no default button for it to press too.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void LeaderboardDialog::reload()
{
    whenReady(m_store.history(), this, [this](const Outcome<std::shared_ptr<const History>>& history) {
        if (!history)
            m_ui->banner->tell(tr("Saved games can’t be read. %1").arg(history.error().message));
        m_results = history ? std::make_shared<ResultLabels>(*history, m_colours) : std::make_shared<ResultLabels>();
        fillCurrentPage();
        showWantedGame();
        emit loaded();
    });
}

void LeaderboardDialog::fillCurrentPage()
{
    if (m_results && currentTable())
        currentTable()->setResults(m_results);
    else if (m_results)
        m_ui->statisticsPage->setResults(m_results);
    enableActions();
}

void LeaderboardDialog::showGame(const std::string& id)
{
    whenReady(m_store.numberOf(id), this, [this](std::optional<GameNumber> game) {
        m_wantedGame = game;
        showWantedGame();
    });
}

void LeaderboardDialog::showWantedGame()
{
    if (!m_wantedGame || !m_results)
        return;
    const ResultRow* wanted = nullptr;
    for (const ResultRow& row : m_results->history().rows) {
        if (row.game == m_wantedGame && (!wanted || wanted->remote))
            wanted = &row;
    }
    if (!wanted)
        return;
    m_wantedGame.reset();
    m_ui->tabs->setCurrentWidget(wanted->marks.ranked() ? m_ui->leaderboardPage : m_ui->historyPage);
    currentTable()->showResult(*wanted);
}

void LeaderboardDialog::enableActions()
{
    const bool anyResults = m_results && !m_results->history().rows.empty();
    for (QPushButton* button : {m_ui->reviewButton, m_ui->saveButton, m_ui->deleteButton}) {
        button->setEnabled(chosenRow().has_value());
        button->setVisible(currentTable());
    }
    const std::optional<ResultRow> row = chosenRow();
    const LeaderboardCategory* category = row ? &m_results->history().categories[row->category] : nullptr;
    m_ui->reportButton->setVisible(category && category->kind() == forgerKind && category->dictionary.isPractice());
    m_ui->exportButton->setEnabled(currentTable() && currentTable()->model().rowCount() > 0);
    m_ui->clearButton->setEnabled(anyResults);
    m_ui->clearButton->setVisible(currentTable() == m_ui->historyPage);
}

ScoresPage* LeaderboardDialog::currentTable() const
{
    return qobject_cast<ScoresPage*>(m_ui->tabs->currentWidget());
}

std::optional<ResultRow> LeaderboardDialog::chosenRow() const
{
    return currentTable() ? currentTable()->chosenRow() : std::nullopt;
}

void LeaderboardDialog::withChosenGame(std::function<void(const std::string&, int)> then)
{
    const std::optional<ResultRow> row = chosenRow();
    if (!row)
        return;
    whenReady(m_store.idOf(row->game), this, [this, seat = row->seat, then = std::move(then)](const std::string& id) {
        if (!id.empty())
            return then(id, seat);
        m_ui->banner->tell(tr("This game is no longer stored."));
        reload();
    });
}

void LeaderboardDialog::exportCsv(const QString& path)
{
    if (!currentTable())
        return;
    const ResultModel& model = currentTable()->model();
    report(QtConcurrent::run([path, results = model.results(), rows = model.rows()] {
               return writeWholeFile(path, resultsToCsv(*results, rows));
           }),
           tr("The table is saved as %1.").arg(QDir::toNativeSeparators(path)));
}

void LeaderboardDialog::askToDelete()
{
    const std::optional<ResultRow> row = chosenRow();
    if (!row)
        return;
    const bool isShared = std::ranges::count(m_results->history().rows, row->game, &ResultRow::game) > 1;
    const QString question =
        (isShared ? tr("Delete this result for good? %1 scored %2 in %3. The other players keep theirs.")
                  : tr("Delete this game for good? %1 scored %2 in %3."))
            .arg(Wording::isolated(m_results->name(*row)), QLocale().toString(row->score),
                 m_results->categories()[row->category].title);
    withChosenGame([this, question](const std::string& id, int seat) {
        m_ui->banner->confirm(question, tr("Delete"), [this, id, seat] { report(m_store.removeResult(id, seat)); });
    });
}

void LeaderboardDialog::askToClear()
{
    m_ui->banner->confirm(
        tr("Delete every ended game, with all results and statistics, for good? Unfinished games stay."),
        tr("Delete all"), [this] { report(m_store.clearHistory()); });
}

void LeaderboardDialog::report(const QFuture<Outcome<void>>& outcome, const QString& success)
{
    whenReady(outcome, this, [this, success](const Outcome<void>& done) {
        if (!done || !success.isEmpty())
            m_ui->banner->tell(!done ? done.error().message : success);
    });
}

} // namespace wordring

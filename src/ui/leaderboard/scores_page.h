#pragma once

#include "ui/leaderboard/result_model.h"

#include <QWidget>

namespace Ui {
class ScoresPage;
}

namespace wordring {

/// A table of results under its filters: the history, or the leaderboard.
class ScoresPage : public QWidget {
    Q_OBJECT

public:
    enum class Scope { Ranked, Everything };

    explicit ScoresPage(QWidget* parent = nullptr);
    ~ScoresPage() override;

    /// Call once, before there are results.
    void setScope(Scope scope);
    /// Keeps the filters, the order and the chosen row. The leaderboard starts at the category that was last played.
    void setResults(std::shared_ptr<const ResultLabels> results);
    /// Narrows the table to this row's category and chooses the row.
    void showResult(const ResultRow& row);

    const ResultModel& model() const { return m_model; }
    std::optional<ResultRow> chosenRow() const;

signals:
    void choiceChanged();
    void activated();
    void deleteRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The last ranked result in the category that was last played. Null if there is none.
    const ResultRow* lastPlayed(std::optional<GameKind> kind) const;
    void changeGame();
    void fillCategoryChoices();
    void applyFilter();
    ResultFilter filter() const;
    void clearFilters();
    void restoreChoice();
    void showSummary();
    void showPodiumIfItFits();
    QString rankNote() const;

    std::unique_ptr<Ui::ScoresPage> m_ui;
    Scope m_scope = Scope::Ranked;
    /// Null until the first arrive.
    std::shared_ptr<const ResultLabels> m_results;
    ResultModel m_model;
    /// What to choose again after the table is sorted, filtered or read anew.
    std::optional<ResultRow> m_lastChoice;
};

} // namespace wordring

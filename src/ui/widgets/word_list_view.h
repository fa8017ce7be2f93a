#pragma once

#include "ui/widgets/word_row.h"

#include <QListView>

namespace wordring {

class WordRowDelegate;
class WordRowModel;

/// A list of words with their marks and points. Choosing one, by click or arrow key, asks for its meaning.
class WordListView : public QListView {
    Q_OBJECT

public:
    explicit WordListView(QWidget* parent = nullptr);

    const std::vector<WordRow>& rows() const;
    /// Rows that are as before stay as they are, and stay selected.
    void setRows(std::vector<WordRow> rows);
    /// Lays short rows out in as many columns as fit.
    void flowInColumns();
    /// Grows no taller than its rows, and makes do with that of `fewest` of them.
    void fitRows(int fewest);
    void choose(int row);
    void chooseNextWord();
    /// For rows that grow as a game goes on: scrolls to the latest word, and has chooseNextWord() go back from it.
    void followLatestWord();

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

signals:
    void wordChosen(const QString& word);
    void rowChosen(int row);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void limitHeight();
    int heightOfRows(int count) const;
    void reportChoice(const QModelIndex& index);

    WordRowModel* m_rows;
    WordRowDelegate* m_delegate;
    std::optional<int> m_fewestRows;
    bool m_latestFirst = false;
};

} // namespace wordring

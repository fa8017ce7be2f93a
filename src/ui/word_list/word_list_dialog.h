#pragma once

#include "ui/word_list/word_list_preview.h"
#include "wordlists/word_list_shelf.h"

#include <QDialog>
#include <QFutureWatcher>

namespace Ui {
class WordListDialog;
}

namespace wordring {

/// Reads a player's word list, shows what was taken and skipped, and keeps a copy on the shelf when accepted.
class WordListDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts reading at once.
    WordListDialog(const QString& path, const WordListShelf& shelf, QWidget* parent = nullptr);
    ~WordListDialog() override;

    void setGames(bool forger, bool wrestle);
    bool useForForger() const;
    bool useForWrestle() const;
    /// Has no lexicon until the list has been read.
    Dictionary dictionary() const;

public slots:
    /// Closes once the copy is kept. If it can't be, says so, and closes when asked again.
    void accept() override;
    void reject() override;

private:
    enum class Stage { Reading, Failed, Preview, Keeping, NotKept, Cancelled };

    const ListChoice& choice() const;
    bool leavesOutCapitalised() const;
    void finishReading();
    void finishKeeping(const Outcome<void>& kept);
    void showChoice();
    void showSkips();
    void enter(Stage stage);
    void updateControls();

    std::unique_ptr<Ui::WordListDialog> m_ui;
    WordListShelf m_shelf;
    QFutureWatcher<Outcome<ListPreview>> m_reading;
    std::optional<ListPreview> m_preview;
    Stage m_stage = Stage::Reading;
};

} // namespace wordring

#pragma once

#include "ui/word_list/word_list_preview.h"
#include "wordlists/word_list_store.h"

#include <QDialog>
#include <QFutureWatcher>

class QCheckBox;

namespace Ui {
class WordListDialog;
}

namespace wordring {

/// Reads a player's word list, shows what was taken and skipped, and keeps a copy when accepted.
class WordListDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts reading at once.
    WordListDialog(const QString& path, const WordListStore& lists, QWidget* parent = nullptr);
    ~WordListDialog() override;

    void offerOnlyFor(GameKind kind);
    /// Those that the player wants the list for.
    std::vector<GameKind> games() const;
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
    WordListStore m_lists;
    std::map<GameKind, QCheckBox*> m_gameBoxes;
    QFutureWatcher<Outcome<ListPreview>> m_reading;
    std::optional<ListPreview> m_preview;
    Stage m_stage = Stage::Reading;
};

} // namespace wordring

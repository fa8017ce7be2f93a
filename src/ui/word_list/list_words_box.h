#pragma once

#include "wordlists/dictionary.h"

#include <QWidget>

namespace Ui {
class ListWordsBox;
}

namespace wordring {

class WordListView;

/// Beside a board: the name of the player's own list and, for a short one, its words.
class ListWordsBox : public QWidget {
    Q_OBJECT

public:
    explicit ListWordsBox(QWidget* parent = nullptr);
    ~ListWordsBox() override;

    /// Hides the box for the built-in dictionary.
    void setList(const Dictionary& list);
    /// Ticks these words.
    void setFound(const std::vector<Word>& found);
    WordListView* list() const;

signals:
    void unfolded(bool unfolded);

protected:
    void changeEvent(QEvent* event) override;

private:
    void unfold(bool unfolded);

    std::unique_ptr<Ui::ListWordsBox> m_ui;
    std::shared_ptr<const Lexicon> m_lexicon;
    std::vector<Word> m_words;
    DictionaryRef m_list;
};

} // namespace wordring

#pragma once

#include "wordlists/dictionary.h"

#include <QFrame>

namespace Ui {
class WordPanel;
}

namespace wordring {

class ListWordsBox;
class WordListView;

/// The panel beside a board: a list of words, and the meaning of the chosen one.
class WordPanel : public QFrame {
    Q_OBJECT

public:
    explicit WordPanel(QWidget* parent = nullptr);
    ~WordPanel() override;

    WordListView* list() const;
    /// Hidden until it is given a list.
    ListWordsBox* ownList() const;
    /// Empties the list and the meaning, and hides the bar.
    void reset(const Dictionary& dictionary);
    void setCaption(const QString& caption, const QString& aside = {});
    /// The bar is hidden until this is called.
    void showShare(const QString& text, int points, int target);

public slots:
    void define(const QString& word);

private:
    std::unique_ptr<Ui::WordPanel> m_ui;
};

} // namespace wordring

#pragma once

#include <QWidget>

namespace wordring {

/// Something in a game that is worth a sound, and perhaps more.
struct Cheer {
    enum class Kind {
        /// These three only sound.
        Word,
        Slip,
        YourTurn,
        /// A big overlap or a new rank, which gets a badge.
        Feat,
        /// A word that uses every tile.
        LongWord,
        /// Only what is rare gets confetti: every blank filled, a perfect round with a seven-letter word, a win or a
        /// personal best.
        Triumph,
    };

    Kind kind = Kind::Word;
    /// For a badge, which sits on the top edge of `panel`; empty where the page says it already.
    QString text;
    const QWidget* panel = nullptr;
    /// A word whose tiles dance under the badge.
    QString word;
};

class WordListView;

/// One screen of the main window.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The words that "Define word" steps through; null if the page has none.
    virtual WordListView* words() const { return nullptr; }

signals:
    void cheered(const wordring::Cheer& cheer);

protected:
    /// Where the focus goes when the page gets it. As a focus proxy it would make Tab skip the widgets before it.
    void setFocusTarget(QWidget* target) { m_focusTarget = target; }
    /// Sets every text again, in the present language.
    virtual void retranslate() = 0;
    bool event(QEvent* event) override;

private:
    QWidget* m_focusTarget = nullptr;
};

/// For a form whose middle is filled in after setupUi(): Tab reaches these widgets after all the others.
inline void moveToEndOfTabOrder(std::initializer_list<QWidget*> widgets)
{
    for (QWidget* widget : widgets) {
        QWidget* last = widget->window()->previousInFocusChain();
        while (last != widget && (last->focusPolicy() == Qt::NoFocus || last->focusProxy()))
            last = last->previousInFocusChain();
        if (last != widget)
            QWidget::setTabOrder(last, widget);
    }
}

} // namespace wordring

#pragma once

#include "ui/widgets/cheer.h"

#include <QWidget>

namespace wordring {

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

} // namespace wordring

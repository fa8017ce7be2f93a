#pragma once

#include "ui/widgets/word_row.h"

#include <QWidget>

namespace wordring {

/// The standings in the largest type at which every seat fits.
class ScoreWall : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A row with a symbol has it after its name.
    void setRows(std::vector<WordRow> rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<WordRow> m_rows;
};

} // namespace wordring

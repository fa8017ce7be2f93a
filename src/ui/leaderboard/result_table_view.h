#pragma once

#include <QTableView>

namespace wordring {

/// Shows a ResultModel in the width that it has, and sorts it from the keyboard too: Ctrl+1 to Ctrl+6.
class ResultTableView : public QTableView {
    Q_OBJECT

public:
    explicit ResultTableView(QWidget* parent = nullptr);

    void reset() override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitColumns();
    int neededWidth(int column) const;
};

} // namespace wordring

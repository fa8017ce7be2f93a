#pragma once

#include "rules/player.h"

#include <QWidget>

#include <set>

class QButtonGroup;

namespace wordring {

/// The levels as rising steps, of which one is chosen. Each is a button, for the keyboard and screen readers.
class LadderView : public QWidget {
    Q_OBJECT

public:
    explicit LadderView(QWidget* parent = nullptr);

    void showLadder(std::optional<Level> chosen, Level suggested, const std::set<Level>& beaten);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(wordring::Level level);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* m_steps;
};

} // namespace wordring

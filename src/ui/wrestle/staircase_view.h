#pragma once

#include "ui/widgets/word_list_view.h"
#include "ui/wrestle/staircase.h"

namespace wordring {

/// The whole chain as a staircase, as large as fits. A long game wraps and scrolls.
class StaircaseView : public WordListView {
    Q_OBJECT

public:
    explicit StaircaseView(QWidget* parent = nullptr);

    void showGame(const Wrestle& position, std::vector<WordRow> moves, const std::vector<Player>& players);
    const std::vector<Stair>& stairs() const { return m_stairs; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    void arrange();

    Wrestle m_position{"a", 1, 1};
    std::vector<WordRow> m_moves;
    std::vector<Player> m_players;
    std::vector<Stair> m_stairs;
    double m_pitch = 1;
    double m_labelWidth = 0;
};

} // namespace wordring

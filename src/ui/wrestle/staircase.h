#pragma once

#include "rules/wrestle/wrestle_rules.h"
#include "ui/widgets/word_list_view.h"
#include "ui/widgets/word_row.h"
#include <QImage>

namespace wordring {

/// One row of the chain's staircase: a word under the letters that it overlaps, or the chain's end after a card.
struct Stair {
    QString letters;
    int column = 0;
    int overlap = 0;
    /// Such as "Ann · 16".
    QString label;
    /// The same for a list. Its seat colours the overlap and the label.
    WordRow row;
};

/// A card starts a new flight at the left, and so does a word that would pass the last column. `moves` are those of
/// WrestleText::moves().
std::vector<Stair> stairsOf(const Wrestle& position, const std::vector<WordRow>& moves,
                            const std::vector<Player>& players, int columns);

/// A row is this many tile pitches high.
constexpr double stairHeight = 1.17;

void paintStair(QPainter& painter, const QRectF& box, const Stair& stair, double pitch, double labelWidth);

/// The whole staircase of a game, under its title and result.
QImage staircasePicture(const GameRecord& record);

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

#include "ui/wrestle/staircase_view.h"

#include <QPainter>
#include <QScrollBar>

namespace wordring {
namespace {

QFont stairLabelFont()
{
    return scaledFont(0.95, QFont::Bold);
}

int stairPadding()
{
    return zoomed(6);
}

} // namespace

class StaircaseView::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(StaircaseView& view) : QAbstractItemDelegate(&view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().raised);
            painter->drawRoundedRect(option.rect, zoomed(7), zoomed(7));
        }
        painter->setFont(stairLabelFont());
        paintStair(*painter, option.rect.adjusted(stairPadding(), 0, -stairPadding(), 0), m_view.m_stairs[index.row()],
                   m_view.m_pitch, m_view.m_labelWidth);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, static_cast<int>(m_view.m_pitch * stairHeight)};
    }

private:
    const StaircaseView& m_view;
};

StaircaseView::StaircaseView(QWidget* parent) : WordListView(parent)
{
    setObjectName("staircase");
    setFocusPolicy(Qt::TabFocus);
    setItemDelegate(new Delegate(*this));
}

void StaircaseView::showGame(const Wrestle& position, std::vector<WordRow> moves, const std::vector<Player>& players)
{
    setAccessibleName(tr("The whole chain"));
    m_position = position;
    m_moves = std::move(moves);
    m_players = players;
    arrange();
}

void StaircaseView::resizeEvent(QResizeEvent* event)
{
    const bool atEnd =
        verticalScrollBar()->value() > 0 && verticalScrollBar()->value() == verticalScrollBar()->maximum();
    WordListView::resizeEvent(event);
    arrange();
    if (atEnd)
        followLatestWord();
}

void StaircaseView::arrange()
{
    constexpr int fewestColumns = 8;
    if (m_moves.empty())
        return;
    const std::vector<Stair> unwrapped = stairsOf(m_position, m_moves, m_players, std::numeric_limits<int>::max());
    const QFontMetricsF metrics(stairLabelFont());
    // The scroll bar's room is always left free, so that its coming and going changes nothing.
    const double room = contentsRect().width() - verticalScrollBar()->sizeHint().width() - 2 * stairPadding();
    double columns = 1;
    m_labelWidth = 0;
    for (const Stair& stair : unwrapped) {
        columns = std::max(columns, static_cast<double>(stair.column + stair.letters.size()));
        m_labelWidth = std::max(m_labelWidth, metrics.horizontalAdvance(stair.label) + 2);
    }
    m_labelWidth = std::min(m_labelWidth, room / 3);
    const double forTiles = room - m_labelWidth - stairPadding();
    const double tallest = contentsRect().height() / (static_cast<double>(unwrapped.size()) * stairHeight);
    const double smallest = std::max<double>(zoomed(22), metrics.height() * 1.1);
    // A chain that needs several flights anyway may as well fill the height.
    const double widest = forTiles / columns >= smallest ? forTiles / columns : zoomed(32);
    m_pitch = std::clamp(std::min(tallest, widest), smallest, std::max<double>(smallest, zoomed(44)));
    m_stairs =
        stairsOf(m_position, m_moves, m_players, std::max(fewestColumns, static_cast<int>(forTiles / m_pitch + 0.001)));
    std::vector<WordRow> rows;
    std::ranges::transform(m_stairs, std::back_inserter(rows), &Stair::row);
    setRows(std::move(rows));
    viewport()->update();
}

} // namespace wordring

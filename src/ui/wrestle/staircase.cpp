#include "ui/wrestle/staircase.h"

#include "system/letters.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/tiles/tile_painter.h"
#include "ui/wrestle/wrestle_text.h"
#include <QPainter>
#include <QScrollBar>

namespace wordring {
namespace {

/// Enough of the chain's end to see what a card did.
constexpr int lettersAfterCard = 5;

class StairBuilder {
public:
    explicit StairBuilder(int columns) : m_columns(columns) {}

    void startFlight() { m_end = 0; }

    void add(Stair stair)
    {
        const auto length = static_cast<int>(stair.letters.size());
        stair.column = m_end - stair.overlap;
        if (stair.column < 0 || stair.column + length > m_columns)
            stair.column = 0;
        // A word that is wider than the page goes on in the next row.
        while (stair.letters.size() > m_columns) {
            stairs.push_back({stair.letters.left(m_columns),
                              0,
                              stair.overlap,
                              {},
                              {.kind = WordRow::Kind::Heading, .seat = stair.row.seat}});
            stair.letters.remove(0, m_columns);
            stair.overlap = std::max(0, stair.overlap - m_columns);
        }
        m_end = stair.column + static_cast<int>(stair.letters.size());
        stairs.push_back(std::move(stair));
    }

    std::vector<Stair> stairs;

private:
    int m_columns;
    /// The column after the chain's last letter.
    int m_end = 0;
};

} // namespace

std::vector<Stair> stairsOf(const Wrestle& position, const std::vector<WordRow>& moves,
                            const std::vector<Player>& players, int columns)
{
    StairBuilder builder(columns);
    builder.add({.letters = moves.front().word, .label = moves.front().points, .row = moves.front()});
    Wrestle before(position.start(), position.seats(), position.rounds());
    ChainMask mask;
    for (const WrestleTurn& turn : position.turns()) {
        if (const auto changed = turn.move.cards.empty() ? std::nullopt : before.chainAfter(turn.move.cards)) {
            const QString whole = mask.shown(*changed);
            const QString end = whole.right(std::max(lettersAfterCard, turn.overlap + 1));
            const QString cards = WrestleText::cards(turn.move.cards);
            builder.startFlight();
            builder.add({.letters = end == whole ? end : "…" + end,
                         .label = cards,
                         .row = {.kind = WordRow::Kind::Heading, .text = cards, .seat = turn.seat}});
        }
        before.play(turn.move);
        const WordRow& row = moves[before.turns().size()];
        if (row.word.startsWith(u'•'))
            mask.cover(before.chain(), turn.move.word);
        const QString name = Wording::isolated(Wording::name(players[turn.seat]));
        builder.add({row.word, 0, turn.overlap,
                     name + " · " + (turn.move.isPass() ? row.text : QString::number(turn.points())), row});
    }
    return std::move(builder.stairs);
}

void paintStair(QPainter& painter, const QRectF& box, const Stair& stair, double pitch, double labelWidth)
{
    const bool isWord = stair.row.kind == WordRow::Kind::Entry || stair.label.isEmpty();
    const double side = pitch * 0.93;
    for (int index = 0; index < stair.letters.size(); ++index) {
        const bool overlaps = index < stair.overlap;
        const TileLook look = !stair.letters[index].isLetter() ? TileLook::Bare
                              : !isWord                        ? TileLook::Slot
                              : overlaps                       ? TileLook::Owned
                                                               : TileLook::Plain;
        const QRectF tile(box.left() + (stair.column + index) * pitch, box.center().y() - side * tileAspect / 2, side,
                          side * tileAspect);
        paintTile(painter, tile,
                  {.text = stair.letters[index], .look = look, .seat = overlaps ? stair.row.seat : std::nullopt});
    }
    painter.setPen(stair.row.seat && isWord ? seatColour(*stair.row.seat) : theme().muted);
    painter.drawText(box, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(stair.label, Qt::ElideMiddle, static_cast<int>(labelWidth)));
}

QImage staircasePicture(const GameRecord& record)
{
    constexpr int margin = 40;
    constexpr int heading = 120;
    constexpr int labelWidth = 260;
    constexpr int narrowest = 480;
    // Image viewers and Qt's painter stop at about this height.
    constexpr int tallest = 30000;
    // The picture has only tiles, so it needs no spellings.
    const Wrestle position = positionOf(record);
    const std::vector<Stair> stairs =
        stairsOf(position, WrestleText(*Lexicon::build({})).moves(position, record.players), record.players, 44);
    const double pitch = stairs.size() > 100 ? 26 : 40;
    qsizetype columns = 0;
    for (const Stair& stair : stairs)
        columns = std::max(columns, stair.column + stair.letters.size());
    const int width = std::max(narrowest, qRound(static_cast<double>(columns) * pitch)) + labelWidth;
    const double height = heading + static_cast<double>(stairs.size()) * pitch * stairHeight + margin;
    if (height > tallest)
        return {};
    QImage picture(width + 2 * margin, qRound(height), QImage::Format_RGB32);
    picture.fill(theme().panel);
    QPainter painter(&picture);
    const auto useFont = [&](int pixels, QFont::Weight weight) {
        QFont font = scaledFont(1, weight);
        font.setPixelSize(pixels);
        painter.setFont(font);
    };
    const auto writeLine = [&](int baseline, const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(margin, baseline, painter.fontMetrics().elidedText(text, Qt::ElideRight, width));
    };
    QStringList scores;
    for (int seat = 0; seat < record.seats(); ++seat)
        scores << Wording::isolated(Wording::name(record.players[seat])) + ' ' + QString::number(record.scores()[seat]);
    useFont(30, QFont::ExtraBold);
    writeLine(58, "Wordring · " + GameSummary::title(record), theme().cool);
    useFont(18, QFont::Normal);
    writeLine(92, scores.join(" · "), theme().text);
    useFont(18, QFont::Bold);
    QRectF box(margin, heading, width, pitch * stairHeight);
    for (const Stair& stair : stairs) {
        paintStair(painter, box, stair, pitch, labelWidth - pitch / 2);
        box.translate(0, box.height());
    }
    painter.end();
    return picture;
}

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

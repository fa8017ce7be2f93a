#include "ui/tiles/word_tiles.h"

#include "ui/theme/look.h"

#include <QMouseEvent>
#include <QPainter>

namespace wordring {
namespace {

constexpr int largestWordPitch = 44;
constexpr int smallestWordPitch = 6;

QFont groupHeadingFont()
{
    return scaledFont(0.85, QFont::DemiBold);
}

void paintSmallTiles(QPainter& painter, const QPointF& corner, const WordTiles::Entry& entry, int pitch)
{
    using enum WordTiles::Look;
    const Theme& colours = theme();
    QPen edge(colours.border);
    QColor face = colours.raised;
    QColor ink = colours.warm;
    if (entry.look == Found) {
        edge.setColor(colours.tileEdge);
        face = colours.tile;
        ink = colours.tileText;
    } else if (entry.look == Marked) {
        edge.setColor(face = colours.warm);
        ink = colours.onAccent;
    } else if (entry.look != Blank) {
        if (entry.look == Hinted)
            edge = QPen(colours.warm, 2);
        face = colours.panel;
    }
    const double side = pitch - 1 - std::max(1, pitch / 14);
    QFont font = scaledFont(1, entry.look == Missed ? QFont::Normal : QFont::Bold);
    // Small tiles give more of their room to the letter.
    font.setPixelSize(qRound(side * 0.45) + 4);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    for (int index = 0; index < entry.length; ++index) {
        const QRectF box(corner.x() + index * pitch + 0.5, corner.y() + 0.5, side, side);
        painter.setPen(edge);
        painter.setBrush(face);
        painter.drawRoundedRect(box, side / 6, side / 6);
        const QString letter = entry.letters.mid(index, 1).toUpper();
        painter.setPen(ink);
        painter.drawText(box.center() + QPointF(-metrics.horizontalAdvance(letter) / 2, metrics.capHeight() / 2),
                         letter);
    }
}

} // namespace

WordTiles::WordTiles(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
}

void WordTiles::setGroups(std::vector<Group> groups)
{
    std::erase_if(groups, [](const Group& group) { return group.entries.empty(); });
    if (groups == m_groups)
        return;
    m_groups = std::move(groups);
    QStringList spoken;
    for (const Group& group : m_groups) {
        QStringList words;
        for (const Entry& entry : group.entries) {
            words << (entry.look == Look::Missed             ? tr("%1, missed").arg(entry.letters)
                      : entry.letters.size() == entry.length ? entry.letters
                                                             : tr("blank"));
        }
        spoken << group.heading + ": " + words.join(", ");
    }
    setAccessibleDescription(spoken.join(". "));
    arrange();
}

QSize WordTiles::sizeHint() const
{
    return minimumSizeHint().expandedTo({0, zoomed(m_preferredHeight)});
}

QSize WordTiles::minimumSizeHint() const
{
    return {zoomed(200), zoomed(60)};
}

bool WordTiles::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange)
        arrange();
    return QWidget::event(event);
}

void WordTiles::arrange()
{
    update();
    for (m_pitch = zoomed(largestWordPitch); m_pitch >= smallestWordPitch; --m_pitch) {
        // A plainer flow is taken only if it allows clearly larger tiles.
        for (const auto& [flow, percent] :
             {std::pair{Flow::GroupsApart, 100}, {Flow::Packed, 115}, {Flow::PackedWithoutHeadings, 170}}) {
            const int pitch = m_pitch * percent / 100;
            if (m_lines = linesAt(pitch, flow); !m_lines.empty() && pitch <= zoomed(largestWordPitch)) {
                m_pitch = pitch;
                return;
            }
        }
    }
    m_lines.clear();
    m_pitch = 0;
}

std::vector<WordTiles::Line> WordTiles::linesAt(int pitch, Flow flow) const
{
    const QFontMetrics metrics(groupHeadingFont());
    const int headingHeight = flow == Flow::PackedWithoutHeadings ? 0 : metrics.height() + pitch / 8;
    const int rowHeight = pitch + pitch / 12;
    // Every column leaves room for a heading, so that the rows line up.
    const int rows = (height() - headingHeight) / rowHeight;
    if (rows < 1)
        return {};
    std::vector<std::vector<Line>> columns;
    int row = rows;
    const auto startColumn = [&] {
        columns.emplace_back();
        row = 0;
    };
    for (const Group& group : m_groups) {
        const auto count = static_cast<int>(group.entries.size());
        const int headingRows = (headingHeight + rowHeight - 1) / rowHeight;
        if (flow == Flow::GroupsApart || row + headingRows >= rows)
            startColumn();
        else
            row += headingRows;
        if (headingHeight > 0) {
            columns.back().push_back(
                {{0, row * rowHeight, metrics.horizontalAdvance(group.heading) + 1, headingHeight}, group.heading});
        }
        // A group with columns of its own shares its words out evenly between them.
        const int shares = (count + rows - 1) / rows;
        const int depth = flow == Flow::GroupsApart ? (count + shares - 1) / shares : rows;
        for (const Entry& entry : group.entries) {
            if (row == depth)
                startColumn();
            columns.back().push_back({{0, headingHeight + row++ * rowHeight, entry.length * pitch, pitch}, {}, entry});
        }
    }

    std::vector<int> widths;
    int spare = width();
    int bottom = 0;
    for (const std::vector<Line>& column : columns) {
        spare -= widths.emplace_back(
            std::ranges::max(column, {}, [](const Line& line) { return line.box.width(); }).box.width());
        bottom = std::max(bottom, column.back().box.bottom());
    }
    const auto gaps = static_cast<int>(columns.size()) - 1;
    if (spare < gaps * pitch / 2)
        return {};
    const int gap = std::clamp(spare / (gaps + 2), pitch / 2, pitch * 3 / 2);
    std::vector<Line> lines;
    int left = (spare - gaps * gap) / 2;
    for (std::size_t index = 0; index < columns.size(); left += widths[index++] + gap) {
        for (const Line& line : columns[index])
            lines.emplace_back(line).box.translate(left, (height() - bottom) / 2);
    }
    return lines;
}

void WordTiles::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line& line : m_lines) {
        if (!event->rect().intersects(line.box))
            continue;
        painter.setFont(groupHeadingFont());
        painter.setPen(theme().muted);
        painter.drawText(line.box, Qt::AlignLeft | Qt::AlignVCenter, line.heading);
        paintSmallTiles(painter, line.box.topLeft(), line.entry, m_pitch);
    }
}

QString WordTiles::wordAt(const QPoint& point) const
{
    const auto line = std::ranges::find_if(m_lines, [&](const Line& each) { return each.box.contains(point); });
    return line != m_lines.end() && line->entry.letters.size() == line->entry.length ? line->entry.letters : QString();
}

void WordTiles::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(wordAt(event->pos()).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void WordTiles::mouseReleaseEvent(QMouseEvent* event)
{
    if (const QString word = wordAt(event->pos()); !word.isEmpty())
        emit wordChosen(word);
}

} // namespace wordring

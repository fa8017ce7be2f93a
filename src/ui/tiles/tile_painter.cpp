#include "ui/tiles/tile_painter.h"

#include "ui/theme/look.h"

namespace wordring {
namespace {

struct TileColours {
    QColor face;
    QColor edge;
    QColor text;
};

TileColours coloursOf(const TileFace& face)
{
    const Theme& colours = theme();
    const QColor accent =
        face.seat && face.look == TileLook::Owned ? seatColour(*face.seat) : colours.accent(face.accent);
    switch (face.look) {
    case TileLook::Plain:
        return {colours.tile, face.seat ? seatColour(*face.seat) : colours.tileEdge, colours.tileText};
    case TileLook::Accent:
    case TileLook::Owned:
        return {accent, accent.darker(150), colours.onAccent};
    case TileLook::Matching:
        return {colours.panel, accent, accent};
    case TileLook::Fresh:
        return {colours.freshTile, colours.freshTile.darker(170), colours.freshTileText};
    case TileLook::Missing:
        return {colours.panel, colours.bad, colours.bad};
    case TileLook::Caret:
        return {{}, accent, colours.muted};
    case TileLook::Slot:
    case TileLook::Bare:
        break;
    }
    return {{}, colours.outline, colours.muted};
}

void paintBody(QPainter& painter, const QRectF& box, const QRectF& top, const TileFace& face, bool hovered)
{
    const TileColours colours = coloursOf(face);
    const double radius = box.width() * 0.17;
    const double line = std::max(1.0, box.width() / 60);
    if (face.look == TileLook::Slot || face.look == TileLook::Caret) {
        const bool caret = face.look == TileLook::Caret;
        const double width = caret ? std::max(2.0, 2 * line) : line;
        painter.setPen(QPen(colours.edge, width, caret ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(top.adjusted(width, width, -width, -width), radius, radius);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.edge);
    const bool rimless = face.look == TileLook::Plain && face.seat;
    painter.drawRoundedRect(rimless ? box.adjusted(0, radius, 0, 0) : box, radius, radius);
    if (rimless) {
        painter.setBrush(theme().tileEdge);
        painter.drawRoundedRect(top, radius, radius);
    }
    const bool dark = colours.face.lightness() < 128;
    painter.setBrush(!hovered ? colours.face : dark ? colours.face.lighter(125) : colours.face.darker(106));
    painter.drawRoundedRect(top.adjusted(line, line, -line, -line), radius - line, radius - line);
}

} // namespace

void paintTile(QPainter& painter, const QRectF& box, const TileFace& face, bool hovered)
{
    const QRectF top(box.topLeft(), QSizeF(box.width(), box.height() / tileAspect));
    const QColor ink = coloursOf(face).text;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (face.look != TileLook::Bare)
        paintBody(painter, box, top, face, hovered);

    const double side = top.height();
    if (face.symbol)
        paintSymbol(painter, *face.symbol, top.adjusted(side / 4, side / 4, -side / 4, -side / 4), ink);
    if (face.look == TileLook::Missing)
        paintSymbol(painter, Symbol::Cross,
                    QRectF(top.right() - side * 0.3, top.top() + side * 0.07, side * 0.24, side * 0.24), ink);

    QFont font = scaledFont(1, face.look == TileLook::Slot ? QFont::Normal : QFont::Bold);
    font.setPixelSize(std::max(1, qRound(side * 0.54)));
    const QFontMetricsF metrics(font);
    const double letterHeight = face.text.isUpper() ? metrics.capHeight() : metrics.xHeight() * 1.1;
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(top.center() + QPointF(-metrics.horizontalAdvance(face.text) / 2, letterHeight / 2), face.text);
    painter.restore();
}

namespace {

constexpr double pictureRowPitch = 1.1;

} // namespace

TilePicture::TilePicture(QWidget* parent) : QWidget(parent) {}

void TilePicture::setRuns(std::vector<Run> runs, int pitch, Qt::Alignment alignment)
{
    m_runs = std::move(runs);
    m_pitch = pitch;
    m_alignment = alignment;
    m_extent = {1, 1};
    QString letters;
    for (const Run& run : m_runs)
        letters += run.letters;
    setAccessibleName(letters);
    for (const Run& run : m_runs)
        m_extent =
            m_extent.expandedTo({static_cast<double>(run.column + run.letters.size()), 1 + run.row * pictureRowPitch});
    updateGeometry();
    update();
}

void TilePicture::drawLogo()
{
    setRuns({{"WORD", {.look = TileLook::Accent, .accent = Accent::Warm}}, {"RING", {.look = TileLook::Accent}, 4}}, 50,
            Qt::AlignLeft);
}

QSize TilePicture::sizeHint() const
{
    return (m_extent * zoomed(m_pitch)).toSize();
}

QSize TilePicture::minimumSizeHint() const
{
    return sizeHint() * 0.55;
}

void TilePicture::paintEvent(QPaintEvent* /*event*/)
{
    const double pitch = std::min({width() / m_extent.width(), height() / m_extent.height(), m_pitch * look().zoom});
    const double left = m_alignment.testFlag(Qt::AlignLeft) ? 0 : (width() - pitch * m_extent.width()) / 2;
    const double top = (height() - pitch * m_extent.height()) / 2;
    const double side = std::floor(pitch * 0.91);
    QPainter painter(this);
    for (const Run& run : m_runs) {
        TileFace face = run.face;
        // A face with a text of its own is written once, across the run's places.
        if (!face.text.isEmpty()) {
            paintTile(painter,
                      QRectF(left + run.column * pitch, top + run.row * pitch * pictureRowPitch,
                             static_cast<double>(run.letters.size()) * pitch, side * tileAspect),
                      face);
            continue;
        }
        for (int index = 0; index < run.letters.size(); ++index) {
            face.text = run.letters[index];
            const QPointF corner(left + (run.column + index) * pitch, top + run.row * pitch * pictureRowPitch);
            paintTile(painter, QRectF(corner.toPoint(), QSizeF(side, side * tileAspect)), face);
        }
    }
}

} // namespace wordring

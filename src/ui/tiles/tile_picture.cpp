#include "ui/tiles/tile_picture.h"

#include "ui/theme/look.h"

namespace wordring {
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
        for (int index = 0; index < run.letters.size(); ++index) {
            face.text = run.letters[index];
            const QPointF corner(left + (run.column + index) * pitch, top + run.row * pitch * pictureRowPitch);
            paintTile(painter, QRectF(corner.toPoint(), QSizeF(side, side * tileAspect)), face);
        }
    }
}

} // namespace wordring

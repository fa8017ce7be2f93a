#include "ui/celebration/celebration.h"

#include "base/random.h"
#include "ui/theme/look.h"
#include "ui/tiles/tile_painter.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace wordring {

Celebration::Celebration(const PreferenceFile& preferences, QWidget* window)
    : QWidget(window), m_preferences(preferences)
{
    setObjectName("celebration");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&preferences, &PreferenceFile::changed, this, [this, volume = preferences.values().volume]() mutable {
        if (const int chosen = m_preferences.values().volume; std::exchange(volume, chosen) != chosen)
            cheer({Cheer::Kind::YourTurn});
    });
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_animation, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Celebration::cheer(const Cheer& cheer)
{
    const Preferences& values = m_preferences.values();
    if (!values.animations)
        return;
    if (!values.muted && values.volume > 0) {
        m_sounds.play(cheer.kind, values.volume);
        emit sounded(cheer.kind);
    }
    if (cheer.kind < Cheer::Kind::Feat)
        return;
    m_triumph = cheer.kind == Cheer::Kind::Triumph;
    m_word = cheer.word.toUpper();
    setAccessibleName(cheer.text);
    // A feat covers only the strip around its badge, so that the rest of the window isn't painted again and again.
    const QPoint top = cheer.panel ? cheer.panel->mapTo(parentWidget(), QPoint(cheer.panel->width() / 2, 0)) : QPoint();
    setGeometry(m_triumph ? parentWidget()->rect()
                          : QRect(top - QPoint(zoomed(280), zoomed(60)),
                                  QSize(zoomed(560), zoomed(m_word.isEmpty() ? 120 : 230))));
    m_badgeCentre = top - pos();
    raise();
    show();
    m_animation.stop();
    m_animation.setDuration(m_triumph || !m_word.isEmpty() ? 1900 : 1500);
    m_animation.start();
}

void Celebration::paintEvent(QPaintEvent* /*event*/)
{
    const double progress = m_animation.currentValue().toDouble();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (m_triumph)
        paintConfetti(painter, progress);
    if (!m_word.isEmpty())
        paintWord(painter, progress);
    if (!accessibleName().isEmpty())
        paintBadge(painter, progress);
}

void Celebration::paintConfetti(QPainter& painter, double progress) const
{
    // The same seed for every frame gives each piece the same path.
    Random random(Seed{7});
    const auto between = [&](double least, double most) {
        return least + (most - least) * static_cast<double>(random.below(1000)) / 1000;
    };
    const double burst = 1 - std::pow(1 - progress, 4);
    painter.setOpacity(std::min(1.0, 3 * (1 - progress)) * 0.9);
    for (int piece = 0; piece < 44; ++piece) {
        const double side = zoomed(13) * between(0.7, 1.2);
        const double across = between(-1, 1);
        const double down = between(0, 1);
        painter.save();
        painter.translate(width() * (0.5 + across * (0.3 + 0.18 * burst)),
                          height() * (progress * (0.3 + 0.5 * down) - 0.06 * (1 - down)));
        painter.rotate(between(-300, 300) * progress + across * 90);
        painter.setBrush(theme().seat(piece));
        painter.drawRoundedRect(QRectF(-side / 2, -side / 2, side, side), side / 4, side / 4);
        painter.restore();
    }
}

void Celebration::paintWord(QPainter& painter, double progress) const
{
    const auto letters = static_cast<double>(m_word.size());
    const double pitch = std::min<double>(zoomed(66), zoomed(480) / letters);
    const QRectF row(m_badgeCentre + QPointF(-pitch * letters / 2, zoomed(52)), QSizeF(pitch * letters, pitch));
    painter.setOpacity(std::min({1.0, 0.3 + 12 * progress, 6 * (1 - progress)}));
    painter.setPen(QPen(theme().warm, 2));
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(row.adjusted(-zoomed(22), -zoomed(52), zoomed(22), zoomed(26)), zoomed(18), zoomed(18));
    painter.setPen(Qt::NoPen);
    for (int index = 0; index < m_word.size(); ++index) {
        // Each tile hops in its turn, and lands lit up.
        const double hop = std::clamp((progress - 0.3 * index / letters) * 5, 0.0, 1.0);
        const QPointF corner(row.left() + (index + 0.04) * pitch,
                             row.top() - std::sin(hop * std::numbers::pi) * pitch / 3);
        paintTile(painter, QRectF(corner, QSizeF(1, tileAspect) * pitch * 0.92),
                  {m_word[index], hop > 0.5 ? TileLook::Accent : TileLook::Plain, Accent::Warm});
    }
}

void Celebration::paintBadge(QPainter& painter, double progress) const
{
    painter.setFont(scaledFont(1.15, QFont::Bold));
    const QSizeF size = QSizeF(painter.fontMetrics().size(0, accessibleName())) + QSizeF(zoomed(36), zoomed(12));
    const QRectF badge(QPointF(-size.width() / 2, -size.height() / 2), size);
    const double scale = QEasingCurve(QEasingCurve::OutBack).valueForProgress(std::min(1.0, 0.3 + progress * 5));
    painter.setOpacity(std::min(1.0, 6 * (1 - progress)));
    painter.translate(m_badgeCentre);
    painter.scale(scale, scale);
    painter.setBrush(theme().good);
    painter.drawRoundedRect(badge, size.height() / 2, size.height() / 2);
    painter.setPen(theme().onAccent);
    painter.drawText(badge, Qt::AlignCenter, accessibleName());
}

} // namespace wordring

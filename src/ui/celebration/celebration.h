#pragma once

#include "storage/preference_file.h"
#include "ui/celebration/sounds.h"

#include <QVariantAnimation>

namespace wordring {

/// Marks a good moment with a sound, a badge, dancing tiles or confetti. It lies over the window, and takes no input.
class Celebration : public QWidget {
    Q_OBJECT

public:
    Celebration(const PreferenceFile& preferences, QWidget* window);

public slots:
    void cheer(const wordring::Cheer& cheer);

signals:
    void sounded(wordring::Cheer::Kind kind);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintConfetti(QPainter& painter, double progress) const;
    void paintWord(QPainter& painter, double progress) const;
    void paintBadge(QPainter& painter, double progress) const;

    const PreferenceFile& m_preferences;
    SoundPlayer m_sounds;
    QVariantAnimation m_animation;
    bool m_triumph = false;
    QString m_word;
    QPointF m_badgeCentre;
};

} // namespace wordring

#pragma once

#include "win32/voice.h"

#include <QProcess>

namespace wordring {

/// Says texts in one language: with a voice of Windows, or elsewhere with the system's speech program.
class Speaker : public QObject {
    Q_OBJECT

public:
    /// This looks for a voice, so it is not made before there is something to say. `language` is a code such as "de".
    explicit Speaker(const std::string& language);
    ~Speaker() override;

    bool hasVoice() const;
    /// Breaks off what it was saying. There must be a voice.
    void say(const QString& text);

signals:
    /// No voice that it found works.
    void lostVoice();

private:
#ifdef Q_OS_WIN
    std::unique_ptr<win32::Voice> m_voice;
#else
    void hush();

    QString m_language;
    /// Those that are installed and have not failed, the best first.
    QStringList m_programs;
    QProcess* m_process = nullptr;
#endif
};

} // namespace wordring

#include "ui/widgets/speaker.h"

#include <QStandardPaths>

namespace wordring {

#ifdef Q_OS_WIN

Speaker::Speaker(const std::string& language) : m_voice(win32::Voice::find(language)) {}

Speaker::~Speaker() = default;

bool Speaker::hasVoice() const
{
    return m_voice != nullptr;
}

void Speaker::say(const QString& text)
{
    if (m_voice->say(text.toStdWString()))
        return;
    m_voice.reset();
    emit lostVoice();
}

#else

Speaker::Speaker(const std::string& language) : m_language(QString::fromStdString(language))
{
    for (const char* name : {"espeak-ng", "espeak", "spd-say"})
        m_programs << QStandardPaths::findExecutable(name);
    m_programs.removeAll(QString());
}

Speaker::~Speaker()
{
    hush();
}

bool Speaker::hasVoice() const
{
    return !m_programs.isEmpty();
}

void Speaker::say(const QString& text)
{
    hush();
    m_process = new QProcess(this);
    const auto tryTheNext = [this, text] {
        m_programs.removeFirst();
        if (hasVoice())
            say(text);
        else
            emit lostVoice();
    };
    connect(m_process, &QProcess::errorOccurred, this, [tryTheNext](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            tryTheNext();
    });
    connect(m_process, &QProcess::finished, this, [tryTheNext](int status) {
        if (status != 0)
            tryTheNext();
    });
    // A list's text comes after "--" so that it can't pass for an option.
    const QString program = m_programs.front();
    if (program.endsWith("spd-say"))
        m_process->start(program, {"-w", "-r", "-20", "-l", m_language, "--", text});
    else
        m_process->start(program, {"-s", "140", "-v", m_language, "--", text});
}

void Speaker::hush()
{
    if (QProcess* process = std::exchange(m_process, nullptr)) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished();
        process->deleteLater();
    }
}

#endif

} // namespace wordring

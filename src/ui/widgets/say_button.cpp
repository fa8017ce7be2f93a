#include "ui/widgets/say_button.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace wordring {
namespace {

/// It fails if Windows has no voice for the language.
constexpr auto windowsSpeech =
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech;"
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    "$voice.SelectVoice(@($voice.GetInstalledVoices().VoiceInfo |"
    " Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $env:WORDRING_SAY_IN })[0].Name);"
    "$voice.Speak($env:WORDRING_SAY)";

QStringList installedSpeechPrograms()
{
#ifdef Q_OS_WIN
    const QStringList names{"powershell"};
#else
    const QStringList names{"espeak-ng", "espeak", "spd-say"};
#endif
    QStringList paths;
    for (const QString& name : names)
        paths << QStandardPaths::findExecutable(name);
    paths.removeAll(QString());
    return paths;
}

} // namespace

SayButton::SayButton(QWidget* parent) : QPushButton(parent)
{
    hide();
    connect(this, &QPushButton::clicked, this, &SayButton::say);
}

SayButton::~SayButton()
{
    hush();
}

void SayButton::offer(const QString& word, const QString& clue, const std::string& language)
{
    // A voice would read out each underscore of a blank.
    QStringList parts{word, QString(clue).replace('_', ' ').simplified(), clue.isEmpty() ? QString() : word};
    parts.removeAll(QString());
    m_text = parts.join(". ");
    m_language = QString::fromStdString(language);
    if (!m_programs && !m_text.isEmpty())
        m_programs = installedSpeechPrograms();
    setText(word.isEmpty() ? tr("Say the clue") : tr("Say the word"));
    setShortcut(Qt::Key_F4);
    setToolTip(shortcut().toString(QKeySequence::NativeText));
    setVisible(!m_text.isEmpty() && m_programs && !m_programs->isEmpty());
}

void SayButton::say()
{
    hush();
    if (!m_programs || m_programs->isEmpty())
        return hide();
    m_speaker = new QProcess(this);
    const auto tryTheNext = [this] {
        m_programs->removeFirst();
        say();
    };
    connect(m_speaker, &QProcess::errorOccurred, this, [tryTheNext](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            tryTheNext();
    });
    connect(m_speaker, &QProcess::finished, this, [tryTheNext](int status) {
        if (status != 0)
            tryTheNext();
    });
    // A list's text is never part of a script, and comes after "--" so that it can't pass for an option.
    const QString program = m_programs->front();
    const QString name = QFileInfo(program).baseName();
    if (name == "powershell") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WORDRING_SAY", m_text);
        environment.insert("WORDRING_SAY_IN", m_language);
        m_speaker->setProcessEnvironment(environment);
        m_speaker->start(program, {"-NoProfile", "-NonInteractive", "-Command", windowsSpeech});
    } else if (name == "spd-say") {
        m_speaker->start(program, {"-w", "-r", "-20", "-l", m_language, "--", m_text});
    } else {
        m_speaker->start(program, {"-s", "140", "-v", m_language, "--", m_text});
    }
}

void SayButton::hush()
{
    if (QProcess* speaker = std::exchange(m_speaker, nullptr)) {
        speaker->disconnect(this);
        speaker->kill();
        speaker->waitForFinished();
        speaker->deleteLater();
    }
}

} // namespace wordring

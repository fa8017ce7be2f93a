#include "ui/widgets/say_button.h"

namespace wordring {

SayButton::SayButton(QWidget* parent) : QPushButton(parent)
{
    hide();
    connect(this, &QPushButton::clicked, this, [this] {
        if (const auto speaker = m_speakers.find(m_language); speaker != m_speakers.end() && speaker->second.hasVoice())
            speaker->second.say(m_text);
    });
}

void SayButton::offer(const QString& word, const QString& clue, const std::string& language)
{
    // A voice would read out each underscore of a blank.
    QStringList parts{word, QString(clue).replace('_', ' ').simplified(), clue.isEmpty() ? QString() : word};
    parts.removeAll(QString());
    m_text = parts.join(". ");
    m_language = language;
    if (m_text.isEmpty())
        return hide();
    const Speaker& speaker = m_speakers.try_emplace(language, language).first->second;
    connect(&speaker, &Speaker::lostVoice, this, &QWidget::hide, Qt::UniqueConnection);
    setText(word.isEmpty() ? tr("Say the clue") : tr("Say the word"));
    setShortcut(Qt::Key_F4);
    setToolTip(shortcut().toString(QKeySequence::NativeText));
    setVisible(speaker.hasVoice());
}

} // namespace wordring

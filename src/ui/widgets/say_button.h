#pragma once

#include <QProcess>
#include <QPushButton>

namespace wordring {

/// Has the system's own speech program say a text. It shows only while there is a text and such a program, which it
/// first looks for when it is given a text.
class SayButton : public QPushButton {
    Q_OBJECT

public:
    explicit SayButton(QWidget* parent = nullptr);
    ~SayButton() override;

    /// Says the word, then its clue, and then the word again. Either may be empty. `language` is a code such as "de".
    void offer(const QString& word, const QString& clue, const std::string& language);

private:
    void say();
    void hush();

    QString m_text;
    QString m_language;
    /// Those that are installed and have not failed, the best first. Empty until they are looked for.
    std::optional<QStringList> m_programs;
    QProcess* m_speaker = nullptr;
};

} // namespace wordring

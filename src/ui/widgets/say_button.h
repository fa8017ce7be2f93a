#pragma once

#include "ui/widgets/speaker.h"

#include <QPushButton>

#include <map>

namespace wordring {

/// Has the system say a text. It shows only while there is a text and a voice for its language.
class SayButton : public QPushButton {
    Q_OBJECT

public:
    explicit SayButton(QWidget* parent = nullptr);

    /// Says the word, then its clue, and then the word again. Either may be empty. `language` is a code such as "de".
    void offer(const QString& word, const QString& clue, const std::string& language);

private:
    QString m_text;
    std::string m_language;
    std::map<std::string, Speaker> m_speakers;
};

} // namespace wordring

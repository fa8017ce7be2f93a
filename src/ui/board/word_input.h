#pragma once

#include "lexicon/language.h"

#include <QObject>

class QKeyEvent;

namespace wordring {

/// Turns keys, input methods and paste into letters, going by the text of an event rather than its key code.
class WordInput : public QObject {
    Q_OBJECT

public:
    /// `field` is where the word appears; it gets the focus when letters are typed anywhere on `board`.
    WordInput(QWidget* board, QWidget* field);

    /// For a child that would otherwise keep letters for itself, as a list does.
    void takeLettersFrom(QWidget* child);

    /// An accent that its alphabet lacks is folded.
    void setLanguage(Language language) { m_language = std::move(language); }
    /// Whether spaces, hyphens and apostrophes stand ready in the answer, so that typing one is no slip.
    void setSkipsMarks(bool skips) { m_skipsMarks = skips; }

signals:
    /// Only letters of the alphabet.
    void typed(const wordring::Word& letters);
    /// Something was typed that no word has in it.
    void rejected(const QString& characters);
    void erased();
    void cleared();
    void submitted();
    void spacePressed();
    /// A space, or while marks are skipped any of them.
    void markTyped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key);
    void enterText(const QString& text);

    QWidget* m_field;
    Language m_language = Language::english();
    bool m_skipsMarks = false;
};

} // namespace wordring

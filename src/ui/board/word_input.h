#pragma once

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

    /// The stored letters that count besides a–z. Any other accent is folded.
    void setOwnLetters(std::string letters) { m_ownLetters = std::move(letters); }

signals:
    /// Only letters of the alphabet, as stored.
    void typed(const std::string& letters);
    /// Something was typed that no word has in it.
    void rejected(const QString& characters);
    void erased();
    void cleared();
    void submitted();
    void spacePressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key);
    void enterText(const QString& text);

    QWidget* m_field;
    std::string m_ownLetters;
};

} // namespace wordring

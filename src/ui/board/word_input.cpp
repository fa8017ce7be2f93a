#include "ui/board/word_input.h"

#include "lexicon/word.h"
#include "rules/forger/spelling.h"
#include "system/letters.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QWidget>

namespace wordring {

WordInput::WordInput(QWidget* board, QWidget* field) : QObject(board), m_field(field)
{
    field->setAttribute(Qt::WA_InputMethodEnabled);
    field->setInputMethodHints(Qt::ImhPreferLatin | Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
    takeLettersFrom(board);
    takeLettersFrom(field);
}

void WordInput::takeLettersFrom(QWidget* child)
{
    child->installEventFilter(this);
}

bool WordInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return handleKey(*static_cast<QKeyEvent*>(event));
    if (event->type() != QEvent::InputMethod)
        return false;
    enterText(static_cast<QInputMethodEvent*>(event)->commitString());
    return true;
}

bool WordInput::handleKey(const QKeyEvent& key)
{
    // Windows reports AltGr as Ctrl and Alt together.
    const auto held = key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool isCommand = held && held != (Qt::ControlModifier | Qt::AltModifier);
    if (key.matches(QKeySequence::Paste)) {
        enterText(QGuiApplication::clipboard()->text().trimmed());
    } else if (key.key() == Qt::Key_Escape || key.matches(QKeySequence::DeleteStartOfWord)) {
        m_field->setFocus();
        emit cleared();
    } else if (key.key() == Qt::Key_Backspace) {
        emit erased();
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        if (!key.isAutoRepeat())
            emit submitted();
    } else if (key.key() == Qt::Key_Space) {
        emit spacePressed();
        emit markTyped();
    } else if (!isCommand && !key.text().isEmpty() && key.text().front().isPrint()) {
        enterText(key.text());
    } else {
        return false;
    }
    return true;
}

void WordInput::enterText(const QString& text)
{
    constexpr qsizetype mostQuoted = 12;
    const Word letters = foldedWord(text.left(4 * maxWordLength), m_language);
    if (const auto mark = std::ranges::find_if(letters, standsReady); m_skipsMarks && mark != letters.end()) {
        enterText(lettersText({letters.begin(), mark}));
        emit markTyped();
        return enterText(lettersText({mark + 1, letters.end()}));
    }
    // Dropping the odd characters of "rock 'n' roll" would enter a word that nobody meant.
    if (!letters.empty() && !m_language.isLetters(letters)) {
        emit rejected(text.simplified().left(mostQuoted));
    } else if (!letters.empty()) {
        emit typed(letters);
        if (m_field->isVisible())
            m_field->setFocus();
    }
}

} // namespace wordring

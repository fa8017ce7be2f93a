#pragma once

#include "lexicon/word.h"

#include <QString>

#include <span>
#include <string_view>

namespace wordring {

constexpr qsizetype maxClueLength = 300;

/// A list's own definitions. They share one text, since there may be millions.
class Clues {
public:
    Clues() = default;
    /// From what lines() gave. Any text may be read.
    explicit Clues(QByteArray lines) : m_lines(std::move(lines)) {}

    /// Words must come in rising order. The clue is put on one line and cut to maxClueLength; an empty one is ignored.
    void add(std::string_view word, const QString& clue);
    /// Empty if the word has none.
    QString of(const Word& letters) const;
    qsizetype size() const { return m_lines.count('\n'); }
    /// A word, a tab and its clue on each, in UTF-8.
    const QByteArray& lines() const { return m_lines; }

private:
    QByteArray m_lines;
};

/// `clue` with a blank in place of each of the `answers`, their forms, and the words that are built on them.
QString withBlanks(const QString& clue, std::span<const std::string> answers);

} // namespace wordring

#pragma once

#include "lexicon/blocklist.h"

#include <QString>

namespace wordring {

/// Removes the invisible characters that change the direction of text, with which a word can be shown reversed.
QString withoutDirectionControls(QString text);

/// Makes the name that a guest has typed fit for a shared screen.
class NameMask {
public:
    explicit NameMask(std::shared_ptr<const Lexicon> dictionary);

    /// Dots take the place of each offensive word, even one that is spelled with digits or spaced out.
    QString masked(const QString& name) const;

private:
    /// The letters that a reader would see in the text, in UTF-8.
    std::string lettersIn(const QString& text) const;
    bool offends(const QString& text) const;
    /// Whether an offensive word runs across the spaces of the name.
    bool offendsAcrossSpaces(const QString& name) const;

    std::shared_ptr<const Lexicon> m_dictionary;
    Blocklist m_blocklist;
    WordPatterns m_patterns;
};

} // namespace wordring

#pragma once

#include "lexicon/blocklist.h"

#include <QString>

namespace wordring {

/// Makes the name that a guest has typed fit for a shared screen.
class NameMask {
public:
    explicit NameMask(std::shared_ptr<const Lexicon> dictionary);

    /// Dots take the place of each offensive word, even one that is spelled with digits or spaced out.
    QString masked(const QString& name) const;

private:
    bool offends(const QString& text) const;

    std::shared_ptr<const Lexicon> m_dictionary;
    Blocklist m_blocklist;
};

} // namespace wordring

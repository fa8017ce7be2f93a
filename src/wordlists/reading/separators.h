#pragma once

#include "wordlists/reading/columns.h"

namespace wordring::lists {

/// A run of punctuation that parts an entry from its definition on nearly every line, such as " - " or "@@".
struct SharedSeparator {
    std::string_view text;
    /// It is neither a table's delimiter nor one of the usual marks of a remark.
    bool unusual = false;
    /// Mostly, more than one word follows it.
    bool beforePhrases = false;
};

std::optional<SharedSeparator> sharedSeparator(const Row& lines);

/// What parts the cards of a text that has them all on one line, as in "anvil::a block;;ember::a coal".
std::optional<std::string_view> cardSeparator(std::string_view line);

/// The text with `character` in place of each `separator`, and a space wherever it had that character.
std::string withSeparatorAs(char character, std::string_view text, std::string_view separator);

} // namespace wordring::lists

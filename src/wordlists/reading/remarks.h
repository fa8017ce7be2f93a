#pragma once

#include <string_view>

namespace wordring::lists {

/// The definition in the text that goes with a word, without the separator, pronunciation, forms and part of speech in
/// front of it. Empty if nothing else is there.
std::string_view definitionIn(std::string_view remark);

/// What follows `part` in `whole`, which it must lie within.
std::string_view textAfter(std::string_view part, std::string_view whole);

} // namespace wordring::lists

#pragma once

#include <string>
#include <string_view>

namespace wordring {

/// In the order in which the reasons are tried.
enum class Verdict { Ok, NotLetters, NotOnRack, NotInDictionary, Inflection, Repeated, CardUnavailable };

/// What a player typed, as the rules see it: trimmed and in lower case, whatever the locale.
std::string normalized(std::string_view typed);

} // namespace wordring

#pragma once

#include <string>
#include <string_view>

namespace wordring {

/// UTF-8 as the engine stores it, with one byte for each of the extraLetters. Nothing is folded, and any text may be
/// given: a typed character that shares its byte with one of those letters is kept apart from it.
std::string storedFromUtf8(std::string_view text);
/// The way back.
std::string utf8FromStored(std::string_view stored);

} // namespace wordring

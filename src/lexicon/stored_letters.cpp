#include "lexicon/stored_letters.h"

#include "lexicon/word.h"

namespace wordring {
namespace {

/// Private-use characters that stand for {, |, } and ~, whose bytes the extraLetters have taken.
constexpr std::array<std::string_view, extraLetters.size()> displaced{"\uF07B", "\uF07C", "\uF07D", "\uF07E"};

/// Exchanges each of `from` for its byte after 'z', and such a byte for its entry in `to`.
std::string exchangeLetters(std::string_view text, const decltype(displaced)& from, const decltype(displaced)& to)
{
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const auto starts = [&](std::string_view spelling) { return text.starts_with(spelling); };
        const auto place = byte < 0x80 ? from.size() : std::ranges::find_if(from, starts) - from.begin();
        if (place < from.size())
            result += static_cast<char>('z' + 1 + place);
        else if (byte > 'z' && byte <= lastStoredLetter)
            result += to[byte - 'z' - 1];
        else
            result += text.front();
        text.remove_prefix(place < from.size() ? from[place].size() : 1);
    }
    return result;
}

} // namespace

std::string storedFromUtf8(std::string_view text)
{
    return exchangeLetters(text, extraLetters, displaced);
}

std::string utf8FromStored(std::string_view stored)
{
    return exchangeLetters(stored, displaced, extraLetters);
}

} // namespace wordring

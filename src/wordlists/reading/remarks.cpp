#include "wordlists/reading/remarks.h"

#include "wordlists/reading/entry.h"

#include <algorithm>

namespace wordring::lists {
namespace {

/// Of what stands in front of a definition; 0 once the definition starts.
std::size_t preludeLength(std::string_view text)
{
    if (const std::size_t kind = std::string_view("([{</").find(text.front()); kind != std::string_view::npos) {
        const std::size_t closing = text.find(")]}>/"[kind], 1);
        const bool isGroup = closing != std::string_view::npos && !text.starts_with("/ ");
        return isGroup ? closing + 1 : 1;
    }
    for (const std::string_view start : {"–", "—", "→", "：", "†", "noun", "verb", "adjective", "adverb"}) {
        if (text.starts_with(start) &&
            (start.front() < 'a' || start.front() > 'z' || !isWordLike(text.substr(start.size(), 1))))
            return start.size();
    }
    return std::max(std::min(text.find_first_not_of(" \t\n:=-,;|*>~#&)]."), text.size()), partOfSpeechLength(text));
}

} // namespace

std::string_view definitionIn(std::string_view remark)
{
    // Far more than any clue keeps.
    constexpr std::size_t longestRemark = 2048;
    std::string_view text = trimmed(remark.substr(0, longestRemark), " \t\n,;|");
    // The quotes of a CSV cell, or the one that closes a quoted line.
    if (text.ends_with('"') && (text.starts_with('"') || std::ranges::count(text, '"') % 2 == 1))
        text = text.substr(0, text.size() - 1).substr(text.size() > 1 && text.starts_with('"') ? 1 : 0);
    while (!text.empty()) {
        const std::size_t length = preludeLength(text);
        // "anvil (a heavy block)"
        if (length == text.size() && text.starts_with('(') &&
            std::ranges::count(text, ' ') > std::ranges::count(text, ','))
            return trimmed(text, "()");
        if (length == 0)
            break;
        text.remove_prefix(length);
    }
    // Tournament lists end a definition with the word's forms.
    if (text.ends_with(']'))
        text = trimmed(text.substr(0, text.rfind('[')));
    const bool hasWords = std::ranges::any_of(text, [](unsigned char byte) { return byte >= 'a'; });
    return hasWords && !isNumber(text) ? text : std::string_view();
}

std::string_view textAfter(std::string_view part, std::string_view whole)
{
    return whole.substr(part.data() + part.size() - whole.data());
}

} // namespace wordring::lists

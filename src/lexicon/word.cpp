#include "lexicon/word.h"

#include <locale>

namespace wordring {

namespace {

const auto& utf8Codec()
{
    static const auto& codec = std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic());
    return codec;
}

} // namespace

Word::Word(std::string_view text)
{
    std::u16string units(text.size(), 0);
    const auto* const bytes = reinterpret_cast<const char8_t*>(text.data());
    const char8_t* read = nullptr;
    char16_t* end = nullptr;
    std::mbstate_t state{};
    utf8Codec().in(state, bytes, bytes + text.size(), read, units.data(), units.data() + units.size(), end);
    resize(end - units.data());
    std::transform(units.data(), end, begin(), [](char16_t unit) { return Letter{unit}; });
    // The sound start of damaged text must not pass for a word.
    if (read != bytes + text.size())
        push_back(Letter{u'\uFFFD'});
}

std::string utf8Of(WordView letters)
{
    std::u16string units(letters.size(), 0);
    std::ranges::transform(letters, units.begin(), [](Letter letter) { return static_cast<char16_t>(letter); });
    std::u8string bytes(3 * units.size(), 0);
    const char16_t* read = nullptr;
    char8_t* end = nullptr;
    std::mbstate_t state{};
    utf8Codec().out(state, units.data(), units.data() + units.size(), read, bytes.data(), bytes.data() + bytes.size(),
                    end);
    return {bytes.data(), end};
}

std::string normalized(std::string_view typed)
{
    constexpr std::string_view spaces = " \t\r\n\v\f";
    const auto first = typed.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return {};
    std::string word(typed.substr(first, typed.find_last_not_of(spaces) - first + 1));
    for (char& character : word) {
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    }
    return word;
}

} // namespace wordring

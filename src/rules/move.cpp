#include "rules/move.h"

namespace wordring {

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

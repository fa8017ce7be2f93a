#include "lexicon/outside_words.h"

#include <algorithm>
#include <array>

namespace wordring {
namespace {

constexpr std::array outsideLists{&OutsideWords::offensive, &OutsideWords::innocent,   &OutsideWords::ambiguous,
                                  &OutsideWords::sensitive, &OutsideWords::unpleasant, &OutsideWords::names};

/// Takes what comes before the first `separator` off the text, and the separator with it.
std::string_view takeUpTo(std::string_view& text, char separator)
{
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

} // namespace

std::string OutsideWords::toText() const
{
    std::string text;
    if (*this == OutsideWords{})
        return text;
    for (const auto list : outsideLists) {
        for (const std::string& word : this->*list)
            text.append(word).push_back(' ');
        text += '\n';
    }
    return text;
}

OutsideWords OutsideWords::fromText(std::string_view text)
{
    OutsideWords words;
    for (const auto list : outsideLists) {
        for (std::string_view line = takeUpTo(text, '\n'); !line.empty();) {
            if (const std::string_view word = takeUpTo(line, ' '); !word.empty())
                (words.*list).emplace_back(word);
        }
    }
    return words;
}

} // namespace wordring

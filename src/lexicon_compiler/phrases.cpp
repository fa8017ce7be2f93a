#include "lexicon_compiler/phrases.h"

#include "lexicon/word.h"
#include "lexicon_compiler/text.h"

#include <stdexcept>

namespace wordring::compiler {
namespace {

constexpr std::size_t openingLength = 4;

bool standsAt(std::string_view text, std::string_view phrase, std::size_t place)
{
    const bool open = phrase.ends_with('*');
    phrase.remove_suffix(open ? 1 : 0);
    const std::size_t end = place + phrase.size();
    return text.substr(place).starts_with(phrase) && (open || end == text.size() || !isLetter(text[end]));
}

bool startsWord(std::string_view text, std::size_t place)
{
    return place == 0 || !isLetter(text[place - 1]);
}

} // namespace

std::size_t findPhrase(std::string_view text, std::string_view phrase, std::size_t from)
{
    for (std::size_t place = from; place < text.size(); ++place) {
        if (startsWord(text, place) && standsAt(text, phrase, place))
            return place;
    }
    return std::string_view::npos;
}

PhraseSet::PhraseSet(std::vector<std::string> phrases) : m_phrases(std::move(phrases))
{
    for (std::size_t index = 0; index < m_phrases.size(); ++index) {
        const std::string& phrase = m_phrases[index];
        if (std::min(phrase.find('*'), phrase.size()) < openingLength)
            stopBuild("a phrase to look for is too short: " + phrase);
        m_byOpening[phrase.substr(0, openingLength)].push_back(index);
    }
}

std::vector<std::size_t> PhraseSet::foundIn(std::string_view text) const
{
    std::vector<std::size_t> found;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (!startsWord(text, place))
            continue;
        if (const auto alike = m_byOpening.find(std::string(text.substr(place, openingLength)));
            alike != m_byOpening.end()) {
            std::ranges::copy_if(alike->second, std::back_inserter(found),
                                 [&](std::size_t index) { return standsAt(text, m_phrases[index], place); });
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace wordring::compiler

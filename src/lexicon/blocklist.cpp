#include "lexicon/blocklist.h"

namespace wordring {
namespace {

using namespace std::string_view_literals;

/// A shorter offensive word turns up inside innocent ones by chance.
constexpr std::size_t shortestTellingWord = 4;
/// The same goes for the other word of a compound.
constexpr std::size_t shortestCompoundPart = 3;

/// Endings that sound alike, in each of which slang gets written.
constexpr auto likeEndings = std::to_array<std::array<std::string_view, 3>>({
    {"y", "ie", "ey"},
    {"er", "a", "ah"},
    {"o", "oe", "oh"},
});

constexpr std::array derivingEndings{"y"sv,    "ie"sv,  "ey"sv,    "er"sv,   "ery"sv, "ry"sv,  "ess"sv,
                                     "ette"sv, "ish"sv, "ishly"sv, "ism"sv,  "ist"sv, "ise"sv, "ize"sv,
                                     "ify"sv,  "dom"sv, "ly"sv,    "ness"sv, "in"sv,  "z"sv};

/// After these, even a short or an ambiguous word is meant as abuse.
constexpr std::array abusiveEndings{"bag"sv,  "bait"sv, "boy"sv,    "brain"sv, "breath"sv, "face"sv,  "hag"sv,
                                    "head"sv, "hole"sv, "kisser"sv, "lick"sv,  "licker"sv, "lover"sv, "muncher"sv,
                                    "wad"sv,  "wipe"sv, "sucker"sv, "tard"sv,  "town"sv,   "womble"sv};

std::size_t offenceKey(std::string_view text)
{
    return (text[0] & 31) << 15 | (text[1] & 31) << 10 | (text[2] & 31) << 5 | (text[3] & 31);
}

} // namespace

Blocklist::Blocklist(const Lexicon& dictionary, const OutsideWords& outside)
    : m_dictionary(dictionary), m_patterns(outside.offensive), m_innocent(outside.innocent),
      m_ambiguous(outside.ambiguous.begin(), outside.ambiguous.end()), m_starts(1 << 5 * shortestTellingWord)
{
    for (WordId id = 0; id < dictionary.size(); ++id) {
        if (dictionary.facts(id).masked())
            add(utf8Of(dictionary.word(id)));
    }
    for (const std::string& item : outside.offensive) {
        if (!WordPatterns::isPattern(item))
            add(item);
    }
}

bool Blocklist::offends(const std::string& word, std::span<const RegularBase> analyses) const
{
    const auto offendsAsForm = [&](const RegularBase& analysis) {
        const bool compares = analysis.suffix == Suffix::Er || analysis.suffix == Suffix::Est;
        if (isListed(analysis.base))
            return !compares || isTelling(analysis.base);
        return offendsAsSpelled(analysis.base) && !m_dictionary.find(analysis.base);
    };
    const auto isInnocent = [&](const RegularBase& analysis) { return m_innocent.matches(analysis.base); };
    return isListed(word) || ((offendsAsSpelled(word) || std::ranges::any_of(analyses, offendsAsForm)) &&
                              !m_innocent.matches(word) && std::ranges::none_of(analyses, isInnocent));
}

void Blocklist::add(const std::string& word)
{
    m_listed.insert(word);
    if (word.size() >= shortestTellingWord)
        m_starts[offenceKey(word)] = true;
}

bool Blocklist::mayStartOffence(std::string_view text) const
{
    return text.size() >= shortestTellingWord && m_starts[offenceKey(text)];
}

bool Blocklist::isListed(std::string_view word) const
{
    return (word.size() < shortestTellingWord || mayStartOffence(word)) && m_listed.contains(std::string(word));
}

bool Blocklist::isTelling(std::string_view word) const
{
    return mayStartOffence(word) && isListed(word) && !m_ambiguous.contains(std::string(word));
}

bool Blocklist::isRespelling(std::string_view word) const
{
    for (const auto& endings : likeEndings) {
        for (const std::string_view ending : endings) {
            if (!word.ends_with(ending) || word.size() < ending.size() + shortestTellingWord)
                continue;
            const std::string stem(word.substr(0, word.size() - ending.size()));
            if (std::ranges::any_of(endings,
                                    [&](std::string_view other) { return isListed(stem + std::string(other)); }))
                return true;
        }
    }
    return false;
}

bool Blocklist::isBuiltOnOffence(std::string_view word) const
{
    const auto isWord = [&](std::string_view part) {
        return part.size() >= shortestCompoundPart && m_dictionary.find(part);
    };
    const auto isAmong = [](std::string_view part, const auto& endings) {
        return std::ranges::find(endings, part) != endings.end();
    };
    const bool mayLead = mayStartOffence(word);
    for (std::size_t cut = shortestCompoundPart; cut < word.size(); ++cut) {
        const std::string_view front = word.substr(0, cut);
        const std::string_view back = word.substr(cut);
        if (isTelling(back) && isWord(front))
            return true;
        if ((mayLead || cut < shortestTellingWord) && isListed(front) &&
            (isAmong(back, abusiveEndings) || (isTelling(front) && (isWord(back) || isAmong(back, derivingEndings)))))
            return true;
    }
    return false;
}

bool Blocklist::offendsAsSpelled(std::string_view word) const
{
    return m_patterns.matchesPattern(word) || (mayStartOffence(word) && isRespelling(word)) || isBuiltOnOffence(word);
}

} // namespace wordring

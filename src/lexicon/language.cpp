#include "lexicon/language.h"

#include <set>
#include <sstream>

namespace wordring {
namespace {

/// How an image names the letters a to z.
constexpr std::string_view plainAlphabet = "26";

/// A rack has no letter more than twice, and may need seven easy letters or five others.
bool canFillRacks(const Language& language)
{
    constexpr std::size_t leastOfEachKind = 4;
    const std::set<char> letters(language.letterBag.begin(), language.letterBag.end());
    const auto easy = static_cast<std::size_t>(std::ranges::count_if(
        letters, [&](char letter) { return language.easyLetters.find(letter) != std::string::npos; }));
    return easy >= leastOfEachKind && letters.size() - easy >= leastOfEachKind;
}

} // namespace

const Language& Language::english()
{
    static const Language language{.code = "en",

                                   .letterBag =
                                       "aaaaaaaaabbccccddddeeeeeeeeeeeeffggghhhiiiiiiiikllllmmmnnnnnnooooooopppr"
                                       "rrrrrsssssttttttuuuuvwwyy",
                                   .easyLetters = "aetnrsio",
                                   .rareLetters = "qxzj"};
    return language;
}

bool Language::isLetters(std::string_view text) const
{
    return !text.empty() && std::ranges::all_of(text, [this](char character) { return isLetter(character); });
}

std::uint32_t Language::alphabetSize() const
{
    return std::ranges::max(ownLetters + 'z') - 'a' + 1U;
}

std::string Language::toText() const
{
    return code + '\n' + std::string(plainAlphabet) + ownLetters + '\n' + letterBag + '\n' + easyLetters + '\n' +
           rareLetters + '\n';
}

std::optional<Language> Language::fromText(std::string_view text)
{
    Language language;
    std::istringstream lines{std::string(text)};
    std::string alphabet;
    lines >> language.code >> alphabet >> language.letterBag >> language.easyLetters >> language.rareLetters;
    language.ownLetters = alphabet.substr(std::min(plainAlphabet.size(), alphabet.size()));
    const bool sound =
        lines && alphabet.starts_with(plainAlphabet) && isAnyLetters(language.ownLetters + language.code) &&
        language.isLetters(language.letterBag + language.easyLetters + language.rareLetters) && canFillRacks(language);
    return sound ? std::optional(language) : std::nullopt;
}

} // namespace wordring

#include "lexicon/language.h"

#include <map>
#include <set>
#include <sstream>

namespace wordring {

namespace {

/// Each line is a key and its values. A comment is a line whose key is #, which nobody asks for.
class ProfileKeys {
public:
    explicit ProfileKeys(std::string_view text)
    {
        std::istringstream lines{std::string(text)};
        for (std::string line; std::getline(lines, line);) {
            std::istringstream items(line);
            std::string key;
            items >> key;
            for (std::string item; items >> item;)
                m_values[key].push_back(item);
        }
    }

    const std::vector<std::string>& all(const char* key) { return m_values[key]; }
    std::string at(const char* key, std::size_t index = 0) { return index < all(key).size() ? all(key)[index] : ""; }
    Language::Overlap overlap(const char* key) { return {at(key), at(key, 1)}; }

    /// Each value is written as from=to.
    std::vector<Language::Replacement> replacements(const char* key)
    {
        std::vector<Language::Replacement> found;
        for (const std::string& item : all(key)) {
            if (const std::size_t sign = item.find('='); sign > 0 && sign != std::string::npos)
                found.push_back({item.substr(0, sign), item.substr(sign + 1)});
        }
        return found;
    }

private:
    std::map<std::string, std::vector<std::string>> m_values;
};

bool hasSoundAlphabet(const Language& language)
{
    const Word& alphabet = language.alphabet;
    return alphabet.size() <= maxAlphabetSize && std::ranges::adjacent_find(alphabet) == alphabet.end() &&
           std::ranges::all_of(alphabet, [&](Letter letter) { return language.isLetter(mirrored(letter)); });
}

/// A rack has no letter more than twice, and may need seven easy letters or five others.
bool canFillRacks(const Language& language)
{
    constexpr std::size_t leastOfEachKind = 4;
    const std::set<Letter> letters(language.letterBag.begin(), language.letterBag.end());
    const auto easy = static_cast<std::size_t>(
        std::ranges::count_if(letters, [&](Letter letter) { return language.easyLetters.find(letter) != Word::npos; }));
    return easy >= leastOfEachKind && letters.size() - easy >= leastOfEachKind &&
           language.isLetters(language.letterBag) && language.isLetters(language.rareLetters);
}

} // namespace

std::optional<Language> Language::fromProfile(std::string_view text)
{
    ProfileKeys keys(text);
    Language language{.profile = std::string(text),
                      .code = keys.at("code"),
                      .name = keys.at("name"),
                      .alphabet = keys.at("alphabet"),
                      .folds = keys.replacements("folds"),
                      .standIns = keys.replacements("stand-ins"),
                      .keyboard = {keys.all("keyboard").begin(), keys.all("keyboard").end()},
                      .capitalisesNouns = keys.at("nouns") == "capitalised",
                      .endings = keys.all("endings"),
                      .letterBag = keys.at("bag"),
                      .easyLetters = keys.at("easy"),
                      .rareLetters = keys.at("rare"),
                      .examples = {keys.at("rack"), keys.at("rack", 1), keys.at("rack", 2), keys.at("root"),
                                   keys.at("root", 1), keys.overlap("overlap"), keys.overlap("remove"),
                                   keys.overlap("flip"), keys.overlap("mirror")}};
    std::ranges::sort(language.alphabet);
    const bool sound = language.code.size() == 2 && wordring::isLetters(language.code) && hasSoundAlphabet(language) &&
                       canFillRacks(language) && language.isLetters(language.examples.overlap.start);
    return sound ? std::optional(std::move(language)) : std::nullopt;
}

const std::vector<Language>& Language::all()
{
    static const std::vector<Language> languages = [] {
        std::vector<Language> sound;
        for (const char* profile : {
#include "language_profiles.inc"
             }) {
            if (std::optional<Language> language = fromProfile(profile))
                sound.push_back(std::move(*language));
        }
        return sound;
    }();
    return languages;
}

const Language& Language::of(std::string_view code)
{
    static const Language unknown = [] {
        Language language = english();
        language.code = language.name = "";
        language.takesAnyLetter = true;
        return language;
    }();
    const auto known = std::ranges::find(all(), code, &Language::code);
    return known != all().end() ? *known : unknown;
}

bool Language::isLetter(Letter letter) const
{
    return std::ranges::binary_search(alphabet, letter) || (takesAnyLetter && letter >= Letter{u'ß'});
}

bool Language::isLetters(WordView word) const
{
    return !word.empty() && std::ranges::all_of(word, [this](Letter letter) { return isLetter(letter); });
}

std::vector<Word> Language::readingsOf(const Word& typed) const
{
    // No real word has more than five stand-ins, and each one doubles the readings.
    constexpr std::size_t mostReadings = 32;
    std::vector<Word> readings{typed};
    // Going backwards leaves each earlier stand-in where it was.
    for (std::size_t place = typed.size(); place-- > 0 && readings.size() < mostReadings;) {
        for (const auto& [from, to] : standIns) {
            if (!WordView(typed).substr(place).starts_with(from))
                continue;
            for (std::size_t index = 0, count = readings.size(); index < count; ++index)
                readings.emplace_back(Word(readings[index]).replace(place, from.size(), to));
        }
    }
    readings.erase(readings.begin());
    return readings;
}

} // namespace wordring

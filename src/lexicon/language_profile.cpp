#include "lexicon/language_profile.h"

#include "lexicon/stored_letters.h"

#include <map>
#include <sstream>

namespace wordring {
namespace {

/// A line is a key and its values. Lines with any other first word, such as #, are never asked for.
LanguageProfile readProfile(std::string_view code, std::string_view text)
{
    std::map<std::string, std::vector<std::string>> values;
    std::istringstream lines(storedFromUtf8(text));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream items(line);
        std::string key;
        items >> key;
        for (std::string item; items >> item;)
            values[key].push_back(item);
    }
    const auto value = [&](const char* key, std::size_t index = 0) {
        return index < values[key].size() ? values[key][index] : std::string();
    };
    const auto overlap = [&](const char* key) { return LanguageProfile::Overlap{value(key), value(key, 1)}; };
    return {.code = std::string(code),
            .name = utf8FromStored(value("name")),
            .ownLetters = value("letters"),
            .keyboard = values["keyboard"],
            .capitalisesNouns = value("nouns") == "capitalised",
            .endings = values["endings"],
            .rack = value("rack"),
            .shortWord = value("rack", 1),
            .bonusWord = value("rack", 2),
            .root = value("root"),
            .form = value("root", 1),
            .overlap = overlap("overlap"),
            .remove = overlap("remove"),
            .flip = overlap("flip"),
            .mirror = overlap("mirror")};
}

} // namespace

const std::vector<LanguageProfile>& LanguageProfile::all()
{
    static const std::vector<LanguageProfile> profiles{
#include <language_profiles.inc>
    };
    return profiles;
}

LanguageProfile LanguageProfile::of(std::string_view code)
{
    if (const auto known = std::ranges::find(all(), code, &LanguageProfile::code); known != all().end())
        return *known;
    LanguageProfile unknown = all().front();
    unknown.code = unknown.name = code;
    for (const std::string_view letter : extraLetters)
        unknown.ownLetters += storedFromUtf8(letter);
    return unknown;
}

bool LanguageProfile::isLetters(std::string_view text) const
{
    return !text.empty() && std::ranges::all_of(text, [this](char character) {
        return isLetter(character) || ownLetters.find(character) != std::string::npos;
    });
}

} // namespace wordring

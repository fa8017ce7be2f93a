#include "lexicon_compiler/additions.h"

#include "lexicon/word.h"
#include "lexicon_compiler/text.h"

#include <stdexcept>

namespace wordring::compiler {
namespace {

struct WordClass {
    std::string heading;
    std::vector<std::string_view> endings;
    bool doublesLastLetter = false;
};

bool endsInConsonantAndY(std::string_view word)
{
    return word.size() > 1 && word.back() == 'y' && word.find_last_of("aeiou") != word.size() - 2;
}

std::string spellForm(std::string stem, std::string_view ending, bool doublesLastLetter)
{
    if (endsInConsonantAndY(stem) && ending != "ing") {
        stem.back() = 'i';
        stem += ending == "s" ? "e" : "";
    } else if (ending == "s") {
        // The ch of `mech` is hard.
        const bool hisses = stem.ends_with('s') || stem.ends_with('x') || stem.ends_with('z') || stem.ends_with("sh") ||
                            (stem.ends_with("ch") && !stem.ends_with("ech"));
        stem += hisses ? "e" : "";
    } else if (doublesLastLetter) {
        stem += stem.back();
    } else if (stem.ends_with('e')) {
        stem.pop_back();
    }
    return stem.append(ending);
}

} // namespace

std::vector<std::string> readAdditions(const std::filesystem::path& path)
{
    const std::vector<WordClass> classes{{"nouns", {"s"}},
                                         {"verbs", {"s", "ed", "ing"}},
                                         {"doubling-verbs", {"s", "ed", "ing"}, true},
                                         {"adjectives", {"er", "est"}},
                                         {"fixed", {}}};
    std::vector<std::string> headings(classes.size());
    std::ranges::transform(classes, headings.begin(), &WordClass::heading);
    const Sections sections = readSections(path, headings);

    std::vector<std::string> words;
    for (const WordClass& wordClass : classes) {
        for (const std::string& word : sections.at(wordClass.heading)) {
            if (!isLetters(word))
                stopBuild(path.string() + ": " + word + " is not made of the letters a-z");
            words.push_back(word);
            for (const std::string_view ending : wordClass.endings)
                words.push_back(spellForm(word, ending, wordClass.doublesLastLetter));
        }
    }
    return words;
}

} // namespace wordring::compiler

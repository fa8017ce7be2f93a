#include "compiler/english.h"

#include "lexicon/inflection.h"
#include "system/letters.h"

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

/// The words of our own list, each with the regular forms that its heading gives it.
std::vector<std::string> readAdditions(const Path& path)
{
    const std::vector<WordClass> classes{{"nouns", {"s"}},
                                         {"verbs", {"s", "ed", "ing"}},
                                         {"doubling-verbs", {"s", "ed", "ing"}, true},
                                         {"adjectives", {"er", "est"}},
                                         {"fixed", {}}};
    std::vector<std::string> headings(classes.size());
    std::ranges::transform(classes, headings.begin(), &WordClass::heading);
    const RuleFile file(path, headings);

    std::vector<std::string> words;
    for (const WordClass& wordClass : classes) {
        for (const std::string& word : file.words(wordClass.heading)) {
            if (!isLetters(word))
                stopBuild(path.string() + ": " + word + " is not made of the letters a-z");
            words.push_back(word);
            for (const std::string_view ending : wordClass.endings)
                words.push_back(spellForm(word, ending, wordClass.doublesLastLetter));
        }
    }
    return words;
}

/// Indexed by Tier.
const std::vector<std::string> scowlSizes{"10", "20", "35", "40", "50", "55", "60", "70", "80"};

struct Spelling {
    const char* name;
    /// SCOWL files a variant under the size of the usual spelling, however seldom it is seen itself.
    Tier bestTier;
};

constexpr std::array spellings{
    Spelling{"english", Tier::Size10},
    Spelling{"american", Tier::Size10},
    Spelling{"british", Tier::Size10},
    Spelling{"british_z", Tier::Size10},
    Spelling{"canadian", Tier::Size10},
    Spelling{"australian", Tier::Size50},
    Spelling{"variant_1", Tier::Size40},
    Spelling{"british_variant_1", Tier::Size40},
    Spelling{"canadian_variant_1", Tier::Size40},
    Spelling{"australian_variant_1", Tier::Size50},
    Spelling{"variant_2", Tier::Size60},
    Spelling{"british_variant_2", Tier::Size60},
    Spelling{"canadian_variant_2", Tier::Size60},
    Spelling{"australian_variant_2", Tier::Size60},
};

/// SCOWL lists each letter as a word, and most with an s. The real words of that shape are put back as corrections.
bool isLetterOrItsPlural(std::string_view word)
{
    return word.size() == 1 || (word.size() == 2 && word.back() == 's');
}

/// Of several spellings, that of the smallest size is kept, and then the one without accents.
void addWord(Vocabulary& vocabulary, const std::string& word, std::string_view written, Tier tier)
{
    EnglishWord& entry = vocabulary[word];
    if (tier < entry.tier || (tier == entry.tier && written == word))
        entry = {{.word = word, .written = std::string(written)}, tier};
}

std::string lettersOf(std::string_view written)
{
    return isLetters(written) ? std::string(written) : foldLetters(textOf(written)).toStdString();
}

void addScowlList(Vocabulary& vocabulary, const Path& path, Tier tier)
{
    const std::string text = readFile(path);
    for (const std::string_view line : lines(text)) {
        if (line.find('\'') != std::string_view::npos || (!isLetters(line) && !textOf(line).isLower()))
            continue;
        if (const std::string word = lettersOf(line); isLetters(word) && !isLetterOrItsPlural(word))
            addWord(vocabulary, word, line, tier);
    }
}

void applyWordCorrections(Vocabulary& vocabulary, const Path& path)
{
    std::vector<std::string> headings = scowlSizes;
    headings.insert(headings.end(), {"removed", "written"});
    const RuleFile file(path, headings);
    for (const std::string& word : file.words("removed"))
        vocabulary.erase(word);
    for (std::size_t size = 0; size < scowlSizes.size(); ++size) {
        for (const std::string& word : file.words(scowlSizes[size])) {
            if (!isLetters(word))
                stopBuild(path.string() + ": " + word + " is not made of the letters a-z");
            vocabulary[word].word = word;
            vocabulary[word].tier = static_cast<Tier>(size);
        }
    }
    for (const std::string& written : file.words("written")) {
        if (const auto found = vocabulary.find(lettersOf(written)); found != vocabulary.end())
            found->second.written = written;
    }
}

/// With their possessives.
std::unordered_set<std::string> readNames(const Path& scowlDir)
{
    std::unordered_set<std::string> names;
    for (const char* list : {"english-upper.", "english-proper-names."}) {
        for (const char* size : {"10", "35", "40", "50", "60", "70", "80"}) {
            const Path path = scowlDir / (std::string(list) + size);
            const std::string text = std::filesystem::exists(path) ? readFile(path) : std::string();
            for (const std::string_view line : lines(text)) {
                std::string name(line);
                if (name[0] >= 'A' && name[0] <= 'Z')
                    name[0] = static_cast<char>(name[0] - 'A' + 'a');
                names.insert(std::move(name));
            }
        }
    }
    return names;
}

} // namespace

Vocabulary readVocabulary(const Path& scowlDir, const Path& corrections)
{
    Vocabulary vocabulary;
    for (std::size_t size = 0; size < scowlSizes.size(); ++size) {
        for (const Spelling& spelling : spellings) {
            const Path path = scowlDir / (spelling.name + ("-words." + scowlSizes[size]));
            // SCOWL leaves out a list that would be empty.
            if (&spelling == &spellings.front() || std::filesystem::exists(path))
                addScowlList(vocabulary, path, std::max(static_cast<Tier>(size), spelling.bestTier));
        }
    }
    applyWordCorrections(vocabulary, corrections / "vocabulary.txt");
    for (const std::string& word : readAdditions(corrections / "additions.txt")) {
        vocabulary[word].word = word;
        vocabulary[word].tier = std::min(vocabulary[word].tier, Tier::Size60);
    }
    return vocabulary;
}

Tier tierOf(const Vocabulary& vocabulary, const std::string& word)
{
    const auto found = vocabulary.find(word);
    return found == vocabulary.end() ? Tier::Unknown : found->second.tier;
}

std::vector<std::string> namesLikeInflections(const Path& scowlDir, const Vocabulary& vocabulary)
{
    const std::unordered_set<std::string> names = readNames(scowlDir);
    const auto isName = [&](const std::string& base) { return names.contains(base); };
    std::vector<std::string> found;
    for (const std::string& name : names) {
        if (!isLetters(name) || vocabulary.contains(name))
            continue;
        const std::vector<std::string> bases = regularBases(name);
        // SCOWL gives `Adams` a possessive, but not a true plural such as `Americans`.
        const bool plural = name.ends_with('s') && std::ranges::any_of(bases, isName) && !isName(name + "'s");
        if (!plural && !bases.empty())
            found.push_back(name);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace wordring::compiler

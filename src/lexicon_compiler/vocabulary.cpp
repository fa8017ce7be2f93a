#include "lexicon_compiler/vocabulary.h"

#include "lexicon_compiler/additions.h"
#include "lexicon_compiler/text.h"

namespace wordring::compiler {
namespace {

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

/// SCOWL comes in Latin-1, and Debian's copy in UTF-8; its accents are all among the letters from U+00E0 to U+00FF.
std::string foldAccents(std::string_view word)
{
    constexpr std::string_view plain = "aaaaaa?ceeeeiiii?nooooo?ouuuuy?y";
    std::string folded;
    for (std::size_t index = 0; index < word.size(); ++index) {
        unsigned code = static_cast<unsigned char>(word[index]);
        if (code == 0xc3 && index + 1 < word.size())
            code = static_cast<unsigned char>(word[++index]) + 0x40U;
        folded += code >= 0xe0 && code <= 0xff ? plain[code - 0xe0] : code < 0x80 ? static_cast<char>(code) : '?';
    }
    return folded;
}

/// SCOWL lists each letter as a word, and most with an s. The real words of that shape are put back as corrections.
bool isLetterOrItsPlural(std::string_view word)
{
    return word.size() == 1 || (word.size() == 2 && word.back() == 's');
}

void addWord(Vocabulary& vocabulary, const std::string& word, Tier tier)
{
    Word& entry = vocabulary[word];
    entry.word = word;
    entry.tier = std::min(entry.tier, tier);
}

void addScowlList(Vocabulary& vocabulary, const std::filesystem::path& path, Tier tier)
{
    const std::string text = readFile(path);
    for (const std::string_view line : lines(text)) {
        const std::string word = foldAccents(line);
        if (isLetters(word) && !isLetterOrItsPlural(word))
            addWord(vocabulary, word, tier);
    }
}

void applySizeCorrections(Vocabulary& vocabulary, const std::filesystem::path& path)
{
    std::vector<std::string> headings = scowlSizes;
    headings.emplace_back("removed");
    const Sections sections = readSections(path, headings);
    for (const std::string& word : sections.at("removed"))
        vocabulary.erase(word);
    for (std::size_t size = 0; size < scowlSizes.size(); ++size) {
        for (const std::string& word : sections.at(scowlSizes[size])) {
            if (!isLetters(word))
                stopBuild(path.string() + ": " + word + " is not made of the letters a-z");
            vocabulary[word] = {{.word = word}, static_cast<Tier>(size)};
        }
    }
}

} // namespace

Vocabulary readVocabulary(const std::filesystem::path& scowlDir, const std::filesystem::path& corrections)
{
    Vocabulary vocabulary;
    for (std::size_t size = 0; size < scowlSizes.size(); ++size) {
        for (const Spelling& spelling : spellings) {
            const std::filesystem::path path = scowlDir / (spelling.name + ("-words." + scowlSizes[size]));
            // SCOWL leaves out a list that would be empty.
            if (&spelling == &spellings.front() || std::filesystem::exists(path))
                addScowlList(vocabulary, path, std::max(static_cast<Tier>(size), spelling.bestTier));
        }
    }
    applySizeCorrections(vocabulary, corrections);
    for (const std::string& word : readAdditions(corrections.parent_path() / "additions.txt"))
        addWord(vocabulary, word, Tier::Size60);
    return vocabulary;
}

Tier tierOf(const Vocabulary& vocabulary, const std::string& word)
{
    const auto found = vocabulary.find(word);
    return found == vocabulary.end() ? Tier::Unknown : found->second.tier;
}

} // namespace wordring::compiler

#include "compiler/english.h"

namespace wordring::compiler {
namespace {

/// A run of grades. A word's label or size picks the band, and the signs of its use pick the grade within it.
struct Band {
    int lowest;
    int width;
    /// A size this small is a sign of use.
    Tier goodTier;
};

constexpr auto bands = std::to_array<Band>({
    {30, 2, Tier::Size10},
    {28, 2, Tier::Size10},
    {24, 4, Tier::Size10},
    {20, 4, Tier::Size40},
    {17, 3, Tier::Size40},
    {14, 3, Tier::Size50},
    {10, 4, Tier::Size50},
    {6, 4, Tier::Size60},
    {4, 2, Tier::Size70},
    {1, 3, Tier::Size80},
});

/// What one of SCOWL's sizes says of a word that has no label.
struct SizeGrades {
    int band;
    /// For a word plainly derived from an everyday one. A rarer base takes it down in step.
    int derived;
    /// For a word that only looks built: two common words joined, or an everyday one and a common affix.
    int joined;
    /// The most that a form gets when its root has a smaller size.
    int lateForm;
};

/// Indexed by Tier.
constexpr auto sizeGrades = std::to_array<SizeGrades>({
    {24, 0, 0, 31},
    {20, 0, 0, 27},
    {20, 0, 0, 23},
    {20, 0, 0, 19},
    {10, 20, 15, 15},
    {10, 19, 14, 14},
    {6, 17, 13, 12},
    {4, 14, 10, 8},
    {1, 13, 9, 5},
});

constexpr auto commonPrefixes =
    std::to_array<std::string_view>({"anti", "inter", "micro", "mis", "multi", "non", "out", "over", "post", "pre",
                                     "re", "semi", "sub", "super", "ultra", "un", "under"});
constexpr auto commonSuffixes = std::to_array<std::string_view>(
    {"able", "er", "ful", "ish", "ism", "ist", "ize", "less", "like", "ly", "ment", "ness", "y"});

/// In WordNet's tagged corpus.
constexpr int oftenUsed = 15;
constexpr int everydayGrade = static_cast<int>(Familiarity::Everyday);

int gradeOf(const EnglishWord& word)
{
    return static_cast<int>(word.familiarity);
}

const SizeGrades& gradesOfSize(const EnglishWord& word)
{
    return sizeGrades[static_cast<std::size_t>(word.tier)];
}

/// The lowest grade of each labelled word's band.
std::unordered_map<std::string, int> readLabels(const Path& path)
{
    std::vector<std::string> headings(bands.size());
    std::ranges::transform(bands, headings.begin(), [](const Band& band) { return std::to_string(band.lowest); });
    std::unordered_map<std::string, int> labels;
    const RuleFile file(path, headings);
    for (const std::string& heading : headings) {
        for (const std::string& word : file.words(heading)) {
            if (!labels.emplace(word, std::stoi(heading)).second)
                stopBuild(path.string() + ": " + word + " is listed twice");
        }
    }
    return labels;
}

class Grader {
public:
    Grader(const Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections)
        : m_vocabulary(vocabulary), m_wordNet(wordNet), m_labels(readLabels(corrections / "familiarity.txt"))
    {
        const RuleFile forms(corrections / "forms.txt", {"everyday", "seldom"});
        for (const std::string& form : forms.words("everyday"))
            m_formCeilings[form] = everydayGrade + 1;
        for (const std::string& form : forms.words("seldom"))
            m_formCeilings[form] = static_cast<int>(Familiarity::Known);
    }

    /// Shorter roots must be graded first.
    int gradeRoot(const EnglishWord& root) const
    {
        if (const std::optional<int> label = labelOf(root))
            return placeInBand(root, *label);
        const int bySize = placeInBand(root, gradesOfSize(root).band);
        return root.tier <= Tier::Size40 ? bySize : std::max({bySize, asDerived(root), asJoined(root)});
    }

    /// Its root must be graded first.
    int gradeForm(const EnglishWord& form) const
    {
        if (const std::optional<int> label = labelOf(form))
            return placeInBand(form, *label);
        const EnglishWord& root = m_vocabulary.at(form.formOf);
        // SCOWL gives a usual form the size of its root.
        const int grade = form.tier <= root.tier ? gradeOf(root) : std::min(gradeOf(root), gradesOfSize(form).lateForm);
        if (isOddForm(form, root))
            return std::max(1, std::min(grade - 3, static_cast<int>(Familiarity::Uncommon)));
        return std::min(grade, ceilingOfForm(form, root));
    }

private:
    /// Its own, or that of another spelling of the same size.
    std::optional<int> labelOf(const EnglishWord& word) const
    {
        if (const auto found = m_labels.find(word.word); found != m_labels.end())
            return found->second;
        if (!word.formOf.empty())
            return std::nullopt;
        for (const std::string& spelling : otherSpellings(word.word)) {
            const auto found = m_labels.find(spelling);
            if (found != m_labels.end() && tierOf(m_vocabulary, spelling) == word.tier)
                return found->second;
        }
        return std::nullopt;
    }

    int placeInBand(const EnglishWord& word, int lowest) const
    {
        const Band& band = *std::ranges::find(bands, lowest, &Band::lowest);
        const int uses = m_wordNet.uses(word.word);
        const int meanings = m_wordNet.meaningCount(word.word);
        const bool everyday = lowest >= everydayGrade;
        // Nearly all everyday words pass the tests that tell rarer words apart, so theirs are stiffer.
        const std::array signs{word.tier <= band.goodTier, uses >= (everyday ? 2 : 1), meanings >= (everyday ? 3 : 1),
                               everyday ? uses >= oftenUsed : meanings >= 3};
        const auto step =
            static_cast<int>(std::ranges::count(signs, true)) * band.width / static_cast<int>(signs.size());
        return lowest + std::min(step, band.width - 1);
    }

    int gradeSoFar(const std::string& word) const
    {
        const auto found = m_vocabulary.find(word);
        return found == m_vocabulary.end() ? 0 : gradeOf(found->second);
    }

    int asDerived(const EnglishWord& word) const
    {
        int best = 0;
        for (const Derivation& derivation : derivations(word.word)) {
            if (m_wordNet.has(derivation.base, derivation.basePart))
                best = std::max(best, gradeSoFar(derivation.base));
        }
        // Anyone can read `blamer` or `oscillator`, but few such doers come to mind.
        const bool doer = word.word.ends_with("er") || word.word.ends_with("or");
        return gradesOfSize(word).derived - std::max(0, everydayGrade - best) - (doer ? 2 : 0);
    }

    bool areParts(const std::string& head, const std::string& tail) const
    {
        // Short words are too often there by chance: `barret`, `resin`.
        constexpr std::size_t minBaseLength = 4;
        constexpr std::size_t minPartLength = 3;
        const auto isBase = [&](const std::string& text) {
            return text.size() >= minBaseLength && gradeSoFar(text) >= everydayGrade;
        };
        const auto isCommon = [&](const std::string& text) {
            return text.size() >= minPartLength && gradeSoFar(text) >= static_cast<int>(Familiarity::Common);
        };
        if (std::ranges::find(commonPrefixes, head) != commonPrefixes.end())
            return isBase(tail);
        if (std::ranges::find(commonSuffixes, tail) != commonSuffixes.end())
            return isBase(head);
        return head.size() + tail.size() > 2 * minPartLength && isCommon(head) && isCommon(tail);
    }

    int asJoined(const EnglishWord& word) const
    {
        for (std::size_t cut = 2; cut < word.word.size(); ++cut) {
            if (areParts(word.word.substr(0, cut), word.word.substr(cut)))
                return gradesOfSize(word).joined;
        }
        return 0;
    }

    /// The highest grade that a form's own use bears out.
    int ceilingOfForm(const EnglishWord& form, const EnglishWord& root) const
    {
        // The forms of up to this length, which are those that a rack can spell, were read for forms.txt.
        constexpr std::size_t longestRead = 7;
        if (const auto read = m_formCeilings.find(form.word); read != m_formCeilings.end())
            return read->second;
        if (const int uses = m_wordNet.usesInGlosses(form.word); uses > 0)
            return everydayGrade + (uses + 1) / 2;
        const bool ofVerb = form.word.ends_with("ed") || form.word.ends_with("ing");
        const bool plain = form.word.size() > longestRead && (!ofVerb || root.familiarity >= Familiarity::Common ||
                                                              m_wordNet.uses(root.word, PartOfSpeech::Verb) > 0);
        return plain ? everydayGrade : static_cast<int>(Familiarity::Known);
    }

    /// A form that follows the rules but that people seldom use: `solider`, `kindnesses`, `leapings`, `dinnered`.
    bool isOddForm(const EnglishWord& form, const EnglishWord& root) const
    {
        using enum PartOfSpeech;
        const std::string& text = form.word;
        if (form.tier <= Tier::Size20 || m_wordNet.uses(text) > 0)
            return false;
        if (text.ends_with("nesses") || (text.ends_with("ings") && text != root.word + 's'))
            return true;
        if (text.ends_with("er") || text.ends_with("est")) {
            const bool takesMore = root.word.size() > 6 && !root.word.ends_with('y');
            return takesMore || root.familiarity < Familiarity::Common || !m_wordNet.has(root.word, Adjective);
        }
        const bool verbOnly = text.ends_with("ed") || text.ends_with("ing");
        if (form.tier <= root.tier || !m_wordNet.has(root.word) || (!verbOnly && !text.ends_with('s')))
            return false;
        // The corpus can only show a part of speech to be rare in a word that it often uses.
        const auto takesEnding = [&](PartOfSpeech part) {
            return m_wordNet.uses(root.word) >= oftenUsed ? m_wordNet.uses(root.word, part) > 0
                                                          : m_wordNet.has(root.word, part);
        };
        return !takesEnding(Verb) && (verbOnly || !takesEnding(Noun));
    }

    const Vocabulary& m_vocabulary;
    const WordNet& m_wordNet;
    std::unordered_map<std::string, int> m_labels;
    std::unordered_map<std::string, int> m_formCeilings;
};

} // namespace

void gradeFamiliarity(Vocabulary& vocabulary, const WordNet& wordNet, const Path& corrections)
{
    std::vector<EnglishWord*> words;
    words.reserve(vocabulary.size());
    for (auto& [word, entry] : vocabulary)
        words.push_back(&entry);
    // A word's grade may rest on those before it, so the order can't be a hash table's.
    std::ranges::sort(words, {}, [](const EnglishWord* word) {
        return std::tuple(!word->formOf.empty(), word->word.size(), std::string_view(word->word));
    });

    const Grader grader(vocabulary, wordNet, corrections);
    for (EnglishWord* word : words)
        word->familiarity =
            static_cast<Familiarity>(word->formOf.empty() ? grader.gradeRoot(*word) : grader.gradeForm(*word));
}

} // namespace wordring::compiler

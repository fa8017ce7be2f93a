#include "compiler/kinship.h"

#include "lexicon/inflection.h"
#include "system/letters.h"

namespace wordring::compiler {
namespace {

/// One way to make a word of a base, from a line of kinship.txt.
struct KinEnding {
    /// With its accents, which tell the French -té from -te.
    std::string written;
    /// What the ending takes the place of. A ~ stands for English's changes of spelling: `writ`, `runn`, `happi`.
    std::string replaced;
    /// A part of speech, a kind from [signs], "any" root, or an inflected "form", as `marked` is in `markedly`.
    std::string baseKind;
    /// A shorter base is too often there by chance, unless the meanings agree.
    std::size_t trustedLength = 0;
    /// The same for a word with a definition of its own, whose silence about the base counts against it.
    std::size_t trustedLengthIfDefined = 0;

    std::vector<std::string> basesOf(const std::string& stem) const
    {
        // Every English ending that starts with a vowel changes its base as -ed does.
        return replaced == "~" ? regularBases(stem + (written == "s" ? "s" : "ed")) : std::vector{stem + replaced};
    }
};

/// By the ending's letters.
using KinEndings = std::map<std::string, std::vector<KinEnding>, std::less<>>;

/// The nearest base of each root that has one.
using Links = std::unordered_map<std::string, std::string>;

constexpr std::size_t shortestKinBase = 3;
/// People don't see a base in a word that they know better by this many grades: `ruth` in `ruthless`.
constexpr int hiddenBaseGap = 12;
/// From this gap, the meanings must agree.
constexpr int doubtfulBaseGap = 7;
/// With this many letters more than its ending needs, a base is seldom there by chance, however rare it is.
constexpr std::size_t unmistakableExtraLength = 3;

std::size_t sharedStart(std::string_view one, std::string_view other)
{
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// By how many grades the word is better known than its base.
int gapBetween(const WordEntry& entry, const WordEntry& base)
{
    return static_cast<int>(entry.familiarity) - static_cast<int>(base.familiarity);
}

/// An exception such as organiz* keeps those letters together: `organizer` may come from `organize`, but not from
/// `organ`.
bool cutsListedStem(const std::string& word, const std::string& base, const StringSet& exceptions)
{
    for (std::size_t length = sharedStart(word, base) + 1; length <= word.size(); ++length) {
        if (exceptions.contains(word.substr(0, length) + '*'))
            return true;
    }
    return false;
}

class KinFinder {
public:
    KinFinder(std::span<const WordEntry> entries, const Path& folder, const Language& language,
              const Definitions& definitions, const WordNet* wordNet)
        : m_language(language), m_definitions(definitions), m_wordNet(wordNet),
          m_file(folder / "kinship.txt", {"signs", "inflections", "derivations", "look-alikes", "not inflections",
                                          "also inflections", "also derived"}),
          m_lookAlikes(wordsUnder("look-alikes"))
    {
        m_words.reserve(entries.size());
        for (const WordEntry& entry : entries)
            m_words.emplace(entry.word, &entry);
        for (const std::vector<std::string>& sign : m_file.rules("signs", "|", 2))
            learnKind(entries, sign[0], split(sign[1]));
    }

    Links derivations() const { return linksBy("derivations", "also derived"); }

    Links inflections() const
    {
        Links links = linksBy("inflections", "also inflections");
        addIrregularForms(links);
        for (const std::string& word : wordsUnder("not inflections"))
            links.erase(word);
        return links;
    }

    /// Whether people would see `base` in `stem`, the letters that a word keeps of it.
    bool isSeenIn(const std::string& base, std::string_view stem) const
    {
        constexpr std::size_t longestChanceStem = 5;
        if (stem == base || stem.size() > longestChanceStem)
            return true;
        // Another well-known word hides the base, as `fur` hides `fury` in `furious`.
        const auto other = m_words.find(stem);
        const bool hidden =
            other != m_words.end() && other->second->formOf.empty() && other->second->familiarity >= Familiarity::Known;
        if (m_language.isEnglish())
            return !hidden;
        // Other languages drop whole endings. Three letters then fit many bases, and a verb's stem is often its own
        // noun.
        return stem.size() > shortestKinBase && (!hidden || formsShow(base, "verb"));
    }

    const WordEntry& entryOf(const std::string& word) const { return *m_words.at(word); }

private:
    Links linksBy(const std::string& rules, const std::string& additions) const
    {
        const KinEndings endings = readEndings(rules);
        Links links;
        for (const auto& [word, entry] : m_words) {
            if (!entry->formOf.empty() || m_lookAlikes.contains(entry->word))
                continue;
            if (std::string base = baseOf(*entry, endings); !base.empty())
                links.emplace(word, std::move(base));
        }
        for (const std::string& pair : wordsUnder(additions)) {
            const std::vector<std::string> words = fieldsOf(pair, "=");
            if (words.size() != 2)
                stopBuild(m_file.path().string() + ": " + pair + " needs a base, as in news=new");
            if (m_words.contains(words[1]))
                links[words[0]] = words[1];
        }
        return links;
    }

    /// Adds the irregular forms that keep their root's stem: `given`, `built`.
    void addIrregularForms(Links& links) const
    {
        for (const auto& [word, entry] : m_words) {
            if (m_wordNet == nullptr || !entry->formOf.empty() || m_lookAlikes.contains(entry->word))
                continue;
            for (const auto& [base, part] : m_wordNet->irregularBases(entry->word)) {
                const std::size_t shared = sharedStart(word, base);
                const auto root = m_words.find(base);
                if (shared >= shortestKinBase && shared + 1 >= base.size() && shared < word.size() &&
                    root != m_words.end() && root->second->formOf.empty() &&
                    gapBetween(*entry, *root->second) < doubtfulBaseGap)
                    links.try_emplace(entry->word, base);
            }
        }
    }

    std::string fold(std::string_view written) const { return foldLetters(textOf(written), m_language).toStdString(); }

    StringSet wordsUnder(const std::string& heading) const
    {
        StringSet words;
        for (const std::string& word : m_file.words(heading))
            words.insert(fold(word));
        return words;
    }

    KinEndings readEndings(const std::string& heading) const
    {
        KinEndings endings;
        for (const std::vector<std::string>& rule : m_file.rules(heading, "|", 5)) {
            const std::string& kind = rule[2];
            if (kind != "any" && kind != "form" && !partOfSpeechNamed(kind) && !m_kindsByForms.contains(kind))
                stopBuild(m_file.path().string() + ": " + kind + " is no kind of word");
            for (const std::string_view written : split(rule[0])) {
                for (const std::string_view replaced : split(rule[1])) {
                    endings[fold(written)].push_back({std::string(written), replaced == "-" ? "" : fold(replaced), kind,
                                                      std::stoul(rule[3]), std::stoul(rule[4])});
                }
            }
        }
        return endings;
    }

    /// Many words have no definition to give their part of speech, but their forms show it.
    void learnKind(std::span<const WordEntry> entries, const std::string& kind,
                   const std::vector<std::string_view>& signs)
    {
        for (const WordEntry& entry : entries) {
            const auto endsSo = [&](std::string_view sign) {
                // A longer form has other endings in between: the German `arbeitendem` is no `Arbeit` declined.
                return entry.word.ends_with(sign) && entry.word.size() <= entry.formOf.size() + sign.size() + 1;
            };
            if (!entry.formOf.empty() && std::ranges::any_of(signs, endsSo))
                m_kindsByForms[kind].insert(entry.formOf);
        }
    }

    std::vector<const Sense*> sensesOf(const std::string& word) const
    {
        std::vector<const Sense*> senses;
        if (const auto found = m_definitions.find(word); found != m_definitions.end()) {
            for (const Sense& sense : found->second.senses) {
                // The second sense of a word that is explained by its base is the base's.
                if (senses.empty() || found->second.base.empty())
                    senses.push_back(&sense);
            }
        }
        for (const Meaning& meaning : meaningsOf(word)) {
            if (!meaning.capitalised)
                senses.push_back(&meaning.sense);
        }
        return senses;
    }

    std::span<const Meaning> meaningsOf(const std::string& word) const
    {
        return m_wordNet != nullptr ? m_wordNet->meanings(word) : std::span<const Meaning>();
    }

    bool formsShow(const std::string& word, const std::string& kind) const
    {
        const auto shown = m_kindsByForms.find(kind);
        return shown != m_kindsByForms.end() && shown->second.contains(word);
    }

    bool fits(const WordEntry& base, const KinEnding& ending) const
    {
        const bool onForm = ending.baseKind == "form";
        if (onForm || !base.formOf.empty())
            return onForm && !base.formOf.empty();
        if (ending.baseKind == "any" || formsShow(base.word, ending.baseKind))
            return true;
        const std::optional<PartOfSpeech> part = partOfSpeechNamed(ending.baseKind);
        const std::vector<const Sense*> senses = sensesOf(base.word);
        // Every verb has forms, so one without them is none.
        if (senses.empty())
            return part && part != PartOfSpeech::Verb;
        return std::ranges::any_of(senses, [&](const Sense* sense) { return sense->partOfSpeech == part; });
    }

    /// The first letters of the telling words in a word's definitions.
    StringSet keysOfMeaning(const std::string& word) const
    {
        constexpr std::size_t keyLength = 4;
        StringSet keys;
        for (const Sense* sense : sensesOf(word)) {
            for (const std::string_view used : split(sense->text, " ,;()")) {
                if (used.size() >= keyLength && !used.starts_with("some"))
                    keys.emplace(used.substr(0, keyLength));
            }
        }
        return keys;
    }

    /// In English, WordNet links the two or defines the word by its base. Elsewhere, their translations are alike.
    bool meaningsAgree(const std::string& word, const std::string& base) const
    {
        if (m_wordNet == nullptr) {
            const StringSet keys = keysOfMeaning(base);
            return std::ranges::any_of(keysOfMeaning(word), [&](const std::string& key) { return keys.contains(key); });
        }
        const auto isLinked = [&](const Meaning& meaning) {
            return std::ranges::any_of(meaningsOf(base), [&](const Meaning& other) {
                return std::ranges::count(meaning.relatives, other.id) > 0;
            });
        };
        const auto isBase = [&](std::string_view used) {
            const auto found = m_words.find(used);
            return used != word && found != m_words.end() && (used == base || found->second->formOf == base);
        };
        const auto definition = m_definitions.find(word);
        return (definition != m_definitions.end() && definition->second.base == base) ||
               std::ranges::any_of(meaningsOf(word), isLinked) ||
               std::ranges::any_of(sensesOf(word), [&](const Sense* sense) {
                   return std::ranges::any_of(split(sense->text, " ,;()'-"), isBase);
               });
    }

    enum class Likeness { Chance, Spelling, Meaning };

    Likeness likenessOf(const WordEntry& entry, const WordEntry& base, const KinEnding& ending) const
    {
        const std::size_t length = Word(base.word).size();
        const WordEntry& root = base.formOf.empty() ? base : entryOf(base.formOf);
        const int gap = length < ending.trustedLength + unmistakableExtraLength ? gapBetween(entry, root) : 0;
        if (length < std::min(shortestKinBase, ending.trustedLength) || gap >= hiddenBaseGap || !fits(base, ending))
            return Likeness::Chance;
        if (meaningsAgree(entry.word, root.word) || (&root != &base && meaningsAgree(entry.word, base.word)))
            return Likeness::Meaning;
        const bool defined = m_wordNet != nullptr ? m_wordNet->has(entry.word) : !sensesOf(entry.word).empty();
        const std::size_t trustedLength = defined ? ending.trustedLengthIfDefined : ending.trustedLength;
        return length >= trustedLength && gap < doubtfulBaseGap ? Likeness::Spelling : Likeness::Chance;
    }

    /// Of several, one that people would see wins, then one that agrees in meaning, and then the best known.
    std::string baseOf(const WordEntry& entry, const KinEndings& endings) const
    {
        const std::string& word = entry.word;
        std::tuple<bool, Likeness, Familiarity, std::ptrdiff_t, std::string> best;
        for (std::size_t cut = 1; cut < word.size(); ++cut) {
            const auto rules = endings.find(std::string_view(word).substr(cut));
            if (rules == endings.end())
                continue;
            for (const KinEnding& ending : rules->second) {
                if (!m_language.isEnglish() &&
                    !(entry.written.empty() ? word : entry.written).ends_with(ending.written))
                    continue;
                for (const std::string& base : ending.basesOf(word.substr(0, cut))) {
                    const auto found = m_words.find(base);
                    if (found == m_words.end() || base.starts_with(word) || found->second->formOf == word ||
                        cutsListedStem(word, base, m_lookAlikes))
                        continue;
                    const Likeness likeness = likenessOf(entry, *found->second, ending);
                    if (likeness == Likeness::Chance)
                        continue;
                    const bool seen = isSeenIn(base, word.substr(0, sharedStart(word, base)));
                    best = std::max(best, {seen, likeness, found->second->familiarity, -std::ssize(base), base});
                }
            }
        }
        return std::get<std::string>(best);
    }

    const Language& m_language;
    const Definitions& m_definitions;
    const WordNet* m_wordNet;
    RuleFile m_file;
    StringSet m_lookAlikes;
    std::unordered_map<std::string_view, const WordEntry*> m_words;
    std::map<std::string, std::unordered_set<std::string_view>> m_kindsByForms;
};

std::string linkIn(const Links& links, const std::string& word)
{
    const auto found = links.find(word);
    return found == links.end() ? std::string() : found->second;
}

/// Follows a derived word from base to base, as from `carelessness` to `careless` and `care`, and picks the one that
/// shares the fewest letters with it. A base that shares no fewer than `alsoFormOf` would change no verdict.
std::string farthestBase(const WordEntry& entry, const KinFinder& finder, const Links& derivations,
                         const Links& inflections)
{
    // No real chain is longer than that of `nationalistically`, so a longer one goes round in a circle.
    constexpr int longestKinChain = 6;
    // An irregular base leaves too little of itself to be seen: `brokenly` has only the `br` of `break`.
    constexpr std::size_t longestLoss = 3;

    const std::string& word = entry.word;
    std::size_t fewest = entry.alsoFormOf.empty() ? word.size() : sharedStart(word, entry.alsoFormOf);
    std::string farthest;
    std::string base = linkIn(derivations, word);
    for (int step = 0; step < longestKinChain && !base.empty(); ++step) {
        const std::size_t shared = sharedStart(word, base);
        if (base.size() - shared > longestLoss || shared < shortestKinBase)
            break;
        const bool replacesForm = shared == fewest && !farthest.empty() && !finder.entryOf(farthest).formOf.empty();
        if ((shared < fewest || replacesForm) && finder.isSeenIn(base, word.substr(0, shared))) {
            fewest = shared;
            farthest = base;
        }
        std::string next = finder.entryOf(base).formOf;
        for (const Links* links : {&derivations, &inflections})
            next = next.empty() ? linkIn(*links, base) : next;
        base = std::move(next);
    }
    return farthest;
}

} // namespace

void markKinship(std::span<WordEntry> entries, const Path& folder, const Language& language,
                 const Definitions& definitions, const WordNet* wordNet)
{
    const KinFinder finder(entries, folder, language, definitions, wordNet);
    const Links inflections = finder.inflections();
    const Links derivations = finder.derivations();
    for (WordEntry& entry : entries) {
        if (entry.formOf.empty()) {
            entry.alsoFormOf = linkIn(inflections, entry.word);
            entry.derivedFrom = farthestBase(entry, finder, derivations, inflections);
        }
    }
}

} // namespace wordring::compiler

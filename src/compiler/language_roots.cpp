#include "compiler/language.h"

#include <ranges>

namespace wordring::compiler {
namespace {

using BaseGroups = std::vector<std::vector<std::string>>;

/// A language's forms.txt: how to find the base of a form that Hunspell has as a stem. All is folded.
class FormRules {
public:
    explicit FormRules(const LanguageFolder& language);

    /// The forms that are such whatever else is known, each with its base.
    const std::map<std::string, std::string>& corrections() const { return m_corrections; }
    /// What it could be a form of, with a group for each of its endings, the longest first. Most are no words.
    BaseGroups irregularBases(const std::string& word) const { return basesBy(word, m_endings, m_changes); }
    /// The same for a word that a suffix has derived, and that takes only the regular endings.
    BaseGroups regularBases(const std::string& word) const { return basesBy(word, m_regular, {}); }
    /// The same for the endings that make a form even of a headword.
    BaseGroups certainBases(const std::string& word) const { return basesBy(word, m_certain, {}); }

private:
    using Replacements = std::map<std::string, std::vector<std::string>, std::less<>>;

    static BaseGroups basesBy(const std::string& word, const Replacements& endings, const Replacements& changes);

    std::map<std::string, std::string> m_corrections;
    Replacements m_certain;
    Replacements m_regular;
    Replacements m_endings;
    Replacements m_changes;
};

FormRules::FormRules(const LanguageFolder& language)
{
    const auto read = [&](const std::string& heading) {
        const auto folded = [&](std::string_view item) { return item == "-" ? std::string() : language.fold(item); };
        Replacements replacements;
        for (const std::vector<std::string>& sides : language.forms.rules(heading, ">", 2)) {
            for (const std::string_view from : split(sides[0]))
                std::ranges::transform(split(sides[1]), std::back_inserter(replacements[folded(from)]), folded);
        }
        return replacements;
    };
    for (const auto& [form, bases] : read("corrections"))
        m_corrections[form] = bases.front();
    m_certain = read("certain");
    m_regular = read("regular");
    m_endings = read("endings");
    m_changes = read("changes");
}

BaseGroups FormRules::basesBy(const std::string& word, const Replacements& endings, const Replacements& changes)
{
    BaseGroups groups;
    for (std::size_t cut = 0; cut <= word.size(); ++cut) {
        const auto rule = endings.find(std::string_view(word).substr(cut));
        if (rule == endings.end())
            continue;
        std::vector<std::string> stems{word.substr(0, cut)};
        for (const auto& [from, replacements] : changes) {
            const std::size_t place = stems.front().rfind(from);
            for (std::size_t index = 0; place != std::string::npos && index < replacements.size(); ++index)
                stems.push_back(word.substr(0, cut).replace(place, from.size(), replacements[index]));
        }
        std::vector<std::string>& bases = groups.emplace_back();
        for (const std::string& stem : stems)
            std::ranges::transform(rule->second, std::back_inserter(bases),
                                   [&](const std::string& ending) { return stem + ending; });
        std::erase(bases, word);
    }
    return groups;
}

constexpr std::size_t shortestPart = 3;
/// `gingen` is a form of `ging`, and so of `gehen`. A longer chain than this goes round in a circle.
constexpr int longestChain = 5;

/// The most used of the words among the candidates that pass the test. Empty if there is none.
std::string mostUsed(const std::vector<std::string>& candidates, const WordTable& table, auto passes)
{
    std::pair<std::uint64_t, std::string> best;
    for (const std::string& candidate : candidates) {
        if (const auto found = table.find(candidate); found != table.end() && passes(candidate, found->second))
            best = std::max(best, {found->second.count, candidate});
    }
    return best.second;
}

/// A headword of the first group that has one, or else a shorter word that isn't itself a form of this one.
std::string baseAmong(const BaseGroups& groups, const std::string& word, const WordTable& table)
{
    const auto isHeadword = [](const std::string& /*base*/, const TableWord& entry) { return entry.isHeadword; };
    const auto isShorter = [&](const std::string& base, const TableWord& entry) {
        return Word(base).size() < Word(word).size() && std::ranges::count(entry.bases, word) == 0;
    };
    std::string shorter;
    for (const std::vector<std::string>& group : groups) {
        if (std::string base = mostUsed(group, table, isHeadword); !base.empty())
            return base;
        shorter = shorter.empty() ? mostUsed(group, table, isShorter) : shorter;
    }
    return shorter;
}

/// Empty for a root; nothing for a word to remove.
std::optional<std::string> baseOfSimpleWord(const std::string& word, const TableWord& entry, const WordTable& table,
                                            const FormRules& rules)
{
    if (std::string base = baseAmong(rules.certainBases(word), word, table); !base.empty())
        return base;
    // Folding can land a well-used form on a headword that nobody uses.
    const bool onlyFolds =
        entry.isStem && entry.stemCount == 0 && entry.count > 0 && !entry.hasGloss && !entry.bases.empty();
    if (entry.isHeadword && !onlyFolds)
        return "";
    if (entry.isDerived && !entry.isStem) {
        if (std::string base = baseAmong(rules.regularBases(word), word, table); !base.empty() || entry.bases.empty())
            return base;
    }
    // A noun is no form of a verb that looks like it (Eiche, eichen), but may be the plural of another noun.
    if (entry.isNounStem) {
        BaseGroups groups = rules.irregularBases(word);
        groups.insert(groups.begin(), entry.bases);
        for (std::vector<std::string>& group : groups)
            std::erase_if(group, [&](const std::string& base) {
                return Word(base).size() > Word(word).size() || !table.contains(base) || !table.at(base).isNoun;
            });
        return baseAmong(groups, word, table);
    }
    // Hunspell makes verlieh of verliehen, and verliehen of verlieh.
    const auto leadsOn = [&](const std::string& /*base*/, const TableWord& other) {
        return !entry.isStem || other.isHeadword || std::ranges::count(other.bases, word) == 0;
    };
    if (std::string base = mostUsed(entry.bases, table, leadsOn); !base.empty())
        return base;
    if (entry.isStem)
        return baseAmong(rules.irregularBases(word), word, table);
    return entry.isDerived ? std::optional("") : std::nullopt;
}

/// Where a word can be cut after `shortestStart` letters or more, and before a last part. The places are in bytes.
std::vector<std::size_t> cutsOf(const std::string& word, std::size_t shortestStart)
{
    const Word letters(word);
    std::vector<std::size_t> cuts;
    for (std::size_t cut = shortestStart; cut + shortestPart <= letters.size(); ++cut)
        cuts.push_back(letters.size() == word.size() ? cut : utf8Of(WordView(letters).substr(0, cut)).size());
    return cuts;
}

/// A compound is inflected as its last part is.
std::optional<std::string> baseOfCompound(const std::string& word, const WordTable& table, const FormRules& rules)
{
    for (const std::size_t cut : cutsOf(word, shortestPart - 1)) {
        const auto head = table.find(word.substr(cut));
        if (head == table.end() || head->second.isCompound)
            continue;
        std::vector<std::string> bases = head->second.bases;
        if (!head->second.isRoot())
            bases.push_back(head->second.formOf);

        for (std::string& base : bases)
            base.insert(0, word, 0, cut);
        if (std::string base = baseAmong({bases}, word, table); !base.empty() || head->second.isRoot())
            return base;
        break;
    }
    std::string base = baseAmong(rules.irregularBases(word), word, table);
    return base.empty() ? std::nullopt : std::optional(std::move(base));
}

/// Whether it can be the first part of a compound: a word, with or without a linking ending, or long enough to be
/// several.
bool canStartCompound(const std::string& part, const WordTable& table, const std::vector<std::string>& links)
{
    constexpr std::size_t twoParts = 2 * shortestPart;
    return part.size() >= twoParts || table.contains(part) || std::ranges::any_of(links, [&](const std::string& link) {
               return table.contains(withEnding(part, link, "")) || table.contains(part + link);
           });
}

/// `form` of `head`, at the end of a compound that is written so.
std::string writtenInCompound(const std::string& compound, const std::string& head, const std::string& form)
{
    const QString whole = textOf(compound);
    return whole.endsWith(textOf(head), Qt::CaseInsensitive)
               ? (whole.chopped(textOf(head).size()) + textOf(form).toLower()).toStdString()
               : std::string();
}

/// The sources list few forms of a compound noun, so it gets those of its last part. A word that only seems to end in a
/// noun is told by its start, which is no word.
void addFormsOfCompounds(WordTable& table, const std::vector<std::string>& links)
{
    std::unordered_map<std::string, std::vector<const TableWord*>> formsOfNoun;
    for (const auto& [word, entry] : table) {
        if (entry.isNoun && !entry.isRoot())
            formsOfNoun[entry.formOf].push_back(&entry);
    }
    std::map<std::string, std::pair<std::string, std::string>> added;
    for (const auto& [word, entry] : table) {
        if (!entry.isCompound || !entry.isRoot() || !isCapitalised(entry.written))
            continue;
        for (const std::size_t cut : cutsOf(word, shortestPart)) {
            const auto head = table.find(word.substr(cut));
            if (head == table.end() || head->second.isCompound || !head->second.isRoot() ||
                !canStartCompound(word.substr(0, cut), table, links))
                continue;
            for (const TableWord* form : formsOfNoun[head->first]) {
                if (std::string written = writtenInCompound(entry.written, head->second.written, form->written);
                    !written.empty()) {
                    auto& rootAndWritten = added[word.substr(0, cut) + form->word];
                    rootAndWritten = std::max(rootAndWritten, {word, std::move(written)});
                }
            }
            break;
        }
    }
    for (const auto& [form, found] : added)
        table.try_emplace(form, TableWord{{.word = form, .formOf = found.first, .written = found.second}});
}

/// Hunspell's flags make headwords of many forms (`Füchse`, `abzugeben`). Where nearly every true headword has a gloss,
/// one without is a form if it can be that of a word with a gloss.
std::string glossedBaseOf(const TableWord& entry, const WordTable& table, const FormRules& rules)
{
    const auto fits = [&](const std::string& base, const TableWord& other) {
        // A start such as ge- is more often part of a headword.
        return other.hasGloss && base.front() == entry.word.front() && (!entry.isVerbStem || other.isVerbStem) &&
               (!isCapitalised(entry.written) ||
                (isCapitalised(other.written) && Word(base).size() <= Word(entry.word).size()));
    };
    BaseGroups groups = rules.irregularBases(entry.word);
    groups.push_back(entry.bases);
    // The shortest ending is the likeliest.
    for (const std::vector<std::string>& group : groups | std::views::reverse) {
        if (std::string base = mostUsed(group, table, fits); !base.empty())
            return base;
    }
    return {};
}

/// Empty if the chain of bases breaks off.
std::string rootAtEndOfChain(std::string word, const WordTable& table)
{
    for (int step = 0; step <= longestChain; ++step) {
        const auto found = table.find(word);
        if (found == table.end())
            break;
        if (found->second.isRoot())
            return word;
        word = found->second.formOf;
    }
    return {};
}

} // namespace

void findRoots(WordTable& table, const LanguageFolder& language)
{
    const FormRules rules(language);
    for (auto& [word, entry] : table)
        entry.word = word;
    const auto correct = [&](const std::string& word, const std::string& base) {
        if (const auto found = table.find(word); found != table.end()) {
            found->second.isHeadword = found->second.hasGloss = base.empty();
            found->second.isDerived = found->second.isNounStem = false;
            found->second.stemCount = found->second.count;
            if (!base.empty())
                found->second.bases = {base};
        }
    };
    for (const auto& [form, base] : rules.corrections()) {
        correct(form, base);
    }
    for (const std::string& word : language.folded(language.forms, "not headwords")) {
        if (const auto found = table.find(word); found != table.end())
            found->second.isHeadword = found->second.isNounStem = false;
    }
    for (const std::string& word : language.folded(language.words, "roots")) {
        correct(word, {});
        // Hunspell takes the plural of such a word for a form of something else.
        for (const std::string& ending : language.profile.endings) {
            if (const auto form = table.find(word + ending);
                form != table.end() && table.contains(word) && !form->second.isHeadword)
                form->second.bases = {word};
        }
    }

    // No decision rests on another of the same pass, so the table's order doesn't matter.
    const std::string noWord = "?";
    for (auto& [word, entry] : table) {
        entry.isCompound &= !entry.isStem && !entry.isDerived && entry.bases.empty();
        if (!entry.isCompound)
            entry.formOf = baseOfSimpleWord(word, entry, table, rules).value_or(noWord);
    }
    for (auto& [word, entry] : table) {
        if (entry.isCompound && !entry.isHeadword)
            entry.formOf = baseOfCompound(word, table, rules).value_or(noWord);
    }
    if (hasFullDictionary(table)) {
        for (auto& [word, entry] : table) {
            if (entry.isRoot() && !entry.hasGloss)
                entry.formOf = glossedBaseOf(entry, table, rules);
        }
    }
    std::vector<std::string> rootless;
    std::vector<std::pair<TableWord*, std::string>> roots;
    for (auto& [word, entry] : table) {
        if (std::string root = rootAtEndOfChain(word, table); root.empty())
            rootless.push_back(word);
        else if (root != word && root != entry.formOf)
            roots.emplace_back(&entry, std::move(root));
    }
    for (auto& [entry, root] : roots)
        entry->formOf = std::move(root);
    for (const std::string& word : rootless)
        table.erase(word);
    addFormsOfCompounds(table, language.forms.words("links"));
}

} // namespace wordring::compiler

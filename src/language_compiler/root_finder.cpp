#include "language_compiler/root_finder.h"

#include "language_compiler/form_rules.h"

namespace wordring::compiler {
namespace {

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
        return base.size() < word.size() && std::ranges::count(entry.bases, word) == 0;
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
                return base.size() > word.size() || !table.contains(base) || !table.at(base).isNoun;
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

/// A compound is inflected as its last part is.
std::optional<std::string> baseOfCompound(const std::string& word, const WordTable& table, const FormRules& rules)
{
    for (std::size_t cut = shortestPart - 1; cut + shortestPart <= word.size(); ++cut) {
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

/// The sources list few forms of a compound noun, so it gets those of its last part.
void addFormsOfCompounds(WordTable& table)
{
    std::unordered_map<std::string, std::vector<std::string>> formsOfNoun;
    for (const auto& [word, entry] : table) {
        if (entry.isNoun && !entry.isRoot())
            formsOfNoun[entry.formOf].push_back(word);
    }
    std::map<std::string, std::string> added;
    for (const auto& [word, entry] : table) {
        for (std::size_t cut = shortestPart; entry.isCompound && entry.isRoot() && cut + shortestPart <= word.size();
             ++cut) {
            const auto head = table.find(word.substr(cut));
            if (head == table.end() || head->second.isCompound || !head->second.isRoot())
                continue;
            for (const std::string& form : formsOfNoun[head->first]) {
                std::string& root = added[word.substr(0, cut) + form];
                root = std::max(root, word);
            }
            break;
        }
    }
    for (const auto& [form, root] : added)
        table.try_emplace(form, TableWord{{.word = form, .formOf = root}});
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
    const auto correct = [&](const std::string& word, const std::string& base) {
        if (const auto found = table.find(word); found != table.end()) {
            found->second.isHeadword = base.empty();
            found->second.isDerived = found->second.isNounStem = false;
            found->second.stemCount = found->second.count;
            if (!base.empty())
                found->second.bases = {base};
        }
    };
    for (const auto& [form, base] : rules.corrections()) {
        if (table.contains(base))
            table.try_emplace(form);
        correct(form, base);
    }
    for (const std::string& word : language.words("roots")) {
        correct(word, {});
        // Hunspell takes the plural of such a word for a form of something else.
        for (const std::string& ending : language.profile().endings) {
            if (const auto form = table.find(word + ending);
                form != table.end() && table.contains(word) && !form->second.isHeadword)
                form->second.bases = {word};
        }
    }

    // No decision rests on another of the same pass, so the table's order doesn't matter.
    const std::string noWord = "?";
    for (auto& [word, entry] : table) {
        entry.word = word;
        entry.isCompound &= !entry.isStem && !entry.isDerived && entry.bases.empty();
        if (!entry.isCompound)
            entry.formOf = baseOfSimpleWord(word, entry, table, rules).value_or(noWord);
    }
    for (auto& [word, entry] : table) {
        if (entry.isCompound && !entry.isHeadword)
            entry.formOf = baseOfCompound(word, table, rules).value_or(noWord);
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
    addFormsOfCompounds(table);
}

} // namespace wordring::compiler

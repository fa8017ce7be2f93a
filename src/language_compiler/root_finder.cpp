#include "language_compiler/root_finder.h"

#include "language_compiler/form_rules.h"

namespace wordring::compiler {
namespace {

constexpr std::size_t shortestPart = 3;
/// `gingen` is a form of `ging`, and so of `gehen`. A longer chain than this goes round in a circle.
constexpr int longestChain = 5;

/// The most used of its bases. An empty text if it has none among the words.
std::string likeliestBase(const TableWord& entry, const WordTable& table)
{
    std::pair<std::uint64_t, std::string> best;
    for (const std::string& base : entry.bases) {
        if (const auto found = table.find(base); found != table.end())
            best = std::max(best, {found->second.count, base});
    }
    return best.second;
}

/// A headword comes before any other word.
std::string firstWordAmong(const std::vector<std::string>& candidates, const WordTable& table, std::size_t shorterThan)
{
    std::string other;
    for (const std::string& candidate : candidates) {
        const auto found = table.find(candidate);
        if (found != table.end() && found->second.isHeadword)
            return candidate;
        if (found != table.end() && other.empty() && candidate.size() < shorterThan)
            other = candidate;
    }
    return other;
}

/// Empty for a root; nothing for a word to remove.
std::optional<std::string> baseOfSimpleWord(const std::string& word, const TableWord& entry, const WordTable& table,
                                            const FormRules& rules)
{
    if (entry.isHeadword)
        return "";
    if (entry.isDerived && !entry.isStem) {
        std::vector<std::string> bases = rules.regularBases(word);
        // With a base that Hunspell knows too, it is a root unless it is plainly a form.
        if (std::string base = firstWordAmong(bases, table, word.size()); !base.empty() || entry.bases.empty())
            return base;
    }
    if (std::string base = likeliestBase(entry, table); !base.empty())
        return base;
    if (entry.isStem)
        return firstWordAmong(rules.irregularBases(word), table, word.size());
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
        std::ranges::sort(bases);
        for (std::string& base : bases)
            base.insert(0, word, 0, cut);
        if (std::string base = firstWordAmong(bases, table, word.size() + 1); !base.empty() || head->second.isRoot())
            return base;
        if (std::string base = firstWordAmong(rules.irregularBases(word), table, word.size()); !base.empty())
            return base;
    }
    return std::nullopt;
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
            found->second.isDerived = false;
            if (!base.empty())
                found->second.bases = {base};
        }
    };
    for (const auto& [form, base] : rules.corrections())
        correct(form, base);
    for (const std::string& word : language.words("roots"))
        correct(word, {});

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
}

} // namespace wordring::compiler

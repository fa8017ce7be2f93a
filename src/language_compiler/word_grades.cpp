#include "language_compiler/word_grades.h"

namespace wordring::compiler {
namespace {

/// The grade of the roots up to each rank. The first bands are about as wide as English's.
constexpr auto gradesByRank = std::to_array<std::pair<std::size_t, int>>(
    {{500, 30}, {1500, 28}, {2700, 26}, {4000, 24}, {5000, 23}, {6500, 22}, {8000, 21}, {10'500, 20}, {13'000, 18}});
/// A dictionary of fewer words than this has only the well-known ones.
constexpr std::ptrdiff_t learnersDictionarySize = 20'000;

Familiarity gradeOfUnusedRoot(const TableWord& entry)
{
    if (!entry.isStem && !entry.isDerived)
        return Familiarity::Rare;
    if (!entry.isStem)
        return entry.hasGloss ? Familiarity::Bookish : Familiarity::Obscure;
    return entry.hasGloss ? Familiarity::Uncommon : Familiarity::Bookish;
}

void gradeRoots(WordTable& table)
{
    std::unordered_map<std::string, std::uint64_t> uses;
    for (const auto& [word, entry] : table) {
        // Most uses of a headword that is also a form may be the form's.
        constexpr int shareOfHomograph = 8;
        if (entry.count > 0)
            uses[entry.isRoot() ? word : entry.formOf] +=
                entry.isRoot() && !entry.bases.empty() ? entry.count / shareOfHomograph : entry.count;
    }
    std::vector<std::pair<std::uint64_t, std::string>> ranking;
    ranking.reserve(uses.size());
    for (const auto& [word, count] : uses)
        ranking.emplace_back(count, word);
    std::ranges::sort(ranking, std::greater{});

    for (auto& [word, entry] : table)
        entry.familiarity = gradeOfUnusedRoot(entry);
    for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
        const auto band = std::ranges::upper_bound(gradesByRank, rank, {}, &std::pair<std::size_t, int>::first);
        table.at(ranking[rank].second).familiarity =
            band == gradesByRank.end() ? Familiarity::Known : static_cast<Familiarity>(band->second);
    }
    if (std::ranges::count_if(table, [](const auto& item) { return item.second.hasGloss; }) > learnersDictionarySize)
        return;
    for (auto& [word, entry] : table) {
        if (entry.hasGloss)
            entry.familiarity = std::max(entry.familiarity, uses.contains(word) ? Familiarity{21} : Familiarity::Known);
    }
}

} // namespace

void gradeWords(WordTable& table, const LanguageFolder& language)
{
    gradeRoots(table);
    const auto correct = [&](const std::string& heading, Familiarity least, Familiarity most) {
        for (const std::string& word : language.words(heading)) {
            if (const auto found = table.find(word); found != table.end())
                found->second.familiarity = std::clamp(found->second.familiarity, least, most);
        }
    };
    correct("basic", Familiarity::Basic, Familiarity::Highest);
    correct("everyday", Familiarity{22}, Familiarity::Highest);
    correct("uncommon", Familiarity::Unknown, Familiarity::Uncommon);

    const std::vector<std::string> bookish = language.words("bookish-endings");
    for (auto& [word, entry] : table) {
        if (entry.isRoot())
            continue;
        const Familiarity ofRoot = table.at(entry.formOf).familiarity;
        const auto hasEnding = [&form = word](const std::string& ending) { return form.ends_with(ending); };
        // A form that the text never uses is everyday only as a plain form of a root that comes readily to mind.
        const bool plain = ofRoot >= Familiarity{22} && std::ranges::none_of(bookish, hasEnding);
        entry.familiarity =
            entry.count > 0 ? ofRoot : std::min(ofRoot, plain ? Familiarity::Everyday : Familiarity::Uncommon);
    }
}

} // namespace wordring::compiler

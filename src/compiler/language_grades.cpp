#include "compiler/language.h"

namespace wordring::compiler {
namespace {

/// The grade of the roots up to each rank. The first bands are about as wide as English's.
constexpr auto gradesByRank = std::to_array<std::pair<std::size_t, int>>(
    {{500, 30}, {1500, 28}, {2700, 26}, {4000, 24}, {5000, 23}, {6500, 22}, {8000, 21}, {10'500, 20}, {13'000, 18}});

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
    if (hasFullDictionary(table))
        return;
    for (auto& [word, entry] : table) {
        if (entry.isInFreeDict)
            entry.familiarity = std::max(entry.familiarity, uses.contains(word) ? Familiarity{21} : Familiarity::Known);
    }
}

/// How readily people use a kind of form, such as a tense and person.
enum class FormUse { Usual, Spoken, Formal, Bookish };

/// Grades each form for itself. The frequency list is made from an encyclopedia, which has few of the forms that people
/// say to each other, so those go by the lists of verbs in grades.txt.
class FormGrader {
public:
    FormGrader(const WordTable& table, const LanguageFolder& language)
    {
        const auto headings =
            std::to_array<std::string>({"usual forms", "spoken forms", "formal forms", "bookish forms"});
        for (std::size_t use = 0; use < headings.size(); ++use) {
            for (const std::vector<std::string>& sides : language.grades.rules(headings[use], ">", 2)) {
                for (const std::string& ending : fieldsOf(sides[1], " "))
                    m_uses[ending == "-" ? "" : ending].emplace_back(sides[0], static_cast<FormUse>(use));
            }
        }
        std::ranges::move(language.folded(language.grades, "commonest verbs"),
                          std::inserter(m_commonest, m_commonest.end()));
        std::ranges::move(language.folded(language.grades, "spoken verbs"), std::inserter(m_spoken, m_spoken.end()));
        m_spoken.insert(m_commonest.begin(), m_commonest.end());
        m_verbs = m_spoken;
        const std::vector<std::string> participles = language.grades.words("participles");
        for (const auto& [word, entry] : table) {
            if (entry.count > 0)
                m_counts.push_back(entry.count);
            if (std::ranges::any_of(participles,
                                    [&, &form = word](const std::string& ending) { return form.ends_with(ending); })) {
                m_verbs.insert(entry.bases.begin(), entry.bases.end());
                m_verbs.insert(entry.formOf);
            }
        }
        std::ranges::sort(m_counts, std::greater{});
    }

    Familiarity grade(const TableWord& form, const TableWord& root) const
    {
        using enum Familiarity;
        const Familiarity counted = gradeOfCount(form.count);
        const bool commonest = m_commonest.contains(root.word);
        const bool spoken = m_spoken.contains(root.word);
        const bool comesToMind = root.familiarity >= Familiarity{22};
        // The names of letters and notes have plurals, but what the frequency list counts there is abbreviations.
        if (Word(root.word).size() <= 2 && !m_verbs.contains(root.word) && counted <= Everyday)
            return std::min(Uncommon, root.familiarity);
        Familiarity ceiling = Bookish;
        // An ending on an irregular form, as in `gabt`, makes a rarer form than the same ending on the root.
        const bool ofForm = form.count == 0 && !form.bases.empty() && std::ranges::count(form.bases, root.word) == 0;
        switch (std::max(useOf(form, root), ofForm && m_verbs.contains(root.word) ? FormUse::Formal : FormUse::Usual)) {
        case FormUse::Usual:
            if (form.count > 0 && (counted > Everyday || root.familiarity > Everyday))
                ceiling = std::max(counted, spoken ? Familiarity{22} : Everyday);
            else
                ceiling = spoken || (comesToMind && !m_verbs.contains(root.word) && !isCapitalised(root.written))
                              ? Everyday
                              : Known;
            break;
        case FormUse::Spoken:
            ceiling = spoken ? std::max(counted, Familiarity{21}) : comesToMind && form.count > 0 ? counted : Known;
            break;
        case FormUse::Formal:
            ceiling = commonest ? std::max(counted, Everyday) : counted > Everyday ? Everyday : Uncommon;
            break;
        case FormUse::Bookish:
            break;
        }
        return std::min(ceiling, root.familiarity);
    }

private:
    Familiarity gradeOfCount(std::uint64_t count) const
    {
        constexpr auto ranks = std::to_array<std::pair<std::ptrdiff_t, int>>({{2000, 28}, {6000, 24}, {14'000, 22}});
        const std::ptrdiff_t rank = std::ranges::lower_bound(m_counts, count, std::greater{}) - m_counts.begin();
        const auto band = std::ranges::upper_bound(ranks, rank, {}, &std::pair<std::ptrdiff_t, int>::first);
        return count == 0 || band == ranks.end() ? Familiarity::Everyday : static_cast<Familiarity>(band->second);
    }

    /// The rule for the longest ending decides. A rule is for a `noun`, a `verb`, a verb such as `-er`, or any `other`.
    FormUse useOf(const TableWord& form, const TableWord& root) const
    {
        const std::string_view part = isCapitalised(form.written)   ? "noun"
                                      : m_verbs.contains(root.word) ? "verb"
                                                                    : "other";
        for (std::size_t cut = 0; cut <= form.written.size(); ++cut) {
            const auto rules = m_uses.find(std::string_view(form.written).substr(cut));
            for (std::size_t index = 0; rules != m_uses.end() && index < rules->second.size(); ++index) {
                const auto& [kind, use] = rules->second[index];
                if (kind == part || (part == "verb" && kind.starts_with('-') && root.word.ends_with(kind.substr(1))))
                    return use;
            }
        }
        return FormUse::Usual;
    }

    /// By ending.
    std::map<std::string, std::vector<std::pair<std::string, FormUse>>, std::less<>> m_uses;
    StringSet m_verbs;
    StringSet m_commonest;
    StringSet m_spoken;
    /// Of all words that the frequency list has, the highest first.
    std::vector<std::uint64_t> m_counts;
};

} // namespace

void gradeWords(WordTable& table, const LanguageFolder& language)
{
    using enum Familiarity;
    const auto correct = [&](const RuleFile& file, const std::string& heading, Familiarity least, Familiarity most) {
        for (const std::string& word : language.folded(file, heading)) {
            if (const auto found = table.find(word); found != table.end())
                found->second.familiarity = std::clamp(found->second.familiarity, least, most);
        }
    };
    const auto correctAll = [&] {
        correct(language.grades, "commonest verbs", Common, Highest);
        correct(language.grades, "spoken verbs", Familiarity{22}, Highest);
        correct(language.grades, "everyday", Familiarity{21}, Highest);
        correct(language.grades, "seldom", Unknown, Known);
        correct(language.words, "basic", Basic, Highest);
        correct(language.words, "everyday", Familiarity{22}, Highest);
        correct(language.words, "uncommon", Unknown, Uncommon);
    };
    gradeRoots(table);
    correctAll();
    const FormGrader grader(table, language);
    for (auto& [word, entry] : table) {
        if (!entry.isRoot())
            entry.familiarity = grader.grade(entry, table.at(entry.formOf));
    }
    // The lists name forms too.
    correctAll();
}

} // namespace wordring::compiler

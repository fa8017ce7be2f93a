#include "compiler/speller.h"

#include <hunspell.hxx>

namespace wordring::compiler {
namespace {

bool isAmong(std::string_view item, const std::vector<std::string>& items)
{
    return std::ranges::find(items, item) != items.end();
}

/// Hunspell names only a prefix's flag, so the prefix is what comes before the longest start of the stem.
std::string prefixOf(const std::string& word, const std::string& stem)
{
    for (std::size_t length = stem.size(); length > 0; --length) {
        if (const std::size_t place = word.find(stem.substr(0, length), 1); place != std::string::npos)
            return word.substr(0, place);
    }
    return {};
}

} // namespace

Speller::Speller(const LanguageFolder& language)
    : m_language(language), m_ignoredFlags(language.spelling.words("ignored-flags")),
      m_derivingFlags(language.spelling.words("deriving-flags")),
      m_headwordTags(language.spelling.words("headword-tags"))
{
    const std::vector<Path> files = language.sourceFiles("hunspell");
    if (files.size() != 2)
        stopBuild(language.sources.path().string() + ": [hunspell] takes an .aff file and a .dic file");
    readAffixes(readFile(files[0]));
    readStems(readFile(files[1]));
    m_hunspell = std::make_unique<Hunspell>(files[0].string().c_str(), files[1].string().c_str());
    if (m_hunspell->get_dict_encoding() != "UTF-8")
        stopBuild(files[0].string() + ": the dictionary is not in UTF-8");
}

Speller::~Speller() = default;

std::vector<std::string> Speller::flagsIn(std::string_view text) const
{
    const QString all = textOf(text);
    std::vector<std::string> flags;
    for (qsizetype place = 0; place < all.size(); place += m_flagLength)
        flags.push_back(all.mid(place, m_flagLength).toStdString());
    return flags;
}

void Speller::readAffixes(const std::string& text)
{
    const std::vector<std::string> unexpanded = m_language.spelling.words("unexpanded-flags");
    for (const std::string_view line : lines(text)) {
        const std::vector<std::string_view> fields = split(line);
        if (fields.size() >= 2 && fields[0] == "FLAG" && fields[1] == "long")
            m_flagLength = 2;
        if (fields.size() < 5 || (fields[0] != "SFX" && fields[0] != "PFX") || isAmong(fields[1], m_ignoredFlags) ||
            isAmong(fields[1], unexpanded))
            continue;
        const std::size_t slash = std::min(fields[3].find('/'), fields[3].size());
        const auto letters = [](std::string_view field) { return std::string(field == "0" ? "" : field); };
        const bool isPrefix = fields[0] == "PFX";
        const QString condition = textOf(fields[4]);
        if (fields[3].substr(0, slash).find_first_of("'-.") != std::string_view::npos)
            continue;
        m_affixes[std::string(fields[1])].push_back({isPrefix, letters(fields[2]), letters(fields[3].substr(0, slash)),
                                                     flagsIn(fields[3].substr(std::min(slash + 1, fields[3].size()))),
                                                     QRegularExpression(isPrefix ? '^' + condition : condition + '$')});
    }
}

void Speller::readStems(const std::string& text)
{
    const std::vector<std::string> excluded = m_language.spelling.words("excluded-marks");
    for (const std::string_view line : lines(text)) {
        const auto marks = [&](const std::string& mark) { return line.find(mark) != std::string_view::npos; };
        if (line.starts_with('\t') || std::ranges::any_of(excluded, marks))
            continue;
        const std::string_view entry = line.substr(0, std::min(line.find(" po:"), line.find('\t')));
        const std::size_t slash = entry.find('/');
        std::vector<std::string>& flags = m_stems[std::string(entry.substr(0, slash))];
        if (slash != std::string_view::npos)
            std::ranges::move(flagsIn(entry.substr(slash + 1)), std::back_inserter(flags));
    }
}

std::vector<std::string> Speller::withSuffixes(const std::string& stem, const std::vector<std::string>& flags,
                                               int depth) const
{
    std::vector<std::string> forms{stem};
    const QString subject = QString::fromStdString(stem);
    for (const std::string& flag : flags) {
        const auto affixes = m_affixes.find(flag);
        if (depth == 0 || affixes == m_affixes.end())
            continue;
        for (const Affix& affix : affixes->second) {
            if (affix.isPrefix || !stem.ends_with(affix.strip) || !affix.condition.match(subject).hasMatch())
                continue;
            const std::string form = stem.substr(0, stem.size() - affix.strip.size()) + affix.add;
            std::ranges::move(withSuffixes(form, affix.nextFlags, depth - 1), std::back_inserter(forms));
        }
    }
    return forms;
}

StringSet Speller::candidates() const
{
    constexpr int mostSuffixes = 2;
    StringSet spellings;
    for (const auto& [stem, flags] : m_stems) {
        const std::vector<std::string> forms = withSuffixes(stem, flags, mostSuffixes);
        spellings.insert(forms.begin(), forms.end());
        for (const std::string& flag : flags) {
            const auto affixes = m_affixes.find(flag);
            if (affixes == m_affixes.end() || !affixes->second.front().isPrefix)
                continue;
            for (const Affix& affix : affixes->second) {
                if (!affix.condition.match(QString::fromStdString(stem)).hasMatch())
                    continue;
                for (const std::string& form : forms)
                    spellings.insert(affix.add + form.substr(std::min(affix.strip.size(), form.size())));
            }
        }
    }
    return spellings;
}

bool Speller::accepts(const std::string& spelling) const
{
    return m_hunspell->spell(spelling);
}

std::optional<Reading> Speller::readingOf(const std::string& analysis, const std::string& word) const
{
    Reading reading;
    // A prefix shows as its letters or its flag, before the stem.
    bool prefixed = false;
    for (const std::string_view field : split(analysis)) {
        const bool isFlag = field.starts_with("fl:");
        if (isFlag && isAmong(field.substr(3), m_ignoredFlags))
            return std::nullopt;
        if (field.starts_with("st:"))
            reading.stem = field.substr(3);
        else if (reading.stem.empty())
            prefixed |= isFlag || field.find(':') == std::string_view::npos;
        else if (isFlag)
            reading.derived |= isAmong(field.substr(3), m_derivingFlags);
    }
    if (!m_stems.contains(reading.stem))
        return std::nullopt;
    reading.base = m_language.fold(reading.stem);
    if (prefixed)
        reading.base.insert(0, prefixOf(word, reading.base));
    reading.taggedAsHeadword = std::ranges::any_of(m_headwordTags, [&](std::string tags) {
        std::ranges::replace(tags, '+', ' ');
        return analysis.find(tags) != std::string::npos;
    });
    return reading;
}

std::vector<Reading> Speller::readings(const std::string& spelling, const std::string& word) const
{
    std::vector<Reading> found;
    for (const std::string& analysis : m_hunspell->analyze(spelling)) {
        if (std::optional<Reading> reading = readingOf(analysis, word))
            found.push_back(std::move(*reading));
    }
    return found;
}

bool Speller::hasFlag(const std::string& stem, const std::vector<std::string>& flags) const
{
    const auto entry = m_stems.find(stem);
    return entry != m_stems.end() &&
           (isAmong("*", flags) || std::ranges::find_first_of(entry->second, flags) != entry->second.end());
}

} // namespace wordring::compiler

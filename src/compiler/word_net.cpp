#include "compiler/word_net.h"

#include <charconv>

// The file formats are those of WordNet's manual pages wndb(5), cntlist(5) and senseidx(5).
namespace wordring::compiler {
namespace {

/// Indexed by PartOfSpeech.
const std::array<std::string, 4> fileSuffixes{"noun", "verb", "adj", "adv"};

/// A sense key numbers them from 1.
constexpr std::string_view synsetTypes = "nvars";

/// Enough of a synset's line to hold its first word.
constexpr std::size_t headLength = 100;

/// The number of noun.person in lexnames(5).
constexpr std::string_view personFile = "18";
/// Those of noun.animal, noun.artifact, noun.body, noun.food, noun.object, noun.plant and noun.substance.
constexpr std::array<std::string_view, 7> concreteFiles{"05", "06", "08", "13", "17", "20", "27"};

/// The usage domains that mark a meaning as coarse.
const std::array<std::string, 3> coarseDomains{"ethnic_slur", "obscenity", "disparagement"};
constexpr std::array coarsePhrases{"offensive term",        "offensive name",   "offensive slang", "derogatory term",
                                   "obscene term",          "obscene word",     "vulgar slang",    "ethnic slur)",
                                   "disparaging term",      "slang for sexual", "(derogatory)",    "(offensive)",
                                   "slang term for a woman"};

std::size_t numberIn(std::string_view field, int base = 10)
{
    std::size_t number = 0;
    if (std::from_chars(field.data(), field.data() + field.size(), number, base).ec != std::errc())
        stopBuild("WordNet's files have " + std::string(field) + " where a number belongs");
    return number;
}

/// A synset's word without its note on an adjective's position, as in `next(a)`.
std::string_view withoutMarker(std::string_view member)
{
    return member.substr(0, member.find('('));
}

std::string lowercase(std::string_view text)
{
    std::string lower(text);
    for (char& character : lower)
        character = character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    return lower;
}

/// The fields of a sense key, in one spelling. Only an adjective of type 5 has a head.
std::string senseKey(std::string_view word, std::size_t type, std::string_view file, std::size_t id,
                     std::string_view head, std::size_t headId)
{
    return std::string(word) + ' ' + std::to_string(type) + ' ' + std::string(file) + ' ' + std::to_string(id) + ' ' +
           lowercase(withoutMarker(head)) + ' ' + std::to_string(headId);
}

std::string withoutExamples(std::string_view gloss)
{
    // An example is a quotation after a semicolon, colon or comma; quotations inside the definition stay.
    for (const std::string_view opening : {"; \"", ";\"", ": \"", ", \"", ";  \""})
        gloss = gloss.substr(0, gloss.find(opening));
    gloss = gloss.substr(0, gloss.find_last_not_of(" ;:,\r") + 1);
    std::string text(gloss.substr(std::min(gloss.find_first_not_of(' '), gloss.size())));
    std::ranges::replace(text, '`', '\'');
    text.append(std::max<std::ptrdiff_t>(std::ranges::count(text, '(') - std::ranges::count(text, ')'), 0), ')');
    return text;
}

/// The lines of a data file by the offset that each starts with, which holds whatever the line endings are.
class Synsets {
public:
    explicit Synsets(const Path& path) : m_text(readFile(path))
    {
        for (const std::string_view line : lines(m_text))
            m_lines.emplace(line.substr(0, line.find(' ')), line);
    }

    std::string_view at(std::string_view offset) const
    {
        const auto found = m_lines.find(offset);
        if (found == m_lines.end())
            stopBuild("WordNet's data files lack the synset " + std::string(offset));
        return found->second;
    }

    void countWordsOfGlosses(std::unordered_map<std::string, int>& counts) const
    {
        for (const auto& [offset, line] : m_lines) {
            for (const std::string_view word : split(line.substr(line.find('|') + 1), " \"(),.:;!?`'-"))
                ++counts[std::string(word)];
        }
    }

private:
    std::string m_text;
    std::unordered_map<std::string_view, std::string_view> m_lines;
};

/// `place` counts a synset's words from 1. Pointers give the type of every adjective as a.
std::uint64_t meaningId(std::string_view offset, std::string_view type, std::size_t place)
{
    return std::uint64_t{numberIn(offset)} << 16U | synsetTypes.find(type == "s" ? "a" : type) << 8U | place;
}

Meaning parseMeaning(std::string_view word, std::string_view offset, const Synsets& synsets,
                     const std::vector<std::string>& coarseOffsets, const std::unordered_map<std::string, int>& counts)
{
    const std::string_view synset = synsets.at(offset);
    const std::size_t bar = synset.find('|');
    const std::vector<std::string_view> fields = split(synset.substr(0, bar));
    Meaning meaning{.sense = {.text = withoutExamples(synset.substr(bar + 1))}, .capitalised = true};
    meaning.concrete = std::ranges::count(concreteFiles, fields.at(1)) > 0;
    const std::size_t wordCount = numberIn(fields.at(3), 16);
    std::size_t place = 0;
    std::size_t id = 0;
    for (std::size_t index = 0; index < wordCount; ++index) {
        const std::string_view member = withoutMarker(fields.at(4 + 2 * index));
        if (fields[1] == personFile)
            meaning.namesOfPerson.emplace_back(member);
        if (meaning.capitalised && lowercase(member) == word) {
            meaning.capitalised = member != word;
            place = index + 1;
            id = numberIn(fields.at(5 + 2 * index), 16);
        }
    }

    meaning.id = meaningId(offset, fields[2], place);
    const std::size_t type = synsetTypes.find(fields[2]) + 1;
    std::string key = senseKey(word, type, fields[1], id, "", 0);
    const std::size_t firstPointer = 5 + 2 * wordCount;
    for (std::size_t index = 0; index < numberIn(fields.at(firstPointer - 1)); ++index) {
        const std::size_t pointer = firstPointer + 4 * index;
        const auto target = [&] { return split(synsets.at(fields.at(pointer + 1)).substr(0, headLength)); };
        meaning.instance |= fields.at(pointer) == "@i";
        if (fields[pointer] == "@" && meaning.kind.empty()) {
            meaning.kind = target().at(4);
            std::ranges::replace(meaning.kind, '_', ' ');
        } else if (fields[pointer] == "&" && fields[2] == "s") {
            const std::vector<std::string_view> head = target();
            key = senseKey(word, type, fields[1], id, head.at(4), numberIn(head.at(5), 16));
        } else if (fields[pointer] == "+" || fields[pointer] == "\\") {
            // The last field numbers the two words within their synsets.
            const std::string_view ends = fields.at(pointer + 3);
            if (numberIn(ends.substr(0, 2), 16) == place)
                meaning.relatives.push_back(
                    meaningId(fields[pointer + 1], fields[pointer + 2], numberIn(ends.substr(2), 16)));
        } else if (fields[pointer] == ";u" && std::ranges::count(coarseOffsets, fields.at(pointer + 1)) > 0) {
            const std::size_t source = numberIn(fields.at(pointer + 3).substr(0, 2), 16);
            meaning.coarse |= source == 0 || source == place;
        }
    }
    for (const char* phrase : coarsePhrases)
        meaning.coarse |= meaning.sense.text.find(phrase) != std::string::npos;
    if (const auto count = counts.find(key); count != counts.end())
        meaning.uses = count->second;
    return meaning;
}

bool isCommon(const Meaning& meaning, std::optional<PartOfSpeech> partOfSpeech)
{
    return !meaning.capitalised && (!partOfSpeech || meaning.sense.partOfSpeech == partOfSpeech);
}

} // namespace

WordNet::WordNet(const Path& folder)
{
    UseCounts counts;
    const std::string text = readFile(folder / "cntlist.rev");
    for (const std::string_view line : lines(text)) {
        // The sense number that follows the key is often stale, so WordNet's own code goes by the key too.
        const std::vector<std::string_view> fields = split(line, "%: ");
        const bool hasHead = fields.size() > 6;
        counts[senseKey(fields.at(0), numberIn(fields.at(1)), fields.at(2), numberIn(fields.at(3)),
                        hasHead ? fields[4] : "", hasHead ? numberIn(fields[5]) : 0)] +=
            static_cast<int>(numberIn(fields.back()));
    }
    for (const auto partOfSpeech :
         {PartOfSpeech::Noun, PartOfSpeech::Verb, PartOfSpeech::Adjective, PartOfSpeech::Adverb}) {
        readMeanings(folder, partOfSpeech, counts);
        readExceptions(folder, partOfSpeech);
    }
}

void WordNet::readMeanings(const Path& folder, PartOfSpeech partOfSpeech, const UseCounts& counts)
{
    const std::string& suffix = fileSuffixes[static_cast<std::size_t>(partOfSpeech)];
    const Synsets synsets(folder / ("data." + suffix));
    synsets.countWordsOfGlosses(m_usesInGlosses);
    const std::string index = readFile(folder / ("index." + suffix));
    std::vector<std::vector<std::string_view>> entries;
    for (const std::string_view line : lines(index)) {
        if (line.starts_with(' '))
            continue; // The licence.
        std::vector<std::string_view> fields = split(line);
        const std::size_t offsetCount = std::min(numberIn(fields.at(2)), fields.size() - 1);
        fields.erase(fields.begin() + 1, fields.end() - static_cast<std::ptrdiff_t>(offsetCount));
        if (std::ranges::count(coarseDomains, fields[0]) > 0)
            m_coarseOffsets.insert(m_coarseOffsets.end(), fields.begin() + 1, fields.end());
        entries.push_back(std::move(fields));
    }
    for (const std::vector<std::string_view>& entry : entries) {
        const std::string word(entry[0]);
        std::string joined = word;
        if (std::erase_if(joined, [](char character) { return character == '_' || character == '-'; }) > 0)
            m_joinedPhrases.try_emplace(joined, word);
        for (std::size_t number = 1; number < entry.size(); ++number) {
            Meaning meaning = parseMeaning(word, entry[number], synsets, m_coarseOffsets, counts);
            meaning.sense.partOfSpeech = partOfSpeech;
            m_meanings[word].push_back(std::move(meaning));
        }
    }
}

void WordNet::readExceptions(const Path& folder, PartOfSpeech partOfSpeech)
{
    const std::string text = readFile(folder / (fileSuffixes[static_cast<std::size_t>(partOfSpeech)] + ".exc"));
    for (const std::string_view line : lines(text)) {
        const std::vector<std::string_view> fields = split(line);
        for (std::size_t index = 1; index < fields.size(); ++index)
            m_irregularBases[std::string(fields[0])].push_back({std::string(fields[index]), partOfSpeech});
    }
}

std::span<const Meaning> WordNet::meanings(const std::string& word) const
{
    const auto found = m_meanings.find(word);
    return found == m_meanings.end() ? std::span<const Meaning>() : found->second;
}

std::string WordNet::phraseJoinedAs(const std::string& word) const
{
    const auto found = m_joinedPhrases.find(word);
    return found == m_joinedPhrases.end() ? std::string() : found->second;
}

std::span<const IrregularBase> WordNet::irregularBases(const std::string& word) const
{
    const auto found = m_irregularBases.find(word);
    return found == m_irregularBases.end() ? std::span<const IrregularBase>() : found->second;
}

int WordNet::meaningCount(const std::string& word, std::optional<PartOfSpeech> partOfSpeech) const
{
    const auto counts = [&](const Meaning& meaning) { return isCommon(meaning, partOfSpeech); };
    return static_cast<int>(std::ranges::count_if(meanings(word), counts));
}

bool WordNet::has(const std::string& word, std::optional<PartOfSpeech> partOfSpeech) const
{
    return meaningCount(word, partOfSpeech) > 0;
}

int WordNet::uses(const std::string& word, std::optional<PartOfSpeech> partOfSpeech) const
{
    int sum = 0;
    for (const Meaning& meaning : meanings(word))
        sum += isCommon(meaning, partOfSpeech) ? meaning.uses : 0;
    return sum;
}

int WordNet::usesInGlosses(const std::string& form) const
{
    const auto found = m_usesInGlosses.find(form);
    return found == m_usesInGlosses.end() ? 0 : found->second;
}

} // namespace wordring::compiler

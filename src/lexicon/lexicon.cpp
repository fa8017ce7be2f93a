#include "lexicon/lexicon.h"

#include <cstring>
#include <limits>
#include <tuple>

namespace wordring {
namespace {

template <typename Item>
std::span<const Item> takeSection(std::span<const std::byte>& rest, std::size_t count)
{
    const std::span section(reinterpret_cast<const Item*>(rest.data()), count);
    rest = rest.subspan(section.size_bytes());
    return section;
}

/// In both walks, `end` is the id just past the words of `node`, so an edge's first word is end - wordsFromHere().
struct RangeWalk {
    const TrieEdge* edges;
    const Letter* alphabet;
    WordRange range;
    const Lexicon::Visitor& visit;
    std::array<Letter, maxWordLength> word{};

    void from(std::uint32_t node, WordId end, std::size_t depth)
    {
        for (const TrieEdge* edge = edges + node;; ++edge) {
            const WordId first = end - edge->wordsFromHere();
            if (first >= range.end)
                return;
            const WordId past = edge->isLast() ? end : end - edge[1].wordsFromHere();
            word[depth] = alphabet[edge->letter()];
            if (edge->endsWord() && first >= range.begin)
                visit(first, {word.data(), depth + 1});
            if (edge->child != 0 && past > range.begin)
                from(edge->child, past, depth + 1);
            if (edge->isLast())
                return;
        }
    }
};

struct RackWalk {
    const TrieEdge* edges;
    const Letter* alphabet;
    const Lexicon::Visitor& visit;
    std::array<std::size_t, maxAlphabetSize> left{};
    std::array<Letter, maxWordLength> word{};

    /// `usable` has a bit for each letter that is left.
    void from(std::uint32_t node, WordId end, std::size_t depth, std::uint32_t usable)
    {
        // Marking the usable edges first costs one unpredictable branch for the node, not one for each edge.
        std::uint32_t marked = 0;
        const TrieEdge* const edgesOfNode = edges + node;
        for (std::uint32_t index = 0;; ++index) {
            marked |= (usable >> edgesOfNode[index].letter() & 1) << index;
            if (edgesOfNode[index].isLast())
                break;
        }
        for (; marked != 0; marked &= marked - 1) {
            const TrieEdge* const edge = edgesOfNode + std::countr_zero(marked);
            const std::uint32_t letter = edge->letter();
            word[depth] = alphabet[edge->letter()];
            if (edge->endsWord())
                visit(end - edge->wordsFromHere(), {word.data(), depth + 1});
            const std::uint32_t stillUsable = usable ^ (left[letter] == 1 ? 1U << letter : 0U);
            if (edge->child == 0 || stillUsable == 0)
                continue;
            --left[letter];
            from(edge->child, edge->isLast() ? end : end - edge[1].wordsFromHere(), depth + 1, stillUsable);
            ++left[letter];
        }
    }
};

/// An entry's first letters as a number, so that sorting seldom has to look at the entry itself.
struct SortKey {
    std::uint64_t head;
    std::size_t index;
};

std::vector<SortKey> sortedKeys(const std::vector<WordEntry>& entries, const Language& language)
{
    constexpr std::size_t headLetters = 12;
    std::vector<SortKey> keys;
    keys.reserve(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Word word(entries[index].word);
        if (word.empty() || word.find_first_not_of(language.alphabet) != Word::npos || word.size() > maxWordLength)
            continue;
        std::uint64_t head = 0;
        for (std::size_t place = 0; place < headLetters; ++place)
            head = head << 5 | (place < word.size() ? language.placeOf(word[place]) + 1 : 0U);
        keys.push_back({head, index});
    }
    const auto before = [&](const SortKey& left, const SortKey& right) {
        if (left.head != right.head)
            return left.head < right.head;
        const WordEntry& first = entries[left.index];
        const WordEntry& second = entries[right.index];
        // Of repeats, one marked offensive comes first, so that the mark is never lost.
        return std::tie(first.word, second.offensive, second.sensitive, second.familiarity, first.formOf,
                        first.unpleasant) < std::tie(second.word, first.offensive, first.sensitive, first.familiarity,
                                                     second.formOf, second.unpleasant);
    };
    if (!std::is_sorted(keys.begin(), keys.end(), before))
        std::sort(keys.begin(), keys.end(), before);
    return keys;
}

std::size_t rootLink(std::string_view word, std::string_view root, const Language& language)
{
    if (const Word letters(root); !language.isLetters(letters) || letters.size() > maxWordLength)
        return 0;
    const auto fits = [&](const RootEdit& edit) {
        return edit.drop < word.size() && root.size() == word.size() - edit.drop + edit.append.size() &&
               root.ends_with(edit.append) && root.starts_with(word.substr(0, word.size() - edit.drop));
    };
    return std::ranges::find_if(PackedFacts::edits, fits) - PackedFacts::edits.begin();
}

WordMark markOf(const WordEntry& entry)
{
    if (entry.offensive || entry.sensitive)
        return WordMark::Offensive;
    if (entry.unpleasant)
        return WordMark::Unpleasant;
    return entry.unexplained ? WordMark::Unexplained : WordMark::None;
}

template <typename Items>
std::byte* copyBytes(const Items& items, std::byte* target)
{
    return std::ranges::copy(std::as_bytes(std::span(items)), target).out;
}

} // namespace

LexiconBuilder::LexiconBuilder(Language language, std::size_t words, std::size_t letters)
    : m_language(std::move(language)), m_trie(letters + words + 1024)
{
}

void LexiconBuilder::add(const WordEntry& entry)
{
    if (m_facts.size() == maxTrieWords)
        return;
    const Word word(entry.word);
    std::array<std::uint8_t, maxWordLength> places{};
    std::ranges::transform(word, places.begin(), [this](Letter letter) { return m_language.placeOf(letter); });
    m_trie.add(std::span(places).first(word.size()));
    const auto id = static_cast<WordId>(m_facts.size());
    const std::size_t link = rootLink(entry.word, entry.formOf, m_language);
    if (link == PackedFacts::spelledLink) {
        m_rootText += entry.formOf;
        m_spelledRoots.push_back({id, static_cast<std::uint32_t>(m_rootText.size())});
    }
    m_facts.push_back(PackedFacts::of(entry.familiarity, link));
    m_marks.resize(PackedMarks::bytesFor(id + 1));
    m_marks.back().set(id, markOf(entry));
    if (entry.sensitive && !entry.offensive)
        m_sensitive.push_back(id);
    if (!entry.alsoFormOf.empty())
        addKinLink(id, word, Kinship::Inflection, entry.alsoFormOf);
    if (!entry.derivedFrom.empty())
        addKinLink(id, word, Kinship::Derivation, entry.derivedFrom);
    addSpelling(id, entry.word, entry.written.empty() || entry.written.size() > 255 ? entry.word : entry.written);
}

void LexiconBuilder::addKinLink(WordId id, WordView word, Kinship kinship, const Word& relative)
{
    const auto stem = static_cast<std::size_t>(std::ranges::mismatch(word, relative).in1 - word.begin());
    const std::string end = utf8Of(relative.substr(stem)) + ' ';
    const std::size_t start = std::min(m_relativeEnds.find(end), m_relativeEnds.size());
    if (stem == 0 || stem == word.size() || start > std::numeric_limits<std::uint16_t>::max())
        return;
    if (start == m_relativeEnds.size())
        m_relativeEnds += end;
    m_kinLinks.push_back({id, kinship, static_cast<std::uint8_t>(stem), static_cast<std::uint16_t>(start)});
}

void LexiconBuilder::addSpelling(WordId id, std::string_view letters, std::string_view written)
{
    std::uint32_t start = 0;
    if (letters != written) {
        const auto kept = std::ranges::mismatch(letters, written).in1 - letters.begin();
        letters.remove_prefix(kept);
        written.remove_prefix(kept);
        for (; !letters.empty() && written.ends_with(letters.back()); letters.remove_suffix(1))
            written.remove_suffix(1);
        std::string respelling{static_cast<char>(kept), static_cast<char>(letters.size()),
                               static_cast<char>(written.size())};
        respelling += written;
        const auto [known, isNew] = m_respellingStarts.try_emplace(respelling, m_respellings.size());
        if (isNew)
            m_respellings += respelling;
        start = known->second;
    }
    if (start != (m_spellingRuns.empty() ? 0 : m_spellingRuns.back().respelling))
        m_spellingRuns.push_back({id, start});
}

std::shared_ptr<const Lexicon> LexiconBuilder::finish(const OutsideWords& outside) &&
{
    const std::string notes = m_language.profile + '\0' + outside.toText();
    const std::uint32_t root = m_trie.finish();
    // The edges are most of the image, so it is laid out around them instead of taking a copy.
    const auto storage = std::make_shared<std::vector<TrieEdge>>(m_trie.takeEdges());
    LexiconHeader header{.rootNode = root,
                         .edgeCount = static_cast<std::uint32_t>(storage->size()),
                         .spelledRootCount = static_cast<std::uint32_t>(m_spelledRoots.size()),
                         .wordCount = static_cast<std::uint32_t>(m_facts.size()),
                         .rootTextSize = static_cast<std::uint32_t>(m_rootText.size()),
                         .notesSize = static_cast<std::uint32_t>(notes.size()),
                         .spellingRunCount = static_cast<std::uint32_t>(m_spellingRuns.size()),
                         .respellingsSize = static_cast<std::uint32_t>(m_respellings.size()),
                         .kinLinkCount = static_cast<std::uint32_t>(m_kinLinks.size()),
                         .relativeEndsSize = static_cast<std::uint32_t>(m_relativeEnds.size()),
                         .sensitiveCount = static_cast<std::uint32_t>(m_sensitive.size())};
    static_assert(sizeof header % sizeof(TrieEdge) == 0);
    storage->insert(storage->begin(), sizeof header / sizeof(TrieEdge), TrieEdge{});
    storage->resize((header.imageSize() + sizeof(TrieEdge) - 1) / sizeof(TrieEdge));
    const auto image = std::as_writable_bytes(std::span(*storage)).first(header.imageSize());
    std::byte* next = image.data() + sizeof header + header.edgeCount * sizeof(TrieEdge);
    next = copyBytes(m_spelledRoots, next);
    next = copyBytes(m_spellingRuns, next);
    next = copyBytes(m_kinLinks, next);
    next = copyBytes(m_sensitive, next);
    next = copyBytes(m_facts, next);
    next = copyBytes(m_marks, next);
    next = copyBytes(m_rootText, next);
    next = copyBytes(m_respellings, next);
    next = copyBytes(m_relativeEnds, next);
    copyBytes(notes, next);
    header.checksum = imageChecksum(image.subspan(sizeof header));
    std::memcpy(image.data(), &header, sizeof header);
    return std::shared_ptr<const Lexicon>(new Lexicon(image, storage, std::move(m_language)));
}

std::shared_ptr<const Lexicon> Lexicon::build(std::vector<WordEntry> entries, const Language& language,
                                              const OutsideWords& outside)
{
    LexiconBuilder builder(language, entries.size(), 0);
    std::string_view previous;
    for (const SortKey& key : sortedKeys(entries, language)) {
        if (const WordEntry& entry = entries[key.index]; std::exchange(previous, entry.word) != entry.word)
            builder.add(entry);
    }
    entries = std::vector<WordEntry>(); // Makes room for the image.
    return std::move(builder).finish(outside);
}

std::shared_ptr<const Lexicon> Lexicon::forPractising(std::shared_ptr<const Lexicon> list) const
{
    const auto copy = std::make_shared<Lexicon>(*this);
    copy->m_practiceList = std::move(list);
    return copy;
}

Lexicon::Lexicon(std::span<const std::byte> image, std::shared_ptr<const void> owner, std::optional<Language> language)
    : m_owner(std::move(owner)), m_image(image)
{
    std::memcpy(&m_header, image.data(), sizeof m_header);
    image = image.subspan(sizeof m_header);
    m_edges = takeSection<TrieEdge>(image, m_header.edgeCount);
    m_spelledRoots = takeSection<SpelledRoot>(image, m_header.spelledRootCount);
    m_spellingRuns = takeSection<SpellingRun>(image, m_header.spellingRunCount);
    m_kinLinks = takeSection<KinLink>(image, m_header.kinLinkCount);
    m_sensitive = takeSection<WordId>(image, m_header.sensitiveCount);
    m_facts = takeSection<PackedFacts>(image, m_header.wordCount);
    m_marks = takeSection<PackedMarks>(image, PackedMarks::bytesFor(m_header.wordCount));
    m_rootText = {takeSection<char>(image, m_header.rootTextSize).data(), m_header.rootTextSize};
    m_respellings = {takeSection<char>(image, m_header.respellingsSize).data(), m_header.respellingsSize};
    m_relativeEnds = {takeSection<char>(image, m_header.relativeEndsSize).data(), m_header.relativeEndsSize};
    const std::string_view notes(reinterpret_cast<const char*>(image.data()), image.size());
    const std::size_t gap = notes.find('\0');
    m_language = language ? std::move(*language) : Language::fromProfile(notes.substr(0, gap)).value_or(Language{});
    if (gap != std::string_view::npos)
        m_outsideText = notes.substr(gap + 1);
}

Result<std::shared_ptr<const Lexicon>, LexiconFault> Lexicon::open(std::span<const std::byte> image,
                                                                   std::shared_ptr<const void> owner)
{
    LexiconHeader header;
    if (image.size() < sizeof header.magic || std::memcmp(image.data(), header.magic.data(), sizeof header.magic) != 0)
        return LexiconFault::NotALexicon;
    std::memcpy(static_cast<void*>(&header), image.data(), std::min(sizeof header, image.size()));
    if (header.version != LexiconHeader::currentVersion)
        return LexiconFault::OtherVersion;
    if (header.imageSize() != image.size() || header.checksum != imageChecksum(image.subspan(sizeof header)))
        return LexiconFault::Damaged;
    if (reinterpret_cast<std::uintptr_t>(image.data()) % alignof(TrieEdge) != 0) {
        const auto aligned = std::make_shared<std::vector<std::byte>>(image.begin(), image.end());
        image = *aligned;
        owner = aligned;
    }
    std::shared_ptr<const Lexicon> lexicon(new Lexicon(image, std::move(owner)));
    const auto letters = static_cast<std::uint32_t>(lexicon->m_language.alphabet.size());
    if (lexicon->m_language.code.empty() ||
        !isSoundTrie(lexicon->m_edges, header.rootNode, header.wordCount, letters) || !lexicon->hasSoundFacts() ||
        !lexicon->hasSoundSpellings())
        return LexiconFault::Damaged;
    return lexicon;
}

bool Lexicon::hasSoundFacts() const
{
    const auto isSpelled = [](PackedFacts packed) { return packed.link() == PackedFacts::spelledLink; };
    if (static_cast<std::size_t>(std::ranges::count_if(m_facts, isSpelled)) != m_spelledRoots.size())
        return false;
    SpelledRoot least;
    for (const SpelledRoot& root : m_spelledRoots) {
        if (root.word < least.word || root.word >= size() || !isSpelled(m_facts[root.word]) ||
            root.textEnd <= least.textEnd)
            return false;
        least = {root.word + 1, root.textEnd};
    }
    return least.textEnd == m_rootText.size() &&
           (m_rootText.empty() || std::ranges::none_of(m_rootText, [](unsigned char byte) { return byte < 'a'; }));
}

bool Lexicon::hasSoundSpellings() const
{
    return std::ranges::is_sorted(m_spellingRuns, {}, &SpellingRun::first) &&
           std::ranges::all_of(m_spellingRuns, [this](SpellingRun run) {
               return std::size_t{run.respelling} + 3 <= m_respellings.size();
           });
}

Lexicon::Match Lexicon::match(WordView prefix) const
{
    Match found{{0, size()}};
    std::uint32_t node = m_header.rootNode;
    for (const Letter letter : prefix) {
        if (node == 0)
            return {};
        const TrieEdge* edge = &m_edges[node];
        while (m_language.alphabet[edge->letter()] < letter && !edge->isLast())
            ++edge;
        if (m_language.alphabet[edge->letter()] != letter)
            return {};
        const WordId end = found.words.end;
        found = {{end - edge->wordsFromHere(), edge->isLast() ? end : end - edge[1].wordsFromHere()}, edge->endsWord()};
        node = edge->child;
    }
    return found;
}

std::optional<WordId> Lexicon::find(WordView word) const
{
    const Match found = match(word);
    return found.isWord ? std::optional(found.words.begin) : std::nullopt;
}

WordRange Lexicon::withPrefix(WordView prefix) const
{
    return match(prefix).words;
}

Word Lexicon::startMeantBy(const Word& typed) const
{
    std::vector<Word> readings = m_language.readingsOf(typed);
    std::erase_if(readings, [this](const Word& reading) { return withPrefix(reading).empty(); });
    return readings.size() == 1 && withPrefix(typed).empty() ? readings.front() : typed;
}

Word Lexicon::word(WordId id) const
{
    Word word;
    if (id >= size())
        return word;
    WordId end = size();
    for (const TrieEdge* edge = &m_edges[m_header.rootNode];; edge = &m_edges[edge->child]) {
        while (!edge->isLast() && end - edge[1].wordsFromHere() <= id)
            ++edge;
        word += m_language.alphabet[edge->letter()];
        if (edge->endsWord() && end - edge->wordsFromHere() == id)
            return word;
        end -= edge->isLast() ? 0 : edge[1].wordsFromHere();
    }
}

std::string Lexicon::spellingOf(WordId id) const
{
    std::string text = utf8Of(word(id));
    const auto next = std::ranges::upper_bound(m_spellingRuns, id, {}, &SpellingRun::first);
    if (next == m_spellingRuns.begin())
        return text;
    const std::string_view respelling = m_respellings.substr(std::prev(next)->respelling);
    const auto number = [&](std::size_t index) -> std::size_t { return static_cast<unsigned char>(respelling[index]); };
    return text.replace(std::min(number(0), text.size()), number(1), respelling.substr(3, number(2)));
}

std::string Lexicon::written(WordId id) const
{
    const std::string text = spellingOf(id);
    return text.substr(text.find(articleMark) + 1);
}

std::string Lexicon::article(WordView word) const
{
    const Lexicon& list = m_practiceList ? *m_practiceList : *this;
    const std::optional<WordId> id = list.find(word);
    const std::string text = id ? list.spellingOf(*id) : std::string();
    const std::size_t mark = text.find(articleMark);
    return text.substr(0, mark == std::string::npos ? 0 : mark);
}

std::string Lexicon::written(WordView word) const
{
    if (m_practiceList && m_practiceList->find(word))
        return m_practiceList->written(word);
    const std::optional<WordId> id = find(word);
    return id ? written(*id) : utf8Of(word);
}

Word Lexicon::rootOf(WordId id) const
{
    const std::size_t link = m_facts[id].link();
    if (link == PackedFacts::spelledLink) {
        const auto root = std::ranges::lower_bound(m_spelledRoots, id, {}, &SpelledRoot::word);
        const std::uint32_t start = root == m_spelledRoots.begin() ? 0 : std::prev(root)->textEnd;
        return Word(m_rootText.substr(start, root->textEnd - start));
    }
    std::string text = utf8Of(word(id));
    const RootEdit& edit = PackedFacts::edits[link];
    text.resize(text.size() - std::min(edit.drop, text.size() - 1));
    return text.append(edit.append);
}

const KinLink* Lexicon::linkOf(WordId id, Kinship kinship) const
{
    const auto keyOf = [](const KinLink& link) { return std::pair(link.word, link.kinship); };
    const auto link = std::ranges::lower_bound(m_kinLinks, std::pair(id, kinship), {}, keyOf);
    return link != m_kinLinks.end() && keyOf(*link) == std::pair(id, kinship) && link->stem > 0 ? &*link : nullptr;
}

std::optional<int> Lexicon::stemOf(WordId id, Kinship kinship) const
{
    const KinLink* const link = linkOf(id, kinship);
    return link ? std::optional<int>(link->stem) : std::nullopt;
}

Word Lexicon::relativeOf(WordId id, Kinship kinship) const
{
    const KinLink* const link = linkOf(id, kinship);
    if (!link)
        return {};
    const std::string_view end = m_relativeEnds.substr(std::min<std::size_t>(link->relativeEnd, m_relativeEnds.size()));
    return word(id).substr(0, link->stem) + Word(end.substr(0, end.find(' ')));
}

void Lexicon::forEach(WordRange range, const Visitor& visit) const
{
    if (m_header.rootNode != 0)
        RangeWalk{m_edges.data(), m_language.alphabet.data(), range, visit}.from(m_header.rootNode, size(), 0);
}

void Lexicon::forEachSpelledBy(WordView letters, const Visitor& visit) const
{
    RackWalk walk{m_edges.data(), m_language.alphabet.data(), visit};
    std::uint32_t usable = 0;
    for (const Letter letter : letters) {
        if (const std::size_t place = m_language.alphabet.find(letter); place != Word::npos) {
            ++walk.left[place];
            usable |= 1U << place;
        }
    }
    if (m_header.rootNode != 0)
        walk.from(m_header.rootNode, size(), 0, usable);
}

} // namespace wordring

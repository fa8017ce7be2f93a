#include "ai/search/word_index.h"

#include <future>
#include <numeric>
#include <utility>

namespace wordring::search {

class IndexBuilder {
public:
    IndexBuilder(const Lexicon& lexicon, WordRule rule) : m_lexicon(lexicon), m_rule(rule) {}

    std::unique_ptr<const WordIndex> build(const std::stop_token& stop)
    {
        if (m_lexicon.size() > maxWords)
            return nullptr;
        collectRoots();
        if (prefixCount() > maxPrefixes)
            return nullptr;
        const auto run = [&](std::initializer_list<void (IndexBuilder::*)()> steps) {
            for (const auto step : steps) {
                if (!stop.stop_requested())
                    (this->*step)();
            }
        };
        constexpr auto anyThread = std::launch::async | std::launch::deferred;
        auto marking = std::async(anyThread, [&] { run({&IndexBuilder::markInnerRuns}); });
        auto sorting = std::async(anyThread, [&] { run({&IndexBuilder::sortByEnding}); });
        run({&IndexBuilder::addPrefixes, &IndexBuilder::linkPrefixes});
        marking.get();
        run({&IndexBuilder::readWords, &IndexBuilder::weighWords, &IndexBuilder::findLeastDangers});
        sorting.get();
        if (stop.stop_requested())
            return nullptr;
        return std::move(m_index);
    }

private:
    // These limits are twice the size of the largest English lists. Beyond them the tables alone would outgrow the
    // memory that a move may use.
    static constexpr std::size_t maxWords = 1'000'000;
    static constexpr std::size_t maxPrefixes = 2'500'000;

    /// One item for each length of the current word's prefixes.
    template <typename Item>
    using ByLength = std::array<Item, maxWordLength + 1>;

    static WordIndex::Limit limitOf(Places word, int longest)
    {
        int safeFrom = 0;
        for (int refused = longest + 1; refused <= std::ssize(word); ++refused) {
            for (int letters = safeFrom; letters <= longest; ++letters) {
                if (std::ranges::equal(word.first(letters), word.first(refused).last(letters)))
                    safeFrom = letters + 1;
            }
        }
        return {static_cast<std::uint8_t>(longest), static_cast<std::uint8_t>(safeFrom)};
    }

    void collectRoots()
    {
        WordIndex& index = *m_index;
        const Language& language = m_lexicon.language();
        index.m_alphabet = language.alphabet;
        std::array<Place, 1 << 16> placeOfLetter{};
        for (const Letter letter : language.alphabet) {
            placeOfLetter[static_cast<char16_t>(letter)] = static_cast<Place>(language.placeOf(letter));
            index.m_mirrors[language.placeOf(letter)] = static_cast<Place>(language.placeOf(mirrored(letter)));
        }
        index.m_starts.push_back(0);
        m_prefixesOfLength[0] = 1;
        m_lexicon.forEach({0, m_lexicon.size()}, [&](WordId id, WordView letters) {
            const WordFacts facts = m_lexicon.facts(id);
            if (!facts.root)
                return;
            for (const Letter letter : letters)
                index.m_text.push_back(placeOfLetter[static_cast<char16_t>(letter)]);
            const Places word = Places(index.m_text).last(letters.size());
            const Places previous = index.size() > 0 ? index.places(index.size() - 1) : Places();
            m_shared.push_back(static_cast<std::uint8_t>(std::ranges::mismatch(word, previous).in1 - word.begin()));
            for (std::size_t length = m_shared.back() + 1; length <= word.size(); ++length)
                ++m_prefixesOfLength[length];
            index.m_starts.push_back(static_cast<std::uint32_t>(index.m_text.size()));
            index.m_facts.push_back(facts);
            index.m_limits.push_back(limitOf(word, longestOverlapOf(m_lexicon, id, word.size(), m_rule)));
            index.m_hasLimits |= index.m_limits.back().longest < word.size();
            index.m_longest = std::max(index.m_longest, static_cast<int>(word.size()));
        });
    }

    std::size_t prefixCount() const { return std::reduce(m_prefixesOfLength.begin(), m_prefixesOfLength.end()); }

    ByLength<PrefixId> firstOfEachLength() const
    {
        ByLength<PrefixId> first{};
        std::exclusive_scan(m_prefixesOfLength.begin(), m_prefixesOfLength.end(), first.begin(), PrefixId{0});
        return first;
    }

    void addPrefixes()
    {
        std::vector<Prefix>& prefixes = m_index->m_prefixes;
        prefixes.resize(prefixCount());
        ByLength<PrefixId> next = firstOfEachLength();
        ByLength<PrefixId> path{};
        for (RootId id = 0; id < m_index->size(); ++id) {
            const Places word = m_index->places(id);
            for (int length = m_shared[id] + 1; length <= std::ssize(word); ++length) {
                path[length] = next[length]++;
                prefixes[path[length]] = {.begin = id, .length = length};
                Prefix& parent = prefixes[path[length - 1]];
                parent.firstChild = parent.nextLetters == 0 ? path[length] : parent.firstChild;
                parent.nextLetters |= 1U << word[length - 1];
            }
            for (std::size_t length = 0; length <= word.size(); ++length) {
                prefixes[path[length]].end = id + 1;
                prefixes[path[length]].allowed += std::cmp_less_equal(length, m_index->longestOverlap(id)) ? 1 : 0;
            }
            m_longestAllowed.push_back(path[m_index->longestOverlap(id)]);
        }
    }

    void linkPrefixes()
    {
        std::vector<Prefix>& prefixes = m_index->m_prefixes;
        for (const Prefix& parent : std::span(prefixes).subspan(1)) {
            PrefixId child = parent.firstChild;
            for (std::uint32_t letters = parent.nextLetters; letters != 0; letters &= letters - 1) {
                const auto letter = static_cast<Place>(std::countr_zero(letters));
                prefixes[child++].shorter = m_index->follow(parent.shorter, letter);
            }
        }
    }

    void markInnerRuns()
    {
        WordIndex& index = *m_index;
        const std::size_t bits = std::bit_ceil(prefixCount() * 32 + 64);
        index.m_inner.resize(bits / 64);
        index.m_innerShift = 64 - std::countr_zero(bits);
        ByLength<std::uint64_t> lastLetters{};
        for (RootId id = 0; id < index.size(); ++id) {
            const Places word = index.places(id);
            for (int length = m_shared[id] + 1; length <= std::ssize(word); ++length) {
                lastLetters[length] = lastLetters[length - 1] << 5 | WordIndex::code(word[length - 1]);
                for (int run = WordIndex::shortestInner; run < length && run <= WordIndex::longestInner; ++run) {
                    const std::size_t bit = index.innerBit(lastLetters[length] & ((std::uint64_t{1} << 5 * run) - 1));
                    index.m_inner[bit / 64] |= std::uint64_t{1} << bit % 64;
                }
            }
        }
    }

    /// The start of a word, plain or mirrored, as far as it has been read.
    struct Stem {
        PrefixId prefix = emptyPrefix;
        std::uint64_t firstLetters = 0;
    };

    static std::uint64_t firstLetters(Stem shorter, Place letter, std::size_t length)
    {
        return length <= WordIndex::longestInner ? shorter.firstLetters << 5 | WordIndex::code(letter)
                                                 : shorter.firstLetters;
    }

    /// Packs the longest overlap that some other word has with `prefix` into the high four bits, and a rough count of
    /// such words into the next three.
    int dangerOf(PrefixId prefix, RootId word) const
    {
        const Prefix* words = &m_index->prefix(prefix);
        while (words->length > 0 && (words->allowed == 0 || (words->size() == 1 && words->begin == word)))
            words = &m_index->prefix(words->shorter);
        return std::min<int>(words->length, 15) << 4 | std::min<int>(std::bit_width(words->allowed) / 2, 7) << 1;
    }

    void readWords()
    {
        WordIndex& index = *m_index;
        index.m_readings.resize(index.size());
        ByLength<PrefixId> next = firstOfEachLength();
        ByLength<Stem> plain{};
        ByLength<Stem> mirror{};
        for (RootId id = 0; id < index.size(); ++id) {
            const Places word = index.places(id);
            for (std::size_t length = m_shared[id] + 1; length <= word.size(); ++length) {
                const Place letter = word[length - 1];
                plain[length] = {next[length]++, firstLetters(plain[length - 1], letter, length)};
                const Place twin = index.m_mirrors[letter];
                mirror[length] = {index.follow(mirror[length - 1].prefix, twin),
                                  firstLetters(mirror[length - 1], twin, length)};
            }
            index.m_readings[id].span = static_cast<int>(word.size());
            for (Twist twist = 0; twist < twistCount; ++twist) {
                const auto length = static_cast<int>(word.size() - (twist & removeTwist));
                const Stem& stem = ((twist & mirrorTwist) != 0 ? mirror : plain)[length];
                const bool settled = length >= WordIndex::shortestInner && !index.mayBeInner(stem.firstLetters);
                index.m_readings[id].twisted[twist] = {stem.prefix, settled ? length : 0};
            }
        }
    }

    void weighWords()
    {
        WordIndex& index = *m_index;
        for (Twist twist = 0; twist < twistCount; ++twist) {
            index.m_danger[twist].resize(index.size());
            for (RootId id = 0; id < index.size(); ++id) {
                const Reading reading = index.m_readings[id].twisted[twist];
                // The lowest bit breaks ties in favour of a word that occurs inside no other, because proofs about such
                // a word hold whatever comes before it.
                int danger = dangerOf(reading.prefix, id) | (reading.reach == 0 ? 1 : 0);
                for (const Twist fewer : {twist & removeTwist, twist & mirrorTwist}) {
                    const int other = index.m_danger[fewer][id];
                    danger = std::max(danger, other) | ((danger | other) & 1);
                }
                index.m_danger[twist][id] = static_cast<std::uint8_t>(danger);
            }
        }
    }

    void findLeastDangers()
    {
        std::vector<Prefix>& prefixes = m_index->m_prefixes;
        for (RootId id = 0; id < m_index->size(); ++id) {
            for (Twist held = 0; held < twistCount; ++held) {
                std::uint8_t& least = prefixes[m_longestAllowed[id]].leastDanger[held];
                least = std::min(least, m_index->danger(id, held));
            }
        }
        for (auto words = prefixes.rbegin(); words != prefixes.rend() && words->size() > 0; ++words) {
            const auto children =
                std::span(prefixes).subspan(words->firstChild, WordIndex::countBits(words->nextLetters));
            for (Twist held = 0; held < twistCount; ++held) {
                std::uint8_t least = words->leastDanger[held];
                for (const Prefix& child : children)
                    least = std::min(least, child.leastDanger[held]);
                words->leastDanger[held] = least;
            }
        }
    }

    void sortByEnding()
    {
        WordIndex& index = *m_index;
        index.m_endings.resize(index.size());
        for (RootId id = 0; id < index.size(); ++id) {
            for (const Place letter : index.places(id))
                index.m_endings[id] = index.m_endings[id] >> 5 | WordIndex::code(letter)
                                                                     << 5 * (WordIndex::endingLength - 1);
        }
        index.m_byEnding[0] = radixSorted(index.m_endings);
        std::vector<RootId> firstAlike(index.size());
        std::vector<RootId> next(index.size());
        for (int length = 1; length <= WordIndex::sortedLength; ++length) {
            for (RootId id = 0; id < index.size(); ++id)
                firstAlike[id] = m_shared[id] >= length ? firstAlike[id - 1] : id;
            std::iota(next.begin(), next.end(), 0);
            index.m_byEnding[length].resize(index.size());
            for (const RootId id : index.m_byEnding[length - 1])
                index.m_byEnding[length][next[firstAlike[id]]++] = id;
        }
    }

    /// This takes a third of std::sort's time, which is noticeable when the AI has little time for its move.
    static std::vector<RootId> radixSorted(const std::vector<std::uint64_t>& endings)
    {
        constexpr int digitBits = 10;
        std::vector<RootId> order(endings.size());
        std::vector<RootId> sorted(endings.size());
        std::iota(order.begin(), order.end(), 0);
        for (int shift = 0; shift < 5 * WordIndex::endingLength; shift += digitBits) {
            const auto digit = [&](std::uint64_t ending) { return ending >> shift & ((1U << digitBits) - 1); };
            std::array<RootId, 1U << digitBits> next{};
            for (const std::uint64_t ending : endings)
                ++next[digit(ending)];
            std::exclusive_scan(next.begin(), next.end(), next.begin(), RootId{0});
            for (const RootId id : order)
                sorted[next[digit(endings[id])]++] = id;
            order.swap(sorted);
        }
        return order;
    }

    const Lexicon& m_lexicon;
    WordRule m_rule;
    std::unique_ptr<WordIndex> m_index = std::make_unique<WordIndex>();
    /// How many first letters each root shares with the one before.
    std::vector<std::uint8_t> m_shared;
    /// For each root, the longest of its prefixes that the rules allow as its overlap.
    std::vector<PrefixId> m_longestAllowed;
    ByLength<PrefixId> m_prefixesOfLength{};
};

std::unique_ptr<const WordIndex> WordIndex::build(const Lexicon& lexicon, const std::stop_token& stop, WordRule rule)
{
    return IndexBuilder(lexicon, rule).build(stop);
}

} // namespace wordring::search

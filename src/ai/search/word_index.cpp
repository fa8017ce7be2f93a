#include "ai/search/word_index.h"

namespace wordring::search {

std::size_t WordIndex::bytes() const
{
    constexpr std::size_t perWord = sizeof(std::uint32_t) + sizeof(WordFacts) + sizeof(Limit) + sizeof(EndReadings) +
                                    twistCount + sizeof(std::uint64_t) + (sortedLength + 1) * sizeof(RootId);
    return m_text.size() + size() * perWord + std::span(m_prefixes).size_bytes() + std::span(m_inner).size_bytes();
}

std::vector<Place> WordIndex::placesOf(WordView word) const
{
    std::vector<Place> places;
    // A letter that the alphabet lacks must still index the tables.
    for (const Letter letter : word)
        places.push_back(static_cast<Place>(std::min(m_alphabet.find(letter), m_alphabet.size() - 1)));
    return places;
}

std::optional<RootId> WordIndex::find(WordView letters) const
{
    PrefixId at = emptyPrefix;
    for (const Place letter : placesOf(letters))
        at = follow(at, letter);
    const Prefix& words = m_prefixes[at];
    return words.size() > 0 && word(words.begin) == letters ? std::optional<RootId>(words.begin) : std::nullopt;
}

Word WordIndex::word(RootId id) const
{
    Word letters;
    for (const Place place : places(id))
        letters += m_alphabet[place];
    return letters;
}

Reading WordIndex::read(const ChainView& chain) const
{
    return readBeyond(chain, 0, emptyPrefix);
}

const EndReadings& WordIndex::read(const ChainView& chain, RootId last, EndReadings& scratch) const
{
    const EndReadings& alone = m_readings[last];
    if (std::ranges::all_of(alone.twisted, [](Reading reading) { return reading.reach != 0; }))
        return alone;
    scratch = alone;
    for (Twist twist = 0; twist < twistCount; ++twist) {
        Reading& reading = scratch.twisted[twist];
        if (reading.reach != 0)
            continue;
        const ChainView view = twisted(chain, twist);
        const int removed = chain.size() - view.size();
        const Reading found = readBeyond(view, alone.span - removed, reading.prefix);
        if (found.reach <= view.size()) {
            reading = found;
            scratch.span = std::max(scratch.span, found.reach + removed);
        }
    }
    return scratch;
}

/// Reads the chain's end, given that `longestWithin` is the longest overlap within its last `letters` letters.
Reading WordIndex::readBeyond(const ChainView& chain, int letters, PrefixId longestWithin) const
{
    // Looks for the shortest suffix of the chain that occurs inside no word. No overlap can be longer than that suffix.
    int reach = std::max(letters + 1 - longestInner, 0);
    std::uint64_t first = 0;
    for (int count = 0; ++reach <= chain.size(); ++count) {
        const std::uint64_t letter = code(chain.fromEnd(reach - 1));
        first = count < longestInner ? first | letter << 5 * count : first >> 5 | letter << 5 * (longestInner - 1);
        if (reach > letters && (reach >= m_longest || (reach >= shortestInner && !mayBeInner(first))))
            break;
    }
    for (int length = std::min(reach, chain.size()); length > letters; --length) {
        PrefixId at = emptyPrefix;
        int left = length;
        while (left > 0 && (at = child(at, chain.fromEnd(left - 1))) != emptyPrefix)
            --left;
        if (left == 0)
            return {at, reach};
    }
    return {longestWithin, reach};
}

} // namespace wordring::search

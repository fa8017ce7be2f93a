#pragma once

#include "lexicon/word.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace wordring {

/// The five-bit symbols of a game code.
using CodeSymbols = std::vector<unsigned>;
constexpr int symbolBits = 5;

/// These letters take one symbol. Any other takes the symbol after theirs, and its code point.
constexpr std::u16string_view shortCodeLetters = u"abcdefghijklmnopqrstuvwxyzäñöü";

class CodeWriter {
public:
    template <typename Value>
    void put(Value value, int bits)
    {
        while (bits-- > 0) {
            if (m_count % symbolBits == 0)
                m_symbols.push_back(0);
            const auto bit = static_cast<unsigned>((static_cast<std::uint64_t>(value) >> bits) & 1);
            m_symbols.back() |= bit << (symbolBits - 1 - m_count++ % symbolBits);
        }
    }

    /// A flag, then the value if there is one.
    template <typename Value>
    void putIf(bool present, Value value, int bits)
    {
        put(present, 1);
        put(value, present ? bits : 0);
    }

    void putLetter(Letter letter)
    {
        const std::size_t place =
            std::min(shortCodeLetters.find(static_cast<char16_t>(letter)), shortCodeLetters.size());
        put(place, symbolBits);
        put(letter, place == shortCodeLetters.size() ? 16 : 0);
    }

    const CodeSymbols& symbols() const { return m_symbols; }

private:
    CodeSymbols m_symbols;
    int m_count = 0;
};

class CodeReader {
public:
    explicit CodeReader(CodeSymbols symbols) : m_symbols(std::move(symbols)) {}

    /// That of the code, once it has been read.
    std::uint64_t version = 0;

    std::uint64_t bits(int count)
    {
        std::uint64_t value = 0;
        for (; count > 0; --count, ++m_position) {
            const std::size_t index = m_position / symbolBits;
            const unsigned symbol = index < m_symbols.size() ? m_symbols[index] : 0;
            value = value << 1 | (symbol >> (symbolBits - 1 - m_position % symbolBits) & 1);
        }
        return value;
    }

    bool flag() { return bits(1) != 0; }

    int number(int count, int least, int most)
    {
        const auto value = static_cast<int>(bits(count));
        m_inRange &= value >= least && value <= most;
        return std::clamp(value, least, most);
    }

    Letter letter()
    {
        const auto place = static_cast<std::size_t>(number(symbolBits, 0, shortCodeLetters.size()));
        return static_cast<Letter>(place < shortCodeLetters.size() ? shortCodeLetters[place]
                                                                   : number(16, u'ß', 0xd7ff));
    }

    template <typename Enum>
    Enum choice(int count, Enum last)
    {
        return static_cast<Enum>(number(count, 0, static_cast<int>(last)));
    }

    /// Whether every value was in range and the code had just enough symbols for them.
    bool fitted() const { return m_inRange && (m_position + symbolBits - 1) / symbolBits == m_symbols.size(); }

private:
    CodeSymbols m_symbols;
    std::size_t m_position = 0;
    bool m_inRange = true;
};

} // namespace wordring

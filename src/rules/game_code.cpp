#include "rules/game_code.h"

#include <bit>

namespace wordring {
namespace {

constexpr std::string_view codeAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr int symbolBits = 5;
constexpr std::size_t checkSymbols = 2;
/// The largest prime that two symbols hold.
constexpr unsigned checkModulus = 1021;
constexpr std::size_t maxCodeSymbols = 128;
constexpr std::size_t groupSymbols = 4;
constexpr unsigned codeVersion = 0;
constexpr int shortSeedBits = 25;

using Symbols = std::vector<unsigned>;

unsigned checksum(std::span<const unsigned> symbols)
{
    unsigned sum = 1;
    for (const unsigned symbol : symbols)
        sum = (sum * 37 + symbol) % checkModulus;
    return sum;
}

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

    std::string finish()
    {
        const unsigned check = checksum(m_symbols);
        m_symbols.insert(m_symbols.end(), {check >> symbolBits, check % (1U << symbolBits)});
        std::string text;
        for (std::size_t index = 0; index < m_symbols.size(); ++index) {
            if (index > 0 && index % groupSymbols == 0)
                text += '-';
            const char character = codeAlphabet[m_symbols[index]];
            text += isLetter(character) ? static_cast<char>(character - 'a' + 'A') : character;
        }
        return text;
    }

private:
    Symbols m_symbols;
    int m_count = 0;
};

class CodeReader {
public:
    explicit CodeReader(std::span<const unsigned> symbols) : m_symbols(symbols) {}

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

    template <typename Enum>
    Enum choice(int count, Enum last)
    {
        return static_cast<Enum>(number(count, 0, static_cast<int>(last)));
    }

    /// Whether every value was in range and the code had just enough symbols for them.
    bool fitted() const { return m_inRange && (m_position + symbolBits - 1) / symbolBits == m_symbols.size(); }

private:
    std::span<const unsigned> m_symbols;
    std::size_t m_position = 0;
    bool m_inRange = true;
};

void writeWrestle(CodeWriter& code, const GameRecord& record)
{
    const WrestleSettings& settings = record.wrestle().settings;
    code.put(settings.rounds, 7);
    code.putIf(settings.clockSeconds > 0, settings.clockSeconds, 10);
    code.put(record.players.size() - minSeats, 3);
    for (const Player& player : record.players)
        code.put(player.kind, 3);
    // An opened record's start word need not be the one that its seed deals.
    const bool spelled =
        settings.startChoice == StartChoice::Typed || record.unranked.contains(UnrankedReason::Imported);
    code.put(spelled ? StartChoice::Typed : settings.startChoice, 2);
    if (spelled) {
        const std::string start = settings.start.substr(0, maxWordLength);
        code.put(start.size(), 7);
        for (const char letter : start)
            code.put(letter - 'a', symbolBits);
    }
}

void readWrestle(CodeReader& code, GameRecord& setup)
{
    WrestleSettings settings;
    settings.rounds = code.number(7, 1, maxRounds);
    settings.clockSeconds = code.flag() ? code.number(10, 1, maxClockSeconds) : 0;
    setup.players.resize(minSeats + code.number(3, 0, maxSeats - minSeats));
    for (Player& player : setup.players)
        player.kind = code.choice(3, SeatKind::Expert);
    settings.startChoice = code.choice(2, StartChoice::Typed);
    if (settings.startChoice == StartChoice::Typed) {
        settings.start.resize(code.number(7, 1, maxWordLength));
        for (char& letter : settings.start)
            letter = static_cast<char>('a' + code.number(symbolBits, 0, 'z' - 'a'));
    }
    setup.play = WrestlePlay{settings};
}

void writeForger(CodeWriter& code, const ForgerSettings& settings)
{
    code.put(settings.level, 2);
    code.put(settings.rounds.value_or(0), 7);
    code.put(settings.submissions, 5);
}

void readForger(CodeReader& code, GameRecord& setup)
{
    ForgerSettings settings;
    settings.level = code.choice(2, LetterLevel::Hard);
    const int rounds = code.number(7, 0, maxRounds);
    settings.rounds = rounds > 0 ? std::optional(rounds) : std::nullopt;
    settings.submissions = code.number(5, 1, maxSubmissions);
    setup.players.resize(1);
    setup.play = ForgerPlay{settings};
}

Result<Symbols, CodeFault> symbolsOf(std::string_view code)
{
    Symbols symbols;
    for (const char character : normalized(code)) {
        if (std::string_view(" \t\r\n-").find(character) != std::string_view::npos)
            continue;
        const char meant = character == 'o' ? '0' : character == 'i' || character == 'l' ? '1' : character;
        const std::size_t symbol = codeAlphabet.find(meant);
        if (symbol == std::string_view::npos)
            return CodeFault::BadCharacter;
        symbols.push_back(static_cast<unsigned>(symbol));
    }
    if (symbols.empty())
        return CodeFault::Empty;
    if (symbols.size() <= checkSymbols || symbols.size() > maxCodeSymbols)
        return CodeFault::Mistyped;
    const unsigned check = symbols.end()[-2] << symbolBits | symbols.back();
    symbols.resize(symbols.size() - checkSymbols);
    if (check != checksum(symbols))
        return CodeFault::Mistyped;
    return symbols;
}

} // namespace

std::string gameCode(const GameRecord& record)
{
    CodeWriter code;
    code.put(codeVersion, 2);
    code.put(record.kind(), 1);
    const bool longSeed = std::bit_width(static_cast<std::uint64_t>(record.seed)) > shortSeedBits;
    code.put(longSeed, 1);
    code.put(record.seed, longSeed ? 64 : shortSeedBits);
    code.putIf(!record.dictionary.isBuiltIn(), listCheckOf(record.dictionary), 10);
    if (record.kind() == GameKind::Forger)
        writeForger(code, record.forger().settings);
    else
        writeWrestle(code, record);
    return code.finish();
}

Result<CodedSetup, CodeFault> readGameCode(std::string_view code)
{
    const auto symbols = symbolsOf(code);
    if (!symbols)
        return symbols.error();
    CodeReader reader(*symbols);
    if (reader.bits(2) != codeVersion)
        return CodeFault::NewerRelease;
    CodedSetup coded;
    const GameKind kind = reader.choice(1, GameKind::Wrestle);
    coded.setup.seed = Seed{reader.bits(reader.flag() ? 64 : shortSeedBits)};
    if (reader.flag())
        coded.listCheck = static_cast<std::uint16_t>(reader.bits(10));
    if (kind == GameKind::Forger)
        readForger(reader, coded.setup);
    else
        readWrestle(reader, coded.setup);
    if (!reader.fitted())
        return CodeFault::Mistyped;
    return coded;
}

std::uint16_t listCheckOf(const DictionaryRef& dictionary)
{
    const Symbols characters(dictionary.id.begin(), dictionary.id.end());
    return static_cast<std::uint16_t>(checksum(characters));
}

} // namespace wordring

#include "rules/game_code.h"

#include "rules/game_rules.h"

#include <bit>

namespace wordring {
namespace {

constexpr std::string_view codeAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t checkSymbols = 2;
/// The largest prime that two symbols hold.
constexpr unsigned checkModulus = 1021;
constexpr std::size_t maxCodeSymbols = 600;
constexpr std::size_t groupSymbols = 4;
/// Two bits hold the version up to this one, and two more follow it for later ones. Version 2 was version 1 with a
/// plan.
constexpr unsigned codeVersion = 3;
constexpr int shortSeedBits = 25;
/// A plan of this many words or more has the number of the rest in further bits.
constexpr int longPlan = 31;

unsigned checksum(std::span<const unsigned> symbols)
{
    unsigned sum = 1;
    for (const unsigned symbol : symbols)
        sum = (sum * 37 + symbol) % checkModulus;
    return sum;
}

std::string textOf(CodeSymbols symbols)
{
    const unsigned check = checksum(symbols);
    symbols.insert(symbols.end(), {check >> symbolBits, check % (1U << symbolBits)});
    std::string text;
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        if (index > 0 && index % groupSymbols == 0)
            text += '-';
        const char character = codeAlphabet[symbols[index]];
        text += isLetter(character) ? static_cast<char>(character - 'a' + 'A') : character;
    }
    return text;
}

Result<CodeSymbols, CodeFault> symbolsOf(std::string_view code)
{
    CodeSymbols symbols;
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

Seed readSeed(CodeReader& code)
{
    return Seed{code.bits(code.flag() ? 64 : shortSeedBits)};
}

CodedSetup readFirstVersion(CodeReader& code)
{
    const GameRules& rules = rulesOf(static_cast<GameKind>(code.bits(1)));
    CodedSetup coded{.setup = {.seed = readSeed(code), .players = {Player{}}}, .fromFirstRelease = true};
    coded.usesOwnList = code.flag();
    if (coded.usesOwnList)
        coded.wordsCheck = static_cast<std::uint16_t>(code.bits(10));
    coded.setup.play = rules.readCode(code, [&] {
        const GameFacts facts = rules.facts();
        coded.setup.players.resize(facts.minSeats + code.number(3, 0, facts.maxSeats - facts.minSeats));
        for (Player& player : coded.setup.players)
            player.level = levelOf(code.choice(3, PlayerKind::Expert));
    });
    return coded;
}

CodedSetup readSetup(CodeReader& code, const GameRules& rules)
{
    CodedSetup coded{.setup = {.seed = readSeed(code)}};
    coded.usesOwnList = code.flag();
    coded.wordsCheck = static_cast<std::uint16_t>(code.bits(10));
    if (code.flag()) {
        for (char& letter : coded.setup.dictionary.language)
            letter = static_cast<char>('a' + code.number(symbolBits, 0, 'z' - 'a'));
    }
    coded.setup.players.resize(1 + code.number(5, rules.facts().minSeats - 1, rules.facts().maxSeats - 1));
    for (Player& player : coded.setup.players) {
        if (code.flag())
            player.level = static_cast<Level>(code.number(4, 1, static_cast<int>(Level::Highest)));
    }
    coded.setup.play = rules.readCode(code, {});
    return coded;
}

void writePlan(CodeWriter& code, const std::vector<WordId>& plan)
{
    const auto bits = static_cast<int>(plan.empty() ? 0 : std::bit_width(std::ranges::max(plan)));
    const auto count = static_cast<int>(plan.size());
    code.put(std::min(count, longPlan), 5);
    code.put(count - longPlan, count >= longPlan ? 7 : 0);
    code.put(bits, 5);
    for (const WordId id : plan)
        code.put(id, bits);
}

std::vector<WordId> readPlan(CodeReader& code)
{
    const int count = code.number(5, 0, longPlan);
    std::vector<WordId> plan(count + (count == longPlan ? code.number(7, 0, maxPlannedWords - longPlan) : 0));
    const int bits = code.number(5, 0, static_cast<int>(std::bit_width(maxTrieWords)));
    for (WordId& id : plan)
        id = static_cast<WordId>(code.bits(bits));
    return plan;
}

} // namespace

std::string gameCode(const GameRecord& record)
{
    CodeWriter code;
    code.put(codeVersion, 2);
    code.put(0, 2);
    code.put(record.dictionary.isPractice(), 1);
    code.put(record.kind(), 3);
    const Seed seed = record.seed.value_or(Seed{});
    const bool longSeed = std::bit_width(static_cast<std::uint64_t>(seed)) > shortSeedBits;
    code.put(longSeed, 1);
    code.put(seed, longSeed ? 64 : shortSeedBits);
    code.put(!record.dictionary.isBuiltIn(), 1);
    code.put(wordsCheckOf(record.dictionary.id), 10);
    const bool foreign = record.dictionary.language != Language::english().code;
    code.put(foreign, 1);
    for (const char letter : foreign ? record.dictionary.language : std::string())
        code.put(letter - 'a', symbolBits);
    code.put(record.seats() - 1, 5);
    for (const Player& player : record.players)
        code.putIf(!player.isHuman(), player.level.value_or(Level::Lowest), 4);
    record.rules().writeCode(code, record);
    if (record.dictionary.isPractice())
        writePlan(code, record.plan);
    return textOf(code.symbols());
}

Result<CodedSetup, CodeFault> readGameCode(std::string_view text)
{
    const auto symbols = symbolsOf(text);
    if (!symbols)
        return symbols.error();
    CodeReader code(*symbols);
    code.version = code.bits(2);
    code.version += code.version == codeVersion ? code.bits(2) : 0;
    const std::uint64_t version = code.version;
    const bool practice = version == 2 || (version == codeVersion && code.flag());
    const std::uint64_t game = version == 0 ? 0 : code.bits(3);
    if (version > codeVersion || game >= std::variant_size_v<Play>)
        return CodeFault::NewerRelease;
    CodedSetup coded = version == 0 ? readFirstVersion(code) : readSetup(code, rulesOf(static_cast<GameKind>(game)));
    if (practice) {
        const auto* forger = std::get_if<ForgerPlay>(&coded.setup.play);
        coded.setup.dictionary.use =
            forger && forger->settings.rules().asksForOneWord ? ListUse::Spelling : ListUse::Practice;
        coded.setup.plan = readPlan(code);
    }
    if (!code.fitted())
        return CodeFault::Mistyped;
    return coded;
}

std::uint16_t wordsCheckOf(std::string_view dictionaryId)
{
    return static_cast<std::uint16_t>(checksum(CodeSymbols(dictionaryId.begin(), dictionaryId.end())));
}

} // namespace wordring

#include "base/random.h"
#include "lexicon/definition_book.h"
#include "lexicon/inflection.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <cstring>
#include <set>

using namespace wordring;

namespace {

using Bytes = std::vector<std::byte>;
using Words = std::vector<std::string>;

/// Four letters make many shared prefixes and suffixes.
std::string randomText(Random& random, int longest)
{
    std::string text;
    for (int length = 1 + random.below(longest); length > 0; --length)
        text += "abyz"[random.below(4)];
    return text;
}

Words wordsIn(const Lexicon& lexicon, WordRange range)
{
    Words words;
    lexicon.forEach(range, [&](WordId, WordView word) { words.push_back(utf8Of(word)); });
    return words;
}

Bytes sampleImage()
{
    const auto lexicon = Lexicon::build({{"mice", Familiarity::Common, false, "mouse"},
                                         {"mouse"},
                                         {"play"},
                                         {"plays", Familiarity::Basic, true, "play"},
                                         {"slay"}});
    return {lexicon->image().begin(), lexicon->image().end()};
}

/// Mends the checksum, so that only the checks of structure stand in a damaged image's way.
void reseal(Bytes& image)
{
    const std::uint64_t checksum = imageChecksum(std::span(image).subspan(sizeof(LexiconHeader)));
    std::memcpy(&image[offsetof(LexiconHeader, checksum)], &checksum, sizeof checksum);
}

Bytes sampleBook()
{
    const Sense glad{PartOfSpeech::Adjective, "100% glad"};
    return DefinitionBook::compile({{"gray", {{{PartOfSpeech::Noun, "a colour"}, {PartOfSpeech::Verb, "age"}}}},
                                    {"grey", {{}, "gray"}},
                                    {"happy", {{glad}}},
                                    {"unhappy", {{{PartOfSpeech::Adjective, "not %"}, glad}, "happy"}}});
}

} // namespace

class LexiconTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithASortedList()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(Seed{seed});
            Words given(seed * 5);
            std::ranges::generate(given, [&] { return randomText(random, seed % 2 == 0 ? 5 : 16); });
            const std::set<std::string> unique(given.begin(), given.end());
            const Words model(unique.begin(), unique.end());
            const auto built = test::lexiconOf(given);
            const auto opened = Lexicon::open(built->image(), built);
            QVERIFY(opened);
            const Lexicon& lexicon = **opened;

            QCOMPARE(wordsIn(lexicon, {0, lexicon.size()}), model);
            for (WordId id = 0; id < model.size(); ++id) {
                QCOMPARE(lexicon.word(id), model[id]);
                QCOMPARE(lexicon.find(model[id]), id);
            }
            for (int query = 0; query < 30; ++query) {
                const std::string text = randomText(random, 4);
                Words expected;
                std::ranges::copy_if(model, std::back_inserter(expected),
                                     [&](const std::string& word) { return word.starts_with(text); });
                QCOMPARE(wordsIn(lexicon, lexicon.withPrefix(Word(text))), expected);
                QCOMPARE(lexicon.find(text).has_value(), unique.contains(text));
            }
        }
    }

    void looksUpAnyText()
    {
        const auto lexicon = test::lexiconOf({"a", "cafe", "z"});
        for (const std::string& text :
             Words{"", "A", "caf\xC3\xA9", "cafe ", "{", "`", {'a', '\0'}, std::string(999, 'z')})
            QVERIFY(!lexicon->find(text));
        QCOMPARE(lexicon->withPrefix({}).end, 3U);
    }

    void leavesOutWhatIsNoWord()
    {
        const std::string longest(maxWordLength, 'a');
        const auto lexicon = test::lexiconOf({"", "Rome", "it's", longest, longest + 'a'});
        QCOMPARE(wordsIn(*lexicon, {0, lexicon->size()}), Words{longest});
        QVERIFY(Lexicon::open(lexicon->image(), lexicon));
    }

    void keepsEveryFact()
    {
        std::vector<WordEntry> entries;
        entries.reserve(30);
        for (int code = 0; code < 30; ++code) {
            entries.push_back({.word = std::string(code + 1, 'a'),
                               .familiarity = static_cast<Familiarity>(code + 2),
                               .offensive = code % 3 == 1,
                               .unpleasant = code % 3 == 2});
        }
        for (const auto& [form, root] : {std::pair{"cats", "cat"},
                                         {"played", "play"},
                                         {"playing", "play"},
                                         {"hopping", "hop"},
                                         {"hoping", "hope"},
                                         {"tried", "try"},
                                         {"went", "go"},
                                         {"mice", "mouse"},
                                         {"ies", "y"}})
            entries.push_back({.word = form, .formOf = root});
        const auto lexicon = Lexicon::build(entries);
        for (const WordEntry& entry : entries) {
            const WordId id = lexicon->find(entry.word).value();
            const WordFacts facts = lexicon->facts(id);
            QVERIFY(facts.familiarity == entry.familiarity);
            QCOMPARE(facts.offensive, entry.offensive);
            QCOMPARE(facts.unpleasant, entry.unpleasant);
            QCOMPARE(facts.root, entry.formOf.empty());
            QCOMPARE(lexicon->rootOf(id), facts.root ? entry.word : entry.formOf);
        }
    }

    void aRepeatNeverHidesAnOffensiveWord()
    {
        QVERIFY(
            Lexicon::build({{"oath", Familiarity::Basic}, {"oath", Familiarity::Obscure, true}})->facts(0).offensive);
    }

    void fingerprintFollowsTheContentAlone()
    {
        const auto fingerprint = test::lexiconOf({"one", "two"})->fingerprint();
        QCOMPARE(test::lexiconOf({"two", "one", "two"})->fingerprint(), fingerprint);
        QVERIFY(test::lexiconOf({"one", "too"})->fingerprint() != fingerprint);
        QVERIFY(Lexicon::build({{"one", Familiarity::Basic}, {"two", Familiarity::Common}})->fingerprint() !=
                fingerprint);
    }

    void namesWhatIsWrongWithAnImage()
    {
        const Bytes image = sampleImage();
        const auto faultAfterChanging = [&](std::size_t place) {
            Bytes changed = image;
            changed[place] ^= std::byte{4};
            return Lexicon::open(changed, nullptr).error();
        };
        QVERIFY(faultAfterChanging(0) == LexiconFault::NotALexicon);
        QVERIFY(faultAfterChanging(offsetof(LexiconHeader, version)) == LexiconFault::OtherVersion);
        for (std::size_t place = offsetof(LexiconHeader, rootNode); place < image.size(); ++place)
            QVERIFY(faultAfterChanging(place) == LexiconFault::Damaged);
        for (std::size_t size = 0; size < image.size(); ++size)
            QVERIFY(!Lexicon::open(std::span(image).first(size), nullptr));
    }

    void opensAnImageAtAnyAddress()
    {
        Bytes image = sampleImage();
        image.insert(image.begin(), std::byte{});
        QCOMPARE((*Lexicon::open(std::span(image).subspan(1), nullptr))->rootOf(0), "mouse");
    }

    void aForgedImageIsRefusedOrConsistent()
    {
        const Bytes image = sampleImage();
        int refused = 0;
        for (std::size_t bit = 0; bit < image.size() * 8; ++bit) {
            Bytes forged = image;
            forged[bit / 8] ^= std::byte{1} << (bit % 8);
            reseal(forged);
            const auto lexicon = Lexicon::open(forged, nullptr);
            refused += lexicon ? 0 : 1;
            for (WordId id = 0; lexicon && id < (*lexicon)->size(); ++id) {
                QCOMPARE((*lexicon)->find((*lexicon)->word(id)), id);
                QVERIFY(!(*lexicon)->rootOf(id).empty() && !(*lexicon)->written(id).empty());
            }
        }
        QVERIFY(refused > 0);
    }

    void refusesATrieDeeperThanTheLongestWord()
    {
        std::vector<TrieEdge> edges(1);
        const auto lengthen = [&] {
            const auto child = static_cast<std::uint32_t>(edges.size() - 1);
            edges.push_back(
                {TrieEdge::lastBit | (child == 0 ? TrieEdge::endsWordBit : 0) | 1 << TrieEdge::countShift, child});
            return isSoundTrie(edges, child + 1, 1, 26);
        };
        for (std::size_t length = 1; length <= maxWordLength; ++length)
            QVERIFY(lengthen());
        QVERIFY(!lengthen());
    }

    void findsRegularBases()
    {
        const auto gives = [](const char* form, const char* base) {
            return std::ranges::count(regularBases(form), base) == 1;
        };
        for (const auto& [form, base] : {std::pair{"cats", "cat"},
                                         {"boxes", "box"},
                                         {"cities", "city"},
                                         {"quizzes", "quiz"},
                                         {"tried", "try"},
                                         {"hoped", "hope"},
                                         {"hopped", "hop"},
                                         {"dying", "die"},
                                         {"seeing", "see"},
                                         {"panicked", "panic"},
                                         {"biggest", "big"}})
            QVERIFY2(gives(form, base), form);
        for (const auto& [form, base] : {std::pair{"hoping", "hop"},
                                         {"class", "clas"},
                                         {"thing", "the"},
                                         {"seed", "se"},
                                         {"teacher", "teach"},
                                         {"planes", "plan"},
                                         {"s", ""},
                                         {"ing", ""}})
            QVERIFY2(!gives(form, base), form);
    }

    void definesSpellingsDerivedWordsAndInflections()
    {
        const Bytes image = sampleBook();
        const DefinitionBook book = *DefinitionBook::open(image, nullptr);
        const auto lexicon = Lexicon::build({{.word = "greyer", .formOf = "grey"}});
        for (const char* word : {"gray", "grey", "greyer"}) {
            const Definition definition = book.define(word, *lexicon).value();
            QCOMPARE(definition.headword, "gray");
            QVERIFY((definition.senses ==
                     std::vector<Sense>{{PartOfSpeech::Noun, "a colour"}, {PartOfSpeech::Verb, "age"}}));
        }
        QCOMPARE(book.define("unhappy", *lexicon).value().senses.at(0).text, "not happy (happy: 100% glad)");
        QVERIFY(!book.define("green", *lexicon));
    }

    void aDamagedBookIsRefusedOrStaysInBounds()
    {
        const Bytes image = sampleBook();
        const auto lexicon = test::lexiconOf({});
        for (std::size_t place = 0; place < image.size(); ++place) {
            QVERIFY(!DefinitionBook::open(std::span(image).first(place), nullptr));
            Bytes damaged = image;
            damaged[place] = ~damaged[place];
            const auto book = DefinitionBook::open(damaged, nullptr);
            for (const char* word : {"gray", "grey", "unhappy"}) {
                const auto definition = book ? book->define(word, *lexicon) : std::nullopt;
                QVERIFY(!definition || definition->senses.at(0).partOfSpeech <= PartOfSpeech::Other);
            }
        }
    }
};

WORDRING_TEST(LexiconTest)
#include "lexicon_test.moc"

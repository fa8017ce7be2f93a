#include "lexicon/blocklist.h"
#include "support/lexicons.h"
#include "support/suite.h"

using namespace wordring;

/// Checks the manners of the dictionary that this build compiled, for its own words and for others.
class MannersTest : public QObject {
    Q_OBJECT

    enum class Manners { Fine, Unpleasant, Sensitive, Offensive, Missing };

    Manners builtIn(const std::string& word) const
    {
        const std::optional<WordId> id = m_lexicon->find(word);
        if (!id)
            return Manners::Missing;
        const WordFacts facts = m_lexicon->facts(*id);
        if (facts.offensive)
            return facts.masked() ? Manners::Offensive : Manners::Sensitive;
        return facts.unpleasant ? Manners::Unpleasant : Manners::Fine;
    }

    /// Those of the dictionary's words that are judged otherwise.
    QString misjudged(const QString& words, Manners expected) const
    {
        QStringList wrong = words.split(' ');
        wrong.removeIf([&](const QString& word) { return builtIn(word.toStdString()) == expected; });
        return wrong.join(' ');
    }

    /// The same for words that the dictionary must lack.
    QString misjudgedOutside(const QString& words, bool offensive) const
    {
        const Blocklist blocklist(*m_lexicon, m_lexicon->outsideWords());
        QStringList wrong = words.split(' ');
        wrong.removeIf([&](const QString& text) {
            const std::string word = text.toStdString();
            return !m_lexicon->find(word) && blocklist.offends(word, regularAnalyses(word)) == offensive;
        });
        return wrong.join(' ');
    }

    std::shared_ptr<const Lexicon> m_lexicon = test::fullLexicon();

private slots:
    void patternsMatchAtTheirOpenEnds()
    {
        const std::vector<std::string> items{"zorp", "blat*", "*fleem", "*wug*", "*ab*", "*"};
        const WordPatterns patterns(items);
        for (const char* word : {"zorp", "blat", "blatter", "fleem", "unfleem", "wug", "awugs"})
            QVERIFY2(patterns.matches(word), word);
        for (const char* word : {"zorps", "ablat", "fleems", "wu", "crab", ""})
            QVERIFY2(!patterns.matches(word), word);
    }

    void anImageCarriesItsOutsideWords()
    {
        const OutsideWords outside{.offensive = {"zorp", "blat*"}, .ambiguous = {"zorp"}, .names = {"everest"}};
        const auto built = Lexicon::build({{"ever"}}, Language::english(), outside);
        const auto opened = *Lexicon::open(built->image(), built);
        QVERIFY(opened->outsideWords() == outside);
        QVERIFY(opened->language().profile == Language::english().profile);
        QVERIFY(opened->fingerprint() != Lexicon::build({{"ever"}})->fingerprint());
        QVERIFY(Lexicon::build({{"ever"}})->outsideWords() == OutsideWords{});
    }

    void blocksVariantDatedAndRegionalSlurs()
    {
        QCOMPARE(misjudged("woofter woofters gipsy gipsies pouftah didicoy reffo rooinek teuchter sheeney shvartze "
                           "octaroon nitchie jesuitry harelip bogtrotter",
                           Manners::Offensive),
                 "");
    }

    void blocksWordsThatTheDictionaryLacks()
    {
        QCOMPARE(misjudgedOutside("paki pakis raghead towelheads moffie hotnot wooftah lezza spazzer yarco", true), "");
    }

    void blocksTheirRespellingsDerivativesAndCompounds()
    {
        QCOMPARE(misjudgedOutside("moffy woofta wetbackish hotnotism fuckwittery assbag fagboy superwoofter", true),
                 "");
    }

    void sparesLookAlikesThatTheDictionaryLacks()
    {
        QCOMPARE(misjudgedOutside("scunthorpe hancock dickinson sussex pakistan pakistani jewish japanese mongolian "
                                  "essex homocyclical cockermouth yiddish matsushita lesotho",
                                  false),
                 "");
    }

    void wordsForWhoSomeoneIsAreFine()
    {
        QCOMPARE(misjudged("bisexual asexual lesbian gay homosexual transgender disabled autistic diabetic epileptic "
                           "albino pagan widow orphan deaf",
                           Manners::Fine),
                 "");
    }

    void wordsOfHateTerrorAndSexAreNeverOfferedButNotMasked()
    {
        QCOMPARE(
            misjudged("lynch lynched xenophobia xenophobically antisemitic genocidal terrorists bioterrorism beheading "
                      "torturer carnal carnally striptease courtesans seductively homoerotic cretin beheaders",
                      Manners::Sensitive),
            "");
        QCOMPARE(misjudged("war beer sextet sclerotic dissolution impala lustre vampire conspiracist antiracism",
                           Manners::Fine),
                 "");
    }

    void grimWordsAndTheirRelativesOpenNoGame()
    {
        QCOMPARE(
            misjudged("noose polygamy guillotine vodka autism murderously brutalise kidnapping", Manners::Unpleasant),
            "");
        QCOMPARE(misjudged("firefighter fondly pimply butter harpist squawk swanker", Manners::Fine), "");
    }
};

WORDRING_TEST(MannersTest)
#include "manners_test.moc"

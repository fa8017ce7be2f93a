#include "lexicon/definition_book.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QFile>

using namespace wordring;

/// Checks the dictionary and the definitions that this build compiled.
class EnglishTest : public QObject {
    Q_OBJECT

    /// Those of the words that fail, so that one run names them all.
    static QString failing(const QString& words, const std::function<bool(const std::string&)>& holds)
    {
        QStringList failures = words.split(' ');
        failures.removeIf([&](const QString& word) { return holds(word.toStdString()); });
        return failures.join(' ');
    }

    WordFacts factsOf(const std::string& word) const { return m_lexicon->facts(m_lexicon->find(word).value()); }

    QString definitionOf(const std::string& word) const
    {
        QStringList texts;
        for (const Sense& sense : m_book.define(word, *m_lexicon).value_or(Definition{}).senses)
            texts += QString::fromStdString(sense.text);
        return texts.join(" | ");
    }

    std::shared_ptr<const Lexicon> m_lexicon = test::fullLexicon();
    DefinitionBook m_book = [] {
        QFile file(DATA_DIR "/english.definitions");
        const auto bytes = std::make_shared<QByteArray>(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        return *DefinitionBook::open(std::as_bytes(std::span(bytes->constData(), bytes->size())), bytes);
    }();

private slots:
    void isLargeAndCompact()
    {
        QVERIFY(m_lexicon->size() > 240000);
        QVERIFY(m_lexicon->image().size() < 2500000);
    }

    void acceptsBroadly()
    {
        QCOMPARE(failing("a i as is us color colour organise organize donut doughnut grey gray cheque tyre arvo cafe "
                         "cliche fiancee naive jalapeno smorrebrod app apps wifi email selfie emoji vlog nth hmm shh "
                         "psst cwm china turkey bill march quit",
                         [&](const std::string& word) { return m_lexicon->find(word).has_value(); }),
                 "");
    }

    void leavesOutJunkAndNames()
    {
        QCOMPARE(failing("b c e o x z cs ks ms ss ts xs lm ln lx kb mb dkl hhd csc kcal tanh etc mph ii xiv smrbrd "
                         "london paris microsoft shakespeare dont",
                         [&](const std::string& word) { return !m_lexicon->find(word); }),
                 "");
    }

    void everydayWordsAreFamiliar()
    {
        const auto everyday = [&](const std::string& word) { return factsOf(word).everyday(); };
        QCOMPARE(failing("rain stain retains colour app", everyday), "");
        QCOMPARE(failing("anestri zax cwm avo", std::not_fn(everyday)), "");
    }

    void acceptsCurrentWordsWithTheirForms()
    {
        QCOMPARE(
            failing("barcode barcodes placemat passcode probiotics gameplay mixtapes cyber taekwondo mojitos aa ab "
                    "ed el hm mo unmuted unmuting untagged untagging gamifies gamified gamifying sandboarded "
                    "litterboxes binkies mechs laggier laggiest cavewomen unsent upsold",
                    [&](const std::string& word) { return m_lexicon->find(word).has_value(); }),
            "");
        QCOMPARE(failing("unmuteing untaged gamifys gamifiing litterboxs binkys meches laggyer gameplays cavewomans "
                         "ssh zac afto vegs wizes scotchs deers tieing einstein",
                         [&](const std::string& word) { return !m_lexicon->find(word); }),
                 "");
    }

    void everydayIsWhatPeopleKnow()
    {
        const auto everyday = [&](const std::string& word) { return factsOf(word).everyday(); };
        QCOMPARE(
            failing("grandma fridge doorbell backyard ninja lightbulb barcode superhero pickaxe moisturise", everyday),
            "");
        QCOMPARE(failing("eigenvalue infix sporran tripos perfunctory connexion", std::not_fn(everyday)), "");
    }

    void gradesFallAsWordsGetRarer()
    {
        const std::vector<std::pair<std::string, Familiarity>> ladder{
            {"puppy", Familiarity::Basic},       {"ambush", Familiarity::Common},
            {"hypnosis", Familiarity::Everyday}, {"cornucopia", Familiarity::Known},
            {"taciturn", Familiarity::Uncommon}, {"pusillanimous", Familiarity::Bookish},
            {"zymurgy", Familiarity::Rare},      {"zeugma", Familiarity::Obscure}};
        for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
            const auto& [word, least] = ladder[rung];
            QVERIFY2(factsOf(word).familiarity >= least, word.c_str());
            QVERIFY2(rung == 0 || factsOf(word).familiarity < ladder[rung - 1].second, word.c_str());
        }
    }

    void derivedWordsFollowTheirBases()
    {
        QVERIFY(factsOf("gruesomely").everyday() && factsOf("smallness").everyday());
        QVERIFY(factsOf("abstrusely").familiarity < Familiarity::Known);
    }

    void formsFollowTheirRootsUnlessOdd()
    {
        const auto everyday = [&](const std::string& word) { return factsOf(word).everyday(); };
        QCOMPARE(failing("ninjas fridges barcodes mice went taller funniest hugged kissing", everyday), "");
        QCOMPARE(failing("eigenvalues sporrans auguster dinnered kindnesses rares", std::not_fn(everyday)), "");
    }

    void knowsRoots()
    {
        QCOMPARE(
            failing("play hologram grammar gram married building evening wedding interesting blessing news saw rose "
                    "left teacher owner quickly happiness his ours hers its during seed corner jeans scissors physics "
                    "towards themselves thing spring morning naked need forest honest modest archer dryer bus lens "
                    "series species always perhaps talented amen specimen",
                    [&](const std::string& word) { return factsOf(word).root; }),
            "");
    }

    void namesTheRootThatAPersonWould()
    {
        const auto isNamed = [&](const std::string& pair) {
            const std::size_t equals = pair.find('=');
            return m_lexicon->rootOf(m_lexicon->find(pair.substr(0, equals)).value()) == pair.substr(equals + 1);
        };
        QCOMPARE(
            failing("plays=play played=play playing=play mice=mouse went=go taken=take bigger=big larger=large "
                    "edited=edit cows=cow colours=colour came=come said=say hoping=hope hopping=hop clinging=cling "
                    "singeing=singe tying=tie dyeing=dye uses=use does=do goes=go was=be are=be has=have "
                    "passes=pass putting=put rubbing=rub stared=stare starred=star cities=city movies=movie "
                    "leaves=leaf knives=knife children=child oxen=ox businessmen=businessman larvae=larva "
                    "cupsful=cupful happiest=happy worse=bad buildings=building programmes=programme "
                    "travelling=travel panicked=panic apps=app vlogging=vlog routing=route leant=lean",
                    isNamed),
            "");
    }

    void everyNamedRootCanBePlayed()
    {
        int unplayable = 0;
        for (WordId id = 0; id < m_lexicon->size(); ++id) {
            const std::optional<WordId> root = m_lexicon->find(m_lexicon->rootOf(id));
            const bool playable = root && m_lexicon->facts(*root).root;
            unplayable += playable ? 0 : 1;
        }
        QCOMPARE(unplayable, 0);
    }

    void marksOffensiveWordsWithTheirFormsAndCompounds()
    {
        QCOMPARE(
            failing("fuck fucked fucking motherfucker shit shat shittiest bullshitting cunts asses assholes bitches "
                    "bitchy pissed wanker nigger niggers faggots dykes kikes wop spics gypped retard retarded sluttish",
                    [&](const std::string& word) { return factsOf(word).offensive; }),
            "");
    }

    void sparesInnocentLookAlikes()
    {
        QCOMPARE(failing("class assassin assess bass cocktail peacock cockpit title titter spice spiced spices raccoon "
                         "snigger niggle mishit analysis grape therapist scrape rapeseed dickens cumin arsenal jewel "
                         "japed hoes hoed queen spade screw shrimp retardant homogeneous prickly farther crappie",
                         [&](const std::string& word) { return !factsOf(word).masked(); }),
                 "");
        QVERIFY(factsOf("murder").unpleasant && !factsOf("murder").offensive);
    }

    void definesNearlyEveryEverydayWord()
    {
        int everyday = 0;
        int defined = 0;
        m_lexicon->forEach({0, m_lexicon->size()}, [&](WordId id, WordView letters) {
            const std::string word = utf8Of(letters);
            if (m_lexicon->facts(id).everyday()) {
                ++everyday;
                defined += m_book.define(word, *m_lexicon) ? 1 : 0;
            }
        });
        QVERIFY2(defined * 100 >= everyday * 99,
                 qPrintable(QString::number(defined) + '/' + QString::number(everyday)));
    }

    void givesTheCommonMeaningFirst()
    {
        QVERIFY(definitionOf("dog").startsWith("a four-legged animal"));
        QVERIFY(definitionOf("the").startsWith("used before a noun"));
        QVERIFY(definitionOf("he").startsWith("the man"));
        QVERIFY(definitionOf("recompile").startsWith("compile again (compile: "));
        QCOMPARE(m_book.define("mice", *m_lexicon).value().headword, "mouse");
        QCOMPARE(m_book.define("councilor", *m_lexicon).value().headword, "councillor");
        QCOMPARE(definitionOf("zzzzzz"), "");
    }

    void showsNoSlurUnderAnInnocentWord()
    {
        QCOMPARE(failing("queen fairy pansy spade taco boy paddy guinea nip tom dike oriental",
                         [&](const std::string& word) {
                             const QString text = definitionOf(word);
                             return !text.isEmpty() && !text.contains("offensive") && !text.contains("slur");
                         }),
                 "");
    }

    void showsNoInsultAmongTheLesserMeanings()
    {
        QVERIFY(definitionOf("tart").contains("pie") && !definitionOf("tart").contains("woman"));
        QVERIFY(definitionOf("cracker").contains("wafer") && !definitionOf("cracker").contains("White"));
    }

    void shipsBothNotices()
    {
        QFile file(DATA_DIR "/NOTICES.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray notices = file.readAll();
        QVERIFY(notices.contains("Permission to use, copy, modify, distribute and sell these word"));
        QVERIFY(notices.contains("WordNet 3.0 Copyright 2006 by Princeton University"));
    }
};

WORDRING_TEST(EnglishTest)
#include "english_test.moc"

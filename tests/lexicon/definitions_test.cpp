#include "lexicon/definition_book.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QFile>
#include <QRegularExpression>

using namespace wordring;

/// Checks what the definitions that this build compiled say.
class DefinitionsTest : public QObject {
    Q_OBJECT

    static DefinitionBook compiledBook()
    {
        QFile file(DATA_DIR "/english.definitions");
        const auto image = std::make_shared<QByteArray>(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        return *DefinitionBook::open(std::as_bytes(std::span(*image)), image);
    }

    QStringList sensesOf(std::string_view word) const
    {
        const Definition definition = m_book.define(word, *m_lexicon).value_or(Definition{});
        QStringList senses;
        for (const Sense& sense : definition.senses)
            senses += QString::fromStdString(sense.text);
        return senses;
    }

    /// The first few words of the whole dictionary that `isFaulty` holds for.
    QString faultyWords(const std::function<bool(const WordFacts&, const QStringList&)>& isFaulty) const
    {
        QStringList words;
        m_lexicon->forEach({0, m_lexicon->size()}, [&](WordId id, WordView letters) {
            const std::string word = utf8Of(letters);
            if (words.size() < 20 && isFaulty(m_lexicon->facts(id), sensesOf(word)))
                words += QString::fromStdString(word);
        });
        return words.join(' ');
    }

    std::shared_ptr<const Lexicon> m_lexicon = test::fullLexicon();
    DefinitionBook m_book = compiledBook();

private slots:
    void leadsWithTheRightSense_data()
    {
        QTest::addColumn<QString>("opening");
        // By WordNet's counts, looked up by sense key.
        QTest::newRow("next") << "immediately following";
        // Picked by its words, or by its part of speech.
        QTest::newRow("queen") << "a female sovereign";
        QTest::newRow("table") << "a piece of furniture";
        QTest::newRow("accidental") << "happening by chance";
        // The fish before its flesh.
        QTest::newRow("haddock") << "important food fish";
        // Reworded, or our own.
        QTest::newRow("igloo") << "a dome-shaped shelter";
        QTest::newRow("autism") << "a lifelong difference";
        QTest::newRow("transgender") << "having a gender identity";
        // WordNet's gloss leans on its headword.
        QTest::newRow("brandy") << "a kind of liquor: distilled";
        QTest::newRow("weatherman") << "someone who predicts";
        // Built from affixes, a chain of them, combining forms, or two words.
        QTest::newRow("refugeeism") << "a state, practice or belief to do with refugee (refugee: an exile";
        QTest::newRow("unborrowed") << "not borrowed (borrow: get temporarily)";
        QTest::newRow("trustlessly") << "in a way that is trustless; trustless: having no trust (trust: ";
        QTest::newRow("xylophagous") << "from xylo- (wood) and -phagous (eating)";
        QTest::newRow("hogskin") << "a compound of 'hog' and 'skin'";
    }

    void leadsWithTheRightSense()
    {
        QFETCH(QString, opening);
        QCOMPARE(sensesOf(QTest::currentDataTag()).value(0).left(opening.size()), opening);
    }

    void keepsWordNetsOtherSensesAfterOurs()
    {
        const QString senses = sensesOf("dog").join('|');
        QVERIFY(senses.startsWith("a four-legged animal") && senses.contains("go after"));
        QVERIFY(!senses.contains("genus Canis"));
    }

    void hidesASexualOrScornfulSideSense()
    {
        const QRegularExpression unfit("woman|intercourse|sexually|stupid|nonhuman|waitress");
        for (const char* word : {"dog", "cow", "cat", "baggage", "mate", "screw", "hump", "climax", "ape", "bunny"}) {
            QVERIFY2(!sensesOf(word).isEmpty(), word);
            QCOMPARE(sensesOf(word).filter(unfit), QStringList());
        }
    }

    void keepsSuchASenseWhenItIsTheOnlyOne() { QVERIFY(sensesOf("brothel").value(0).contains("prostitutes")); }

    void usesNoDatedWordingAnywhere()
    {
        const QRegularExpression dated("mental(ly)? retard|subnormal intelligence|Negro|Eskimo|Moslem|primitive "
                                       "(people|tribe)|the handicapped|an insane person|unpleasant (girl|woman)");
        QCOMPARE(faultyWords([&](const WordFacts& facts, const QStringList& senses) {
                     return facts.root && !facts.offensive && senses.join('|').contains(dated);
                 }),
                 "");
    }

    void marksExactlyTheWordsWithoutAMeaning()
    {
        QCOMPARE(faultyWords([](const WordFacts& facts, const QStringList& senses) {
                     return !facts.offensive && (facts.root || !facts.unpleasant) &&
                            facts.unexplained != senses.isEmpty();
                 }),
                 "");
    }

    void explainsEveryWellKnownRoot()
    {
        QCOMPARE(faultyWords([](const WordFacts& facts, const QStringList& senses) {
                     return facts.root && !facts.offensive && facts.familiarity >= Familiarity::Uncommon &&
                            senses.isEmpty();
                 }),
                 "");
    }

    void inventsNoPartsForALookAlike() { QVERIFY(m_lexicon->facts(m_lexicon->find("piefort").value()).unexplained); }
};

WORDRING_TEST(DefinitionsTest)
#include "definitions_test.moc"

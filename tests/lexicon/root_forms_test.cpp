#include "support/lexicons.h"
#include "support/suite.h"

using namespace wordring;

/// Checks the roots of the dictionary that this build compiled.
class RootFormsTest : public QObject {
    Q_OBJECT

    QString rootsOf(const QString& words) const
    {
        QStringList roots;
        for (const QString& word : words.split(' ')) {
            const std::optional<WordId> id = m_lexicon->find(word.toStdString());
            roots += id ? QString::fromStdString(utf8Of(m_lexicon->rootOf(*id))) : "?";
        }
        return roots.join(' ');
    }

    std::shared_ptr<const Lexicon> m_lexicon = test::fullLexicon();

private slots:
    void headwordsThatAreAlsoFormsAreRoots()
    {
        const QString words = "trousers goods including used gaming cooking glasses stairs swimming hidden bacteria";
        QCOMPARE(rootsOf(words), words);
    }

    void bothSpellingsGetTheSameVerdict()
    {
        const QString words = "armored armoured specialized specialised jeweled jewelled";
        QCOMPARE(rootsOf(words), words);
        QCOMPARE(rootsOf("traveled travelled realized realised"), "travel travel realize realise");
    }

    void plainFormsStayForms()
    {
        QCOMPARE(rootsOf("plays played playing taken went bigger sauteed chicest"),
                 "play play play take go big saute chic");
    }

    void knowsNamesThatReadAsForms()
    {
        const std::vector<std::string> names = m_lexicon->outsideWords().names;
        for (const char* name : {"everest", "adams", "paris"})
            QVERIFY2(std::ranges::binary_search(names, name), name);
        QVERIFY(!std::ranges::binary_search(names, "americans"));
    }
};

WORDRING_TEST(RootFormsTest)
#include "root_forms_test.moc"

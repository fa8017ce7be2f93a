#include "support/lexicons.h"
#include "support/suite.h"
#include "wordlists/word_list_import.h"

namespace wordring::test {

/// What a player's own list inherits of the dictionary's relatives.
class OwnKinshipTest : public QObject {
    Q_OBJECT

    static QString relativeIn(const Lexicon& lexicon, const char* word, Kinship kinship)
    {
        const std::optional<WordId> id = lexicon.find(word);
        return id ? QString::fromStdString(utf8Of(lexicon.relativeOf(*id, kinship))) : "?";
    }

private slots:
    void aRelativeIsKeptOnlyIfItIsOnTheList()
    {
        const auto list = compileWordLines("educated\nhappiness\nhappy\npinch\npinched\nteacher\n", *fullLexicon());
        QCOMPARE(relativeIn(*list, "pinched", Kinship::Inflection), "pinch");
        QCOMPARE(relativeIn(*list, "happiness", Kinship::Derivation), "happy");
        QCOMPARE(relativeIn(*list, "educated", Kinship::Inflection), "");
        QCOMPARE(relativeIn(*list, "teacher", Kinship::Derivation), "");
    }

    void aNearerBaseStandsInForOneThatIsMissing()
    {
        const auto list = compileWordLines("amazing\namazingly\ncar\ncareless\ncarelessness\n", *fullLexicon());
        QCOMPARE(relativeIn(*list, "carelessness", Kinship::Derivation), "careless");
        QCOMPARE(relativeIn(*list, "amazingly", Kinship::Derivation), "amazing");
        QCOMPARE(relativeIn(*list, "careless", Kinship::Derivation), "");
    }

    void practiceLosesNoRelative()
    {
        const Lexicon& builtIn = *fullLexicon();
        const Dictionary list = compileWordList({{"zorp", ""}}, "Made up", builtIn);
        const auto practice = putToUse(list, ListUse::Practice, builtIn).lexicon;
        QCOMPARE(practice->size(), builtIn.size() + 1);
        const WordId added = practice->find("zorp").value();
        int changed = 0;
        for (WordId id = 0; id < builtIn.size(); ++id) {
            for (const Kinship kinship : {Kinship::Inflection, Kinship::Derivation})
                changed += practice->relativeOf(id < added ? id : id + 1, kinship) != builtIn.relativeOf(id, kinship);
        }
        QCOMPARE(changed, 0);
    }
};

WORDRING_TEST(OwnKinshipTest)

} // namespace wordring::test

#include "own_kinship_test.moc"

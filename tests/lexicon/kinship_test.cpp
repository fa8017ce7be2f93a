#include "support/lexicons.h"
#include "support/suite.h"

namespace wordring::test {

/// The words that the built-in dictionaries name as a root's relatives.
class KinshipTest : public QObject {
    Q_OBJECT

    /// `cases` are items like `word=relative`, with nothing after the = for a root that has none.
    static void expectRelatives(const Lexicon& lexicon, Kinship kinship, const QString& cases)
    {
        QStringList found;
        for (const QString& item : cases.split(' ')) {
            const QString word = item.section('=', 0, 0);
            const std::optional<WordId> id = lexicon.find(word.toStdString());
            const bool isRoot = id && lexicon.facts(*id).root;
            found << word + '=' + (isRoot ? QString::fromStdString(utf8Of(lexicon.relativeOf(*id, kinship))) : "?");
        }
        QCOMPARE(found.join(' '), cases);
    }

    /// Every relative is a word, and the letters that it shares with the root are nearly all of it.
    static void expectSoundRelatives(const Lexicon& lexicon)
    {
        QStringList unsound;
        int links = 0;
        for (WordId id = 0; id < lexicon.size(); ++id) {
            for (const Kinship kinship : {Kinship::Inflection, Kinship::Derivation}) {
                const std::optional<int> stem = lexicon.stemOf(id, kinship);
                if (!stem)
                    continue;
                ++links;
                const Word relative = lexicon.relativeOf(id, kinship);
                const int longestLoss = kinship == Kinship::Inflection && lexicon.language().isEnglish() ? 1 : 3;
                if (!lexicon.facts(id).root || !lexicon.find(relative) || std::ssize(relative) - *stem > longestLoss)
                    unsound << QString::fromStdString(utf8Of(lexicon.word(id)) + '=' + utf8Of(relative));
            }
        }
        QCOMPARE(unsound.mid(0, 20).join(' '), "");
        QVERIFY(links > 10'000);
    }

private slots:
    void aRootThatIsAlsoAFormNamesItsRoot()
    {
        expectRelatives(*fullLexicon(), Kinship::Inflection,
                        "pinched=pinch educated=educate typing=type singing=sing glasses=glass married=marry "
                        "evening=even news=new wedding=wed given=give cleaner=clean nuptials=nuptial "
                        "belongings=belonging surroundings=surrounding pants=pant valuables=valuable bellows=bellow");
    }

    void lookAlikesDerivedWordsAndIrregularFormsAreNoInflections()
    {
        expectRelatives(
            *fullLexicon(), Kinship::Inflection,
            "seed= corner= during= his= morning= success= species= teacher= saw= left= shot= rose= upwards=");
    }

    void aDerivedWordNamesItsFarthestBase()
    {
        expectRelatives(*fullLexicon(), Kinship::Derivation,
                        "edginess=edgy lovingly=love basically=basic "
                        "nocturnally=nocturnal realization=realize happiness=happy teacher=teach containment=contain "
                        "carelessness=care noiselessly=noise mentality=mental amazingly=amaze organizer=organize");
    }

    void rareWordsWithStockEndingsAreDerived()
    {
        expectRelatives(*fullLexicon(), Kinship::Derivation,
                        "abstrusely=abstruse turgidness=turgid bewailer=bewail bedevilment=bedevil "
                        "saddleless=saddle abbotship=abbot dandyism=dandy");
    }

    void chanceLikenessesAndCompoundsAreNotDerived()
    {
        expectRelatives(*fullLexicon(), Kinship::Derivation,
                        "corner= dinghy= grammar= yardstick= earlobe= department= early= ruthless= furious=");
    }

    void everyEnglishRelativeIsSound() { expectSoundRelatives(*fullLexicon()); }

    void otherLanguagesHaveBothKinds()
    {
        WORDRING_NEEDS_LANGUAGES();
        expectRelatives(*lexiconIn("de"), Kinship::Inflection, "spannend=spannen deutsche=deutsch tugend= planet=");
        expectRelatives(*lexiconIn("de"), Kinship::Derivation,
                        "freundlichkeit=freund kaiserin=kaiser hausfrau= wirtschaft=");
        expectRelatives(*lexiconIn("fr"), Kinship::Inflection, "amusant=amuser chanteuse=chanteur enfant= graine=");
        expectRelatives(*lexiconIn("fr"), Kinship::Derivation,
                        "lentement=lent tristesse=triste courage= portefeuille=");
        expectRelatives(*lexiconIn("es"), Kinship::Inflection, "cansado=cansar hermana=hermano ventana= mercado=");
        expectRelatives(*lexiconIn("es"), Kinship::Derivation, "facilmente=facil jardinero=jardin sombrero= paraguas=");
        for (const char* code : {"de", "fr", "es"})
            expectSoundRelatives(*lexiconIn(code));
    }
};

WORDRING_TEST(KinshipTest)

} // namespace wordring::test

#include "kinship_test.moc"

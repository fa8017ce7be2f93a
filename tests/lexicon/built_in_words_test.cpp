#include "lexicon/definition_book.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace wordring::test {

/// What the dictionary compiler makes of each language: spellings, forms, grades and meanings.
class BuiltInWordsTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Lexicon> wordsOf(const QString& code)
    {
        return code == "en" ? fullLexicon() : lexiconIn(code.toStdString());
    }

    static std::shared_ptr<const QByteArray> imageAt(const QString& path)
    {
        QFile file(path);
        return std::make_shared<const QByteArray>(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    }

    static std::optional<DefinitionBook> bookAt(const QString& path)
    {
        const auto image = imageAt(path);
        const auto book = DefinitionBook::open(std::as_bytes(std::span(*image)), image);
        return book ? std::optional(*book) : std::nullopt;
    }

    static std::optional<DefinitionBook> bookOf(const QString& code, const QString& suffix = ".definitions")
    {
        return bookAt(DATA_DIR + (code == "en" ? "/english" : "/languages/" + code + "/words") + suffix);
    }

    static QString firstSense(const std::optional<DefinitionBook>& book, const QString& word, const Lexicon& lexicon)
    {
        const auto definition = book ? book->define(word.toStdString(), lexicon) : std::nullopt;
        return definition ? QString::fromStdString(definition->senses.front().text) : QString();
    }

    /// Checks what `describe` says of each word in lines like `word=expected`.
    static void expectEach(const QString& code, const QString& cases, const auto& describe)
    {
        const auto lexicon = wordsOf(code);
        QStringList found;
        for (const QString& item : cases.split(' ')) {
            const QString word = item.section('=', 0, 0);
            const std::optional<WordId> id = lexicon->find(word.toStdString());
            found << word + '=' + (id ? QString::fromStdString(describe(*lexicon, *id)) : "?");
        }
        QCOMPARE(found.join(' '), cases);
    }

private slots:
    void initTestCase() { WORDRING_NEEDS_LANGUAGES(); }

    void eachWordIsKeptAsItIsWritten()
    {
        const auto written = [](const Lexicon& lexicon, WordId id) { return lexicon.written(id); };
        expectEach("en", "cafe=café cafes=cafés i=I attaches=attaches roses=roses resume=resume", written);
        expectEach("de",
                   "gross=groß grossen=großen frühstück=Frühstück hunden=Hunden aber=aber spielen=spielen "
                   "fussballspiels=Fußballspiels blogs=Blogs ausrede=Ausrede floss=Floß waschen=waschen",
                   written);
        expectEach("fr", "tonalite=tonalité etaient=étaient oeuf=œuf porte=porte noel=noël", written);
        expectEach("es", "cancion=canción canciones=canciones habia=había paso=paso dejame=déjame", written);
    }

    void aFormIsGradedForItself()
    {
        const auto use = [](const Lexicon& lexicon, WordId id) { return lexicon.facts(id).everyday() ? "yes" : "no"; };
        expectEach("en", "anted=no sises=no nerving=no swanks=no hennas=no reffed=no kittens=yes joked=yes went=yes",
                   use);
        expectEach("de", "botst=no bargt=no ergabt=no rudre=no haies=no aktivst=no kommst=yes bananen=yes ruder=yes",
                   use);
        expectEach("de", "ankam=no leibe=no katzen=yes unruhen=yes", use);
        expectEach("fr", "enleva=no mangeames=no laits=no fur=no fus=no naquit=no viens=yes mangeait=yes carottes=yes",
                   use);
        expectEach("es", "ges=no cantaseis=no abris=no febrera=no tienes=yes orejas=yes gatito=yes", use);
        expectEach("es", "gruñere=no riñesen=no abranla=no matelo=no fumarte=no duerme=yes dejame=yes", use);
    }

    void formsHaveTheirRootsAndNamesAreLeftOut()
    {
        const auto root = [](const Lexicon& lexicon, WordId id) { return utf8Of(lexicon.rootOf(id)); };
        expectEach("de",
                   "abzugeben=abgeben aufzubauen=aufbauen füchse=fuchs hochschulen=hochschule den=der stockholm=? "
                   "karibik=? mailand=? nordsee=? nordpol=nordpol agraffen=?",
                   root);
        expectEach("fr", "lesquelles=lequel adoptee=adopter", root);
        expectEach("es",
                   "gatito=gatito abuelitas=abuelita dejame=dejar vamonos=ir apagarlo=apagar damelo=dar "
                   "sientate=sentar nadarlo=?",
                   root);
    }

    void theUsualMeaningLeads()
    {
        const auto german = bookOf("de");
        const auto hund = german ? german->define("hund", *wordsOf("de")) : std::nullopt;
        QVERIFY(hund && hund->senses == std::vector<Sense>({{PartOfSpeech::Noun, "dog"}}));
        QVERIFY(firstSense(german, "den", *wordsOf("de")).startsWith("the"));
        // These three are ranked by rule, and have no text of ours.
        QVERIFY(firstSense(german, "abend", *wordsOf("de")).startsWith("evening"));
        QVERIFY(firstSense(german, "birne", *wordsOf("de")).startsWith("pear"));
        QVERIFY(firstSense(german, "wurst", *wordsOf("de")).startsWith("sausage"));
        QVERIFY(firstSense(german, "eiche", *wordsOf("de")).startsWith("oak"));
        QVERIFY(firstSense(bookOf("fr"), "sur", *wordsOf("fr")).startsWith("on"));
        QVERIFY(firstSense(bookOf("fr"), "falloir", *wordsOf("fr")).contains("necessary"));
    }

    void everyStartWordAndNearlyEveryEverydayRootHasAMeaning()
    {
        for (const QString code : {"en", "de", "fr", "es"}) {
            const auto lexicon = wordsOf(code);
            const auto book = bookOf(code);
            int roots = 0;
            int unexplained = 0;
            QStringList startWords;
            lexicon->forEach({0, lexicon->size()}, [&](WordId id, WordView word) {
                const WordFacts facts = lexicon->facts(id);
                if (!facts.root || !facts.everyday())
                    return;
                ++roots;
                const QString text = QString::fromStdString(utf8Of(word));
                const bool lacking = firstSense(book, text, *lexicon).isEmpty();
                unexplained += lacking;
                if (lacking && isGoodStartWord(word, facts))
                    startWords << text;
            });
            QVERIFY2(startWords.isEmpty(), qPrintable(code + ": " + startWords.mid(0, 20).join(' ')));
            QVERIFY2(roots > 9000 && unexplained * 200 < roots, qPrintable(code));
        }
    }

    void theThesaurusLeadsWithTheUsualSense()
    {
        QVERIFY(firstSense(bookOf("de", ".thesaurus"), "schnell", *wordsOf("de")).contains("rasch"));
        QVERIFY(firstSense(bookOf("fr", ".thesaurus"), "voiture", *wordsOf("fr")).contains("auto"));
        QVERIFY(firstSense(bookOf("es", ".thesaurus"), "coches", *wordsOf("es")).contains("auto"));
        QCOMPARE(firstSense(bookOf("de", ".thesaurus"), "hunden", *wordsOf("de")), "Haustier, das bellt");
        const auto friends = bookOf("de", ".thesaurus")->define("freund", *wordsOf("de")).value_or(Definition{}).senses;
        QVERIFY(friends.size() == 2 && friends[0].text == "friend" && friends[1].text.starts_with("Kamerad"));
        // The thesaurus has gato first as a dislike, and mesa only as other things than a table.
        QVERIFY(!firstSense(bookOf("es", ".thesaurus"), "gato", *wordsOf("es")).contains("alergia"));
        QVERIFY(!firstSense(bookOf("es", ".thesaurus"), "mesa", *wordsOf("es")).contains("banco"));
    }

    void aLanguageInAnotherScriptIsOnlyData()
    {
        const QString compiler = PROGRAMS_DIR "/../tools/dictionary_compiler";
        if (!QFile::exists(compiler))
            QSKIP("This build copies its dictionaries, and has no compiler.");
        const QTemporaryDir output;
        const QString folder = TESTS_DIR "/fixtures/compiler";
        const QString english = DATA_DIR "/english.lexicon";
        QCOMPARE(QProcess::execute(compiler, {"language", folder, folder, english, output.path()}), 0);
        const auto image = imageAt(output.filePath("words.lexicon"));
        const auto opened = Lexicon::open(std::as_bytes(std::span(*image)), image);
        QVERIFY(opened);
        const Lexicon& lexicon = **opened;
        QStringList words;
        lexicon.forEach({0, lexicon.size()}, [&](WordId id, WordView word) {
            words << QString::fromStdString(utf8Of(word) + ' ' + lexicon.written(id) + ' ' +
                                            utf8Of(lexicon.rootOf(id)));
        });
        // The name and the abbreviation are left out. The longest word has 17 letters, but 34 bytes.
        QCOMPARE(words, QStringList({"γατα γάτα γατα", "γατεσ γάτες γατα",
                                     "ηλεκτρομαγνητικοσ ηλεκτρομαγνητικός ηλεκτρομαγνητικοσ"}));
        QCOMPARE(firstSense(bookAt(output.filePath("words.definitions")), "γατεσ", lexicon), "cat");
    }
};

WORDRING_TEST(BuiltInWordsTest)

} // namespace wordring::test

#include "built_in_words_test.moc"

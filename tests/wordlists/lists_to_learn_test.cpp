#include "support/files.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "system/files.h"
#include "wordlists/glossary.h"
#include "wordlists/word_list_import.h"
#include "wordlists/word_list_reader.h"
#include "wordlists/word_list_store.h"

#include <QStringEncoder>

namespace wordring::test {

/// A list that is there to be learned: its entries as they are written, its clues, and its file.
class ListsToLearnTest : public QObject {
    Q_OBJECT

    Outcome<ImportedList> imported(const QByteArray& bytes, const Lexicon& builtIn, std::optional<ListUse> use)
    {
        const QString path = m_folder.filePath("week.txt");
        const Outcome<void> written = writeWholeFile(path, bytes);
        return written ? importWordList(path, builtIn, use) : written.error();
    }

    /// Each entry, with "=" and its clue if it has one.
    static QString entriesOf(const Dictionary& list)
    {
        QStringList entries;
        list.listWords().forEach({0, list.listWords().size()}, [&](WordId, WordView word) {
            const QString clue = list.clues.of(Word(word));
            entries += entryText(word, *list.lexicon) + (clue.isEmpty() ? clue : '=' + clue);
        });
        return entries.join('|');
    }

    QTemporaryDir m_folder;

private slots:
    void entriesKeepTheirSpelling_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* language, const char* text, const char* expected) {
            QTest::newRow(QByteArray(text).replace('\n', '/')) << language << text << expected;
        };
        row("en", "February\nice cream\ndon’t\nwell-known\nox\n1080", "don't|February|ice cream|ox|well-known");
        row("en", "FEBRUARY\nFRENCH\nOWL\nI'M\nICE CREAM", "February|French|ice cream|I'm|owl");
        row("en", "Easter\nOwl\nFox", "Easter|fox|owl");
        row("en", "ice cream", "ice cream");
        row("en", "ice cream\nhot dog\nfire engine", "fire engine|hot dog|ice cream");
        row("en", "ice cream: a cold dessert", "ice cream=a cold dessert");
        row("en", "ice cream, don't, ox, o'clock", "don't|ice cream|o'clock|ox");
        row("en", "ice cream,a cold dessert\nhot dog,a sausage in a roll\nox,a strong animal",
            "hot dog=a sausage in a roll|ice cream=a cold dessert|ox=a strong animal");
        row("en", "Eis\tice cream\nFeuerwehrauto\tfire engine\naufgeben\tto give up\nEule\towl",
            "fire engine=Feuerwehrauto|to give up=aufgeben|ice cream=Eis|owl=Eule");
        row("en", "orbit,curved path\ncomet,icy body\nplanet,large world",
            "comet=icy body|orbit=curved path|planet=large world");
        row("en", "Week 3 spellings\n\nowl\nfox\nChallenge words\nNew York\nbadger", "badger|fox|New York|owl");
        row("en", "owl fox otter\nhen pig cow", "cow|fox|hen|otter|owl|pig");
        row("en", "owl\nnight bird\nfox\nred hunter\nhen\nfarm bird\ncow\nmilk giver",
            "cow=milk giver|fox=red hunter|hen=farm bird|owl=night bird");
        row("de", "der Hund, -e\tdog\nder Arzt, die Ärztin\tdoctor\nsich freuen\tto be glad",
            "der Arzt=doctor|sich freuen=to be glad|der Hund=dog|die Ärztin=doctor");
        row("de", "DER HUND\nDIE KATZE", "der Hund|die Katze");
        row("fr", "l’eau = water\nla pomme de terre = potato\naujourd'hui = today",
            "aujourd'hui=today|l'eau=water|la pomme de terre=potato");
    }

    void entriesKeepTheirSpelling()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const auto builtIn = openBuiltInDictionary(language.toStdString());
        WORDRING_NEEDS(builtIn, "Install the sources of every word language");
        // Preparing each list for spelling would take most of the time.
        const auto file = decodeListFile(text.toUtf8(), "week");
        const auto contents = readListFile(*file, {.takesPhrases = true}, *builtIn->lexicon).contents;
        QVERIFY(contents);
        QCOMPARE(entriesOf(*compileWordList(*contents, Capitalised::Keep, *builtIn->lexicon)), expected);
    }

    void onlyAListToSpellTakesPhrases()
    {
        const auto builtIn = Lexicon::build({{.word = "ox"}});
        const QByteArray text = "ox\nice cream\nto swim\ndon't\nwell-known";
        QCOMPARE(wordLines(*imported(text, *builtIn, ListUse::AsDictionary)->dictionary.lexicon), "ox\nswim\n");
        const Dictionary list = imported(text, *builtIn, ListUse::Spelling)->dictionary;
        QCOMPARE(wordLines(list.listWords()), "dont\nicecream\nox\nswim\nwellknown\n");
        QCOMPARE(writtenText(Word("swim"), *list.lexicon), "swim");
        QCOMPARE(list.lexicon->article(Word("swim")), "to ");
    }

    void aListComesBackAsItWasFromItsFileAndFromTheStore()
    {
        const auto german = openBuiltInDictionary("de");
        WORDRING_NEEDS(german, "Install the sources of every word language");
        Dictionary list = compileWordList(
            {{"der Hund", "(n.) <b>dog</b>: “Bello”"}, {"GROß", "# big"}, {"Wort", ""}, {"zu Hause", "at home"}},
            "Woche %1: #3", *german->lexicon);
        const QString entries = "GROß=# big|der Hund=(n.) <b>dog</b>: “Bello”|Wort|zu Hause=at home";
        QCOMPARE(entriesOf(list), entries);
        const WordListStore store(m_folder.path(), *german);
        QVERIFY(store.keep(list));
        QCOMPARE(entriesOf(*store.open(list.ref)), entries);

        const QByteArray bytes = savedListFile(list);
        const QByteArray fromNotepad = QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(
            QString(bytes).replace('\n', "\r\n"));
        for (const QByteArray& file : {bytes, fromNotepad}) {
            const Dictionary opened = imported(file, *fullLexicon(), std::nullopt)->dictionary;
            QCOMPARE(entriesOf(opened), entries);
            QCOMPARE(opened.ref, list.ref);
        }
        list.ref.use = ListUse::Spelling;
        QCOMPARE(decodeListFile(savedListFile(list), "week")->saved->use, ListUse::Spelling);
        QVERIFY(
            decodeListFile(QByteArray(bytes).replace("list:1", "list:2"), "week").error().message.contains("newer"));
    }

    void aClueSaysSomething_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("shown");
        QTest::newRow("a blank") << "en" << "zorp" << "to zorp" << "";
        QTest::newRow("a count") << "en" << "zorp" << "(4 letters)" << "";
        QTest::newRow("a phrase") << "en" << "ice cream" << "Ice cream melts." << "____ melts.";
        QTest::newRow("another word's letters") << "en" << "we'll" << "" << "";
        QTest::newRow("a number") << "en" << "twelve" << "12" << "12";
        QTest::newRow("words of both languages") << "es" << "preparar" << "to prepare" << "to prepare";
        QTest::newRow("one such word") << "fr" << "inviter" << "invite" << "invite";
        QTest::newRow("no translation") << "fr" << "inviter" << "faire une invitation" << "faire une ____";
    }

    void aClueSaysSomething()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, entry);
        QFETCH(const QString, given);
        QFETCH(const QString, shown);
        const auto builtIn = openBuiltInDictionary(language.toStdString());
        WORDRING_NEEDS(builtIn, "Install the sources of every word language");
        const Dictionary list = compileWordList({{entry, given}}, "week", *builtIn->lexicon);
        QCOMPARE(Glossary().clue(list.lexicon->word(0), list), shown);
    }
};

WORDRING_TEST(ListsToLearnTest)

} // namespace wordring::test

#include "lists_to_learn_test.moc"

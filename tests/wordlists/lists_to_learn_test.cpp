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

    static void row(const char* language, const char* text, const char* expected)
    {
        QTest::newRow(QByteArray(text).replace('\n', '/')) << language << text << expected;
    }

    static void addLabelsAndNames()
    {
        row("en", "Week 1: cat dog owl", "cat|dog|owl");
        row("en", "Week 1: cat dog owl\nWeek 2: fox hen\nWeek 10 - ant bee", "ant|bee|cat|dog|fox|hen|owl");
        row("en", "Autumn week 1: cat, sea lion\nAutumn week 2: fox, hen", "cat|fox|hen|sea lion");
        row("en", "Week 1: cat dog\nWeek 2: fox, sea lion", "cat|dog|fox|sea lion");
        row("en", "List A: cat dog\nWeek two: fox hen", "cat|dog|fox|hen");
        row("en", "Wk1 (6 Sept): cat dog\nWeek 2 - Farm: cow hen", "cat|cow|dog|hen");
        row("de", "Woche 1\tHund Katze\nWoche 2\tBaum Gras", "Baum|Gras|Hund|Katze");
        row("en", "MARCH\nAPRIL\nMAY\nOWL", "April|March|May|owl");
        row("en", "MAY\nMIGHT\nMONDAY", "may|might|Monday");
        row("en", "Earth\nVenus\nMoon\nStar", "Earth|moon|star|Venus");
        row("es", "---\ntags: [spanish]\n---\nla mesa::table\ncomer::to eat", "comer=to eat|la mesa=table");
        row("de", "English,German,spoon,Löffel\nEnglish,German,fork,Gabel\nEnglish,German,knife,Messer",
            "Gabel=fork|Löffel=spoon|Messer=knife");
        row("en", "Infinitive,Past,Deutsch\ngo,went,gehen\nsee,saw,sehen\ntake,took,nehmen",
            "go=gehen|see=sehen|take=nehmen");
        row("es", "Word\tLast practiced\nagua\t2 days ago\nrojo\tjust now", "agua|rojo");
    }

    static void addGrammarMarks()
    {
        row("de", "fern·sehen\nauf·stehen\nRad·fahrer", "aufstehen|fernsehen|Radfahrer");
        row("de", "an.rufen\tto call\nmit*kommen\tto join\nab-fahren\tto leave\nsich an•ziehen\tto dress",
            "abfahren=to leave|anrufen=to call|sich anziehen=to dress|mitkommen=to join");
        row("de", "AB·FAHREN\nAUF·STEHEN", "abfahren|aufstehen");
        row("de", "u\u0308ber·setzen\nauf·ra\u0308umen", "aufräumen|übersetzen");
        row("en", "dic·tion·ar·y\nel·e·phant", "dictionary|elephant");
        row("en", "owl·a bird\nfox·a hunter", "fox=a hunter|owl=a bird");
        row("de", "warten auf + Akk. - to wait\nhelfen +D - to help\nteil·nehmen an + Dat. - to join",
            "helfen=to help|teilnehmen an=to join|warten auf=to wait");
        row("de", "fragen nach Dat.;to ask\nwarnen vor jdm./etw.;to warn", "fragen nach=to ask|warnen vor=to warn");
        row("fr", "essayer de + inf.\tto try\ndonner qch à qn\tto give", "donner=to give|essayer de=to try");
        row("en", "enjoy + -ing\tgenießen\nto lend sb. sth.\tleihen", "enjoy=genießen|to lend=leihen");
        row("en", "owl + Eule\nfox + Fuchs", "fox=Fuchs|owl=Eule");
        row("de", "- der **Zug** – train\n- um**steigen** – to change\n- ==heiß== – hot",
            "heiß=hot|umsteigen=to change|der Zug=train");
    }

    static void addArticles()
    {
        row("de", "Hund, der\nKatze, die\nHaus, das", "das Haus|der Hund|die Katze");
        row("de", "Hund, der, -e\tdog\nHaus (das)\thouse\nlaufen\tto run", "das Haus=house|der Hund=dog|laufen=to run");
        row("de", "der Hund, -e\ndie Katze, -n\ndas Auto, -s", "das Auto|der Hund|die Katze");
        row("de", "der\tHund\tdog\ndie\tKatze\tcat\n\tlaufen\tto run", "der Hund=dog|die Katze=cat|laufen=to run");
        row("de", "| Artikel | Nomen | English |\n|-|-|-|\n| der | Tisch | table |\n| die | Tür | door |",
            "der Tisch=table|die Tür=door");
        row("de", "der;Hund\ndie;Katze\nder/das;Joghurt", "der Hund|der/das Joghurt|die Katze");
        row("en", "the,90\na,80\nto,70", "a|the|to");
        row("fr", "maison,la,house\neau,l',water", "l'eau=water|la maison=house");
        row("en", "der;Hund;dog\ndie;Katze;cat\ndas;Pferd;horse", "cat=Katze|dog=Hund|horse=Pferd");
    }

    static void addSharedLetters()
    {
        row("en", "its\nit's\nwe're\nwere\nits\nowl\nOwl", "its / it's|owl|we're / were");
        row("en", "its: belonging to it\nit's: it is\nowl: a bird", "its / it's=belonging to it / it is|owl=a bird");
        row("fr", "la / là\nchien", "chien|la / là");
        row("fr", "ou = or\noù = where\nsur = on", "ou / où=or / where|sur=on");
    }

    QTemporaryDir m_folder;

private slots:
    void entriesKeepTheirSpelling_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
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
        addLabelsAndNames();
        addGrammarMarks();
        addArticles();
        addSharedLetters();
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

    void aVerbIsPlayedWithoutThePrepositionOfItsNote()
    {
        const auto german = openBuiltInDictionary("de");
        WORDRING_NEEDS(german, "Install the sources of every word language");
        const auto list = imported("warten auf + Akk.\nsich freuen über (+ Akk.)\nbitten um etw.\nfern·sehen\nzu Hause",
                                   *german->lexicon, ListUse::AsDictionary);
        QVERIFY(list);
        QCOMPARE(wordLines(*list->dictionary.lexicon), "bitten\nfernsehen\nfreuen\nwarten\n");
    }

    void theNotesNameTheColumnAndWordsThatShareARound()
    {
        const auto list =
            imported("Hund,dog\nseine,its\nes ist,it's\nKatze,cat\nEule,owl\nPferd,horse",
                     *Lexicon::build({{"dog"}, {"its"}, {"it"}, {"cat"}, {"owl"}, {"horse"}}), ListUse::Spelling);
        const QString notes = list->notes.join(' ');
        QVERIFY2(notes.contains("column 2. It starts with “dog”, “its”") && notes.contains("“its / it's”"),
                 qPrintable(notes));
        QCOMPARE(list->dictionary.ref.listName, "week");
    }

    void aListComesBackAsItWasFromItsFileAndFromTheStore()
    {
        const auto german = openBuiltInDictionary("de");
        WORDRING_NEEDS(german, "Install the sources of every word language");
        Dictionary list = compileWordList({{"der Hund", "(n.) <b>dog</b>: “Bello”"},
                                           {"GROß", "# big"},
                                           {"Wort", ""},
                                           {"zu Hause / zuhause", "at home"}},
                                          "Woche %1: #3", *german->lexicon);
        const QString entries = "GROß=# big|der Hund=(n.) <b>dog</b>: “Bello”|Wort|zu Hause / zuhause=at home";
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

    void anArticleMayShareItsLetters()
    {
        const Dictionary list = compileWordList({{"el / él", ""}}, "week", *Lexicon::build({}, Language::of("es")));
        QCOMPARE(list.lexicon->written(Word("el")), "el / él");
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
        QTest::newRow("two spellings") << "en" << "its / it's" << "It's cold in its den." << "____ cold in ____ den.";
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

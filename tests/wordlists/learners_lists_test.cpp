#include "support/files.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "wordlists/glossary.h"
#include "wordlists/word_list_import.h"
#include "wordlists/word_list_reader.h"
#include "wordlists/zip_of.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <zstd.h>

namespace wordring::test {

/// The lists that learners of a language have: their grammar, their columns, and the files that they come in.
class LearnersListsTest : public QObject {
    Q_OBJECT

    /// `expected` has each word's letters, with "=" and its clue if it has one. For a refusal it has part of the cause.
    static void row(const char* name, const char* language, const QByteArray& bytes, const char* expected)
    {
        QTest::newRow(name) << QString(language) << bytes << QString(expected);
    }

    static QByteArray collectionOf(const QStringList& statements)
    {
        const QTemporaryDir folder;
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "deck");
            database.setDatabaseName(folder.filePath("deck"));
            if (!database.open() ||
                !std::ranges::all_of(statements, [&](const QString& sql) { return QSqlQuery(database).exec(sql); }))
                qFatal("Can't make a deck");
        }
        QSqlDatabase::removeDatabase("deck");
        return bytesOf(folder.filePath("deck"));
    }

    static QByteArray notesOf(const QString& values)
    {
        return collectionOf({"PRAGMA journal_mode = WAL", "CREATE TABLE notes (mid INTEGER, flds TEXT)",
                             "INSERT INTO notes VALUES " + QString(values).replace('~', '\x1f')});
    }

    static QByteArray zstdOf(const QByteArray& bytes)
    {
        QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), 0);
        return packed.left(
            static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), bytes.constData(), bytes.size(), 1)));
    }

    static QByteArray openDocumentOf(const QByteArray& kind, const QByteArray& body)
    {
        return zipOf(
            {{"mimetype", "application/vnd.oasis.opendocument." + kind}, {"content.xml", "<body>" + body + "</body>"}});
    }

    static void addGrammar()
    {
        row("English articles", "en", "to swim\nan owl\nthe moon\n(to) dig\nto give up", "dig moon owl swim");
        row("German articles and plurals", "de",
            "der Baum, ¨-e\ttree\ndie Blume, -n\tflower\nsich freuen\tto be glad\nHund, der\tdog",
            "baum=tree blume=flower freuen=to be glad hund=dog");
        row("German nouns alone", "de", "Der Baum\nDie Blume\nDas Haus", "baum blume haus");
        row("French articles", "fr",
            "l’arbre : tree\nla fleur : flower\ns'asseoir : to sit\nle/la dentiste : tooth doctor",
            "arbre=tree asseoir=to sit dentiste=tooth doctor fleur=flower");
        row("Spanish genders", "es", "alto/a\nrojo/-a\nprofesor(a)\nviejo, -a\nel / la turista",
            "alta alto profesor profesora roja rojo turista vieja viejo");
        row("French genders", "fr", "heureux/euse;glad\nacteur/trice;player\nchat m;cat",
            "acteur=player actrice=player chat=cat heureuse=glad heureux=glad");
        row("separable verbs", "de", "ab/fahren\nan/kommen\nein/schlafen", "abfahren ankommen einschlafen");
        row("a bar after the prefix", "de", "an|rufen = to call\nein|kaufen = to shop",
            "anrufen=to call einkaufen=to shop");
        row("objects of verbs", "en", "to lend sth.;verleihen\nto annoy sb.;ärgern\nowl;Eule",
            "annoy=ärgern lend=verleihen owl=Eule");
        row("one line with a clue", "en", "orbit: a path", "orbit=a path");
        row("one line with a comma in its clue", "en", "orbit - a path, a loop", "orbit=a path, a loop");
        row("one line with a translation", "de", "der Hund = dog", "hund=dog");
        row("one line with a label", "en", "animals: cat, dog, owl", "cat dog owl");
        row("a few pairs of lines", "fr", "le chien\nthe dog\nboire\nto drink", "boire=to drink chien=the dog");
        row("translations that are French too", "fr", "inviter;invite\narriver;arrive\nadorer;adore\nboire;swallow",
            "adorer=adore arriver=arrive boire=swallow inviter=invite");
        row("an ending without its hyphen", "fr", "petit, e\tsmall\nle chien\tdog",
            "chien=dog petit=small petite=small");
        row("optional letters", "en", "quick(ly)\ncolo(u)r\nbrow(n)", "brow color colour quick quickly");
        row("synonyms before a dash", "de", "laufen, rennen - to run\nklug, schlau - clever\nmüde - tired",
            "klug=clever laufen=to run müde=tired rennen=to run schlau=clever");
        row("translations after a slash", "en", "dog / Köter\nchair / Stuhl\ntree / Baum",
            "chair=Stuhl dog=Köter tree=Baum");
    }

    static void addColumns()
    {
        const QByteArray pairs = "week,la maison,house\nweek,le chien,dog\nweek,boire,to drink\nweek,la pomme,apple\n";
        row("by the words", "fr", pairs, "boire=to drink chien=dog maison=house pomme=apple");
        row("the other side", "en", pairs, "apple=la pomme dog=le chien drink=boire house=la maison");
        row("typed with a space after the comma", "fr",
            "le couteau, knife\nla nappe, tablecloth\nun verre, glass\nse laver, to wash\nchaud, hot",
            "chaud=hot couteau=knife laver=to wash nappe=tablecloth verre=glass");
        row("typed with a space after the semicolon", "de", "der Baum; tree\ndie Blume; flower\ndas Brot; bread",
            "baum=tree blume=flower brot=bread");
        row("by the language's name", "fr", "English;Français\norange;une orange\ntable;la table", "orange table");
        row("by the language's code", "es", "en\tes\nred\trojo\nsun\tel sol", "rojo=red sol=sun");
        row("against a general header", "de",
            "word,translation\nkitchen,die Küche\nbread,das Brot\ncheese,der Käse\nspoon,der Löffel",
            "brot=bread käse=cheese küche=kitchen löffel=spoon");
        row("sides of a card", "en", "front,back\nowl,hibou\nfox,renard", "fox=renard owl=hibou");
        row("a filled-down formula", "en",
            "owl,hibou,FALSE\nfox,renard,FALSE\nbee,abeille,FALSE\nant,fourmi,FALSE\nhen,poule,FALSE\n" +
                QByteArray(",,FALSE\n").repeated(40),
            "ant=fourmi bee=abeille fox=renard hen=poule owl=hibou");
        row("groups between bars", "en", "cat, hat, mat | dog, log, fog\nsun, bun, run | pin, tin, win",
            "bun cat dog fog hat log mat pin run sun tin win");
        row("Markdown tables", "en",
            "| Word | Sense |\n|--|--|\n| owl / hawk | **a bird** |\n\nMind, though, the plurals.\n\n| No. | English "
            "|\n|--|--|\n| 1 | one |\n| 2 | two |",
            "hawk=a bird one owl=a bird two");
        row("a clue on the next line", "de", "Brot\nbread\nKäse\ncheese\nLöffel\nspoon\nGabel\nfork\nKüche\nkitchen",
            "brot=bread gabel=fork käse=cheese küche=kitchen löffel=spoon");
    }

    static void addDecks()
    {
        const QByteArray notes = notesOf("(1, '<b>le chien</b>~dog'), (1, 'la fleur~flower[sound:a.mp3]'), (2, "
                                         "'bread~le pain'), (2, 'cheese~le fromage'), (2, 'water~l''eau')");
        const QByteArray advice = notesOf("(1, 'Update~Anki')");
        const char* const words = "chien=dog eau=water fleur=flower fromage=cheese pain=bread";
        row("old Anki", "fr", zipOf({{"collection.anki2", notes}}), words);
        row("Anki 2.1", "fr", zipOf({{"collection.anki2", advice}, {"collection.anki21", notes}}), words);
        row("new Anki", "fr", zipOf({{"collection.anki2", advice}, {"collection.anki21b", zstdOf(notes)}}), words);
        row("cloze", "en",
            zipOf({{"collection.anki2", notesOf("(1, 'An {{c1::owl::bird}} hoots~'), (1, 'A {{c1::fox}} barks~')")}}),
            "fox=A fox barks owl=An owl hoots");
        row("a deck that is no database", "en", zipOf({{"collection.anki2", "owl"}}), "damaged");
        row("a deck that expands", "en", zipOf({{"collection.anki21b", zstdOf(QByteArray(3 << 20, 'a'))}}),
            "too large");
        row("endless notes", "en",
            zipOf({{"collection.anki2",
                    collectionOf({"CREATE VIEW notes AS WITH RECURSIVE n(mid, flds) AS (SELECT 1, 'owl' UNION ALL "
                                  "SELECT * FROM n) SELECT * FROM n WHERE mid = 2"})}}),
            "damaged");
        row("computed notes", "en",
            zipOf({{"collection.anki2",
                    collectionOf({"CREATE TABLE notes (mid, flds AS ('owl'))", "INSERT INTO notes VALUES (1)"})}}),
            "damaged");
        row("KDE cards", "de", bytesOf(TESTS_DIR "/fixtures/word-lists/harder/parts/cards.kvtml"),
            "blume=flower gehen=to walk käse=cheese");
        row("first KDE cards", "de",
            "<kvtml><e><o>bread</o><t>das Brot</t></e><e><o>cheese</o><t>der Käse</t></e></kvtml>",
            "brot=bread käse=cheese");
    }

    static void addOfficeFiles()
    {
        const auto table = [](const QByteArray& style, const QByteArray& rows) {
            return "<table style-name='" + style + "'>" + rows + "</table>";
        };
        const QByteArray owl =
            "<table-row><table-cell><p>hibou</p></table-cell><table-cell><p>owl</p></table-cell></table-row>";
        const QByteArray lion =
            "<table-row><table-cell number-columns-repeated='2'><p>lion</p></table-cell></table-row>";
        const QByteArray header = QByteArray(owl).replace("hibou", "French").replace("owl", "English");
        row("equal neighbours", "en", openDocumentOf("spreadsheet", table("a", header + owl + lion)), "lion owl=hibou");
        row("a hidden sheet", "en",
            openDocumentOf("spreadsheet", "<style name='h'><table-properties display='false'/></style>" +
                                              table("h", header + lion) + table("a", header + owl)),
            "owl=hibou");
        row("shapes and pictures", "en",
            openDocumentOf("text",
                           "<p><frame><title>photo</title><desc>sunset</desc></frame>owl</p><p><custom-shape><p/></"
                           "custom-shape>fox</p><p>bee<frame><text-box><p>ant</p></text-box></frame></p>"),
            "ant bee fox owl");
        row("hidden text", "en",
            zipOf({{"word/document.xml", "<body><p><r><t>owl</t></r><r><vanish/><t>et</t></r></p><p><r><vanish "
                                         "val='0'/><t>fox</t></r></p></body>"}}),
            "fox owl");
        row("a list in a cell", "en",
            zipOf({{"word/document.xml",
                    "<tr><tc><p><t>owl</t></p><p><t>fox</t></p><p><t>sea lion</t></p><p><t>bee</t></p></tc></tr>"}}),
            "bee fox owl");
        row("formulas and line ends", "en",
            zipOf({{"xl/workbook.xml", "<sheet id='a'/>"},
                   {"xl/_rels/workbook.xml.rels", "<Relationship Id='a' Target='a.xml'/>"},
                   {"xl/a.xml", "<d><row><c><t>owl_x000D_</t></c></row><row><c t='b'><v>1</v></c></row><row><c "
                                "t='b'><f>A1=A2</f><v>0</v></c></row></d>"}}),
            "owl true");
    }

private slots:
    void readsWordsAndClues_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        addGrammar();
        addColumns();
        addDecks();
        addOfficeFiles();
    }

    void readsWordsAndClues()
    {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        const auto builtIn = openBuiltInDictionary(language.toStdString());
        WORDRING_NEEDS(builtIn, "Install the sources of every word language");
        const Outcome<ListFile> file = decodeListFile(bytes, "list");
        const auto contents = file ? readListFile(*file, {}, *builtIn->lexicon).contents : file.error();
        if (!contents) {
            QVERIFY2(contents.error().message.contains(expected), qPrintable(contents.error().message));
            return;
        }
        QStringList words;
        for (const ListContents::Word word : contents->words)
            words += textOf(contents->spell(word)) + (word.clue == 0 ? "" : "=") + textOf(contents->clueOf(word));
        QCOMPARE(words.join(' '), expected);
    }

    void aTranslationThatResemblesItsWordStaysWhole()
    {
        const Dictionary list =
            compileWordList({{"invent", "inventar"}, {"create", "to make a creation"}}, "week", *fullLexicon());
        QCOMPARE(Glossary().clue("invent", list), "inventar");
        QCOMPARE(Glossary().clue("create", list), "to make a ____");
    }
};

WORDRING_TEST(LearnersListsTest)

} // namespace wordring::test

#include "learners_lists_test.moc"

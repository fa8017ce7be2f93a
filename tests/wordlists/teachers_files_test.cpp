#include "support/files.h"
#include "support/suite.h"
#include "wordlists/glossary.h"
#include "wordlists/reading.h"
#include "wordlists/word_list_import.h"
#include "wordlists/zip_of.h"

#include <QDir>
#include <QStringEncoder>

namespace wordring::test {

/// Vocabulary lists, flash cards and office files.
class TeachersFilesTest : public QObject {
    Q_OBJECT

    static QByteArray odsOf(const QByteArray& tables, const QByteArray& prologue = {})
    {
        return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                      {"content.xml", prologue + "<spreadsheet>" + tables + "</spreadsheet>"}});
    }

    static QByteArray tableOf(const QByteArray& name, const QByteArrayList& rows)
    {
        QByteArray xml = "<table name='" + name + "'>";
        for (const QByteArray& row : rows) {
            xml += "<table-row>";
            for (const QByteArray& cell : row.split('|'))
                xml += "<table-cell><p>" + cell + "</p></table-cell>";
            xml += "</table-row>";
        }
        return xml + "</table>";
    }

    static QByteArray docxOf(const QByteArray& body)
    {
        return zipOf({{"word/document.xml", "<body>" + body + "<p><t>dog</t></p></body>"}});
    }

    static QByteArray xlsxOf(const QByteArray& sheets, const QByteArray& rows, const QByteArray& string = "dog")
    {
        return zipOf({{"xl/workbook.xml", "<sheets>" + sheets + "</sheets>"},
                      {"xl/sheet.xml", "<data>" + rows + "</data>"},
                      {"xl/strings.xml", "<sst><si><t>" + string + "</t></si></sst>"},
                      {"xl/_rels/workbook.xml.rels", "<r><Relationship Id='a' Target='sheet.xml'/>"
                                                     "<Relationship Id='b' Target='../xl/SHEET.xml'/>"
                                                     "<Relationship Type='sharedStrings' Target='strings.xml'/></r>"}});
    }

    static QByteArray tagWith(int attributes, const QByteArray& name = "a")
    {
        QByteArray tag = "<x";
        for (int number = 0; number < attributes; ++number)
            tag += ' ' + name + QByteArray::number(number) + "='b'";
        return tag + "/>";
    }

private slots:
    void readsEachKind_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected");
        for (const QFileInfo& file : QDir(TESTS_DIR "/fixtures/word-lists/harder").entryInfoList(QDir::Files)) {
            if (file.suffix() != "expected") {
                QTest::newRow(qPrintable(file.baseName()))
                    << file.filePath()
                    << QString(bytesOf(file.dir().filePath(file.baseName() + ".expected"))).simplified();
            }
        }
    }

    void readsEachKind()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, expected);
        const QString words = wordsOf(parse(bytesOf(path)));
        if (expected.startsWith("refuse:"))
            QVERIFY2(words.contains("Cyrillic alphabet"), qPrintable(words));
        else
            QCOMPARE(words, expected);
    }

    void aWorksheetsHeadingsAndBlanksAreNoWords()
    {
        QCOMPARE(wordsOf(parse("Week 1: Space\norbit, comet, black hole, galaxy\n\nWeek 2: Moon\nlunar, crater, tide")),
                 "comet crater galaxy lunar orbit tide");
        QCOMPARE(wordsOf(parse("orbit - a path\ncomet - a ball of ice\nlunar - of the moon\nName: ________")),
                 "comet lunar orbit");
    }

    void aGreekListIsRefusedDespiteItsStrays()
    {
        QVERIFY(wordsOf(parse("λέξη\nβροχή\nok\nθάλασσα\nήλιος\nδέντρο")).contains("Greek alphabet"));
    }

    void keepsDefinitionsAsClues_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const QByteArray form :
             {"@: #", "@ - #", "@\t#", "@,\"#\"", "@ (n.) #", "@ /x/ n. #", "<b>@</b>\t<i>#</i>", "@;;#"}) {
            QByteArray bytes;
            for (const auto& [word, clue] :
                 {std::pair{"prey", "what is hunted"}, {"habitat", "a home, in the wild"}, {"desert", "very dry land"}})
                bytes += QByteArray(form).replace('@', word).replace('#', clue) + '\n';
            QTest::newRow(form) << bytes;
        }
    }

    void keepsDefinitionsAsClues()
    {
        QFETCH(const QByteArray, bytes);
        const auto contents = parse(bytes);
        QCOMPARE(wordsOf(contents), "desert habitat prey");
        QCOMPARE(compileWordList(*contents, Capitalised::Keep, *fullLexicon())->clues.of("habitat"),
                 "a home, in the wild");
    }

    void aClueNeverGivesItsWordAway()
    {
        const Dictionary list =
            compileWordList({{"migrate", "Migrating birds do it: Migration"}, {"desert", ""}}, "week", *fullLexicon());
        Glossary glossary(DATA_DIR "/english.definitions");
        QCOMPARE(glossary.clue("migrate", list), "____ birds do it: ____");
        QVERIFY(glossary.clue("desert", list).size() > 10);
    }

    void theSheetColumnAndSeparatorCanBePicked()
    {
        const QByteArray book = odsOf(tableOf("Week 1", {"dog|Hund", "cat|Katze", "fish|Fisch"}) +
                                      tableOf("Week 2", {"sun|Sonne", "moon|Mond", "star|Stern"}));
        QCOMPARE(wordsOf(parse(book)), "cat dog fish");
        QCOMPARE(wordsOf(parse(book, {.sheet = 1})), "moon star sun");
        QCOMPARE(wordsOf(parse(book, {1, "\t", WordColumn{1}})), "mond sonne stern");
        QCOMPARE(wordsOf(parse("dogxxcat\nsunxxmoon", {.separator = "xx", .column = WordColumn{.everyColumn = true}})),
                 "cat dog moon sun");
    }

    void refusesArchivesThatExpandOrAreDamaged()
    {
        const QByteArray book = odsOf(tableOf("A", {"dog", "cat"}));
        QByteArray huge = book;
        // The top byte of the unpacked size, in the archive's directory.
        huge[huge.indexOf("PK\x01\x02") + 27] = 0x08;
        QVERIFY(wordsOf(parse(huge)).contains("Unpacked, the file is too large"));
        QVERIFY(wordsOf(parse(book.chopped(30))).contains("damaged"));
        QVERIFY(wordsOf(parse(odsOf(tableOf("A", {"&x;"}), "<!DOCTYPE a [<!ENTITY x 'dog'>]>"))).contains("damaged"));
        QVERIFY(wordsOf(parse(zipOf({{"list.txt", "dog"}}))).contains("Unpack it"));
    }

    void refusesWorkThatOutgrowsTheFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray sheet = "<sheet id='a'/>";
        const QByteArray row = "<row><c t='s'><v>0</v></c></row>";
        const QString wide = "<body>" + tagWith(20'000, "\u4e3c") + "<p><t>dog</t></p></body>";
        QTest::newRow("nothing of the kind") << docxOf(tagWith(100)) << "dog";
        QTest::newRow("a sheet named once") << xlsxOf(sheet, row) << "dog";
        QTest::newRow("attributes") << docxOf(tagWith(100'000)) << "damaged";
        QTest::newRow("attributes on many tags") << docxOf(tagWith(1000).repeated(20)) << "damaged";
        QTest::newRow("attributes in UTF-16")
            << zipOf({{"word/document.xml", QStringEncoder(QStringEncoder::Utf16).encode(u'\ufeff' + wide)}})
            << "damaged";
        QTest::newRow("namespaces") << odsOf(tagWith(20'000, "xmlns:a") + tableOf("A", {"dog"})) << "damaged";
        QTest::newRow("entities in a default attribute")
            << odsOf({}, "<!DOCTYPE a [<!ENTITY e '" + QByteArray(4000, 'a') + "'><!ATTLIST p a CDATA '" +
                             QByteArray("&e;").repeated(600'000) + "'>]>")
            << "damaged";
        QTest::newRow("a sheet named again") << xlsxOf(sheet.repeated(1000), row) << "damaged";
        QTest::newRow("by another path") << xlsxOf(sheet + "<sheet id='b'/>", row) << "damaged";
        QTest::newRow("empty tags") << docxOf(QByteArray("<a/>").repeated(600'000)) << "too large";
        QTest::newRow("a long text in many cells")
            << xlsxOf(sheet, row.repeated(1000), QByteArray(30'000, 'a')) << "too large";
        QTest::newRow("cells far to the right")
            << xlsxOf(sheet, QByteArray("<row><c r='XFD1' t='s'><v>0</v></c></row>").repeated(1000)) << "too large";
    }

    void refusesWorkThatOutgrowsTheFile()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString answer = wordsOf(parse(bytes));
        QVERIFY2(answer.contains(cause), qPrintable(answer.left(200)));
    }

    void refusesTooManyLettersAndAnEmptyName()
    {
        const QByteArray line = QByteArray(64, 'a') + '\n';
        QVERIFY(wordsOf(parse(line.repeated(maxListLetters / 64 + 1))).contains("40 million letters"));
        QCOMPARE(wordsOf(readPath("", *fullLexicon())), "No word list is named: the file name is empty.");
    }
};

WORDRING_TEST(TeachersFilesTest)

} // namespace wordring::test

#include "teachers_files_test.moc"

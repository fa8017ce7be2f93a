#include "base/random.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "wordlists/reading.h"

#include <QDir>
#include <QStringEncoder>

using namespace wordring;
using test::parse;
using test::wordsOf;

namespace {

constexpr auto twelveWords = "anvil cafe ember forge grammar hologram rain stain tile word wrestle zebra";

/// `pattern` for each of the twelve words, with the word for @ and its number for $.
QByteArray eachWord(const QByteArray& pattern, const QByteArray& separator = "\n")
{
    QByteArrayList parts;
    for (const QByteArray& word : QByteArray(twelveWords).split(' ')) {
        parts += QByteArray(pattern)
                     .replace('$', QByteArray::number(parts.size() + 1))
                     .replace("@@", word.toUpper())
                     .replace("@^", word.left(1).toUpper() + word.mid(1))
                     .replace('@', word);
    }
    return parts.join(separator);
}

QByteArray encoded(QStringConverter::Encoding encoding, QStringConverter::Flag flag)
{
    return QStringEncoder(encoding, flag).encode(QString::fromUtf8(eachWord("@", "\r\n").replace("cafe", "café")));
}

/// `guess` is part of what the reader must say; with none, it must say nothing.
void form(const char* name, const QByteArray& bytes, const char* guess = "", const char* words = twelveWords)
{
    QTest::newRow(name) << bytes << QString(guess) << QString(words);
}

void addEncodings()
{
    using enum QStringConverter::Encoding;
    using enum QStringConverter::Flag;
    form("UTF-16 BE", encoded(Utf16BE, WriteBom));
    form("UTF-16 BE without a mark", encoded(Utf16BE, Default));
    form("UTF-16 LE without a mark", encoded(Utf16LE, Default));
    form("Latin-1", encoded(Latin1, Default), "windows-1252");
    form("one word from Windows",
         "\x84"
         "Fu\xdf\x93",
         "windows-1252", "fuss");
    form("an accent at the very end", "caf\xe9", "windows-1252", "cafe");
    form("letters that only Windows has", "\x9cuvre\r\nna\xefve", "windows-1252", "naive oeuvre");
    form("an unknown word from Windows", "zorbl\xe9\r\npi\xf1on", "windows-1252", "pinon zorble");
    form("Windows, after many lines", QByteArray("zebra\r\n").repeated(5000) + "\x9cuvre", "windows-1252",
         "oeuvre zebra");
    form("one word in UTF-8", "café", "", "cafe");
    form("UTF-8, after many lines", QByteArray("the\n").repeated(5000) + "café", "", "cafe the");
    form("one word in UTF-16", QByteArray("\xff\xfeo\0x\0", 6), "", "ox");
    form("decomposed accent", eachWord("@").replace("cafe", "cafe\u0301"));
    form("ligatures", "Straße\nencyclopædia\nŒuvre\nﬁsh\nİris", "", "encyclopaedia fish iris oeuvre strasse");
    form("CR line ends", eachWord("@", "\r"));
    form("invisible characters", eachWord("\ufeff@\u00a0\u200b", "\u2028"));
    form("DOS end mark", eachWord("@\r\n", "") + '\x1a');
}

void addLines()
{
    for (const char* pattern :
         {"$. @",    "$) @",    "$.@", "($) @", "[$] @", "#$ @", "$ @",     "$ - @",   "$: @",    "- @",
          "* @",     "• @",     "•@",  "-@",    "a) @",  "> @",  "@ $",     "  $ @",   "@ 0.$",   "@ $,000",
          "$ @ 90$", "'@',",    "“@”", "\t@",   "@;",    "@,,",  ",@",      "`@`",     "- [ ] @", "[x] @",
          "[[@]]",   "- **@**", "@\n", "$.\t@", "@\t$",  "@,$",  "$;@;0,5", "\"@\",$", "@|$",     "- [@](page.html)"})
        form(pattern, eachWord(pattern));
    for (const char* pattern : {"@: heavy, iron", "@ - heavy; iron, black", "@ (n.)", "@ = a thing", "$. @ – a thing",
                                "- **@**: a thing", "- **@:** a thing", "@ # mine", "@ /ipa/ a thing", "@ n. a thing",
                                "@ noun", "@ a thing, iron", "@^ A thing of use.", "$ @ noun 12", "@@  AE1 N V"})
        form(pattern, eachWord(pattern), "clue");
    form("some definitions",
         eachWord("@@")
             .replace("ANVIL", "ANVIL a block")
             .replace("RAIN", "RAIN water [n]")
             .replace("TILE", "TILE a slab"),
         "clue");
    form("spelling dictionary with fields", "12\n" + eachWord("@/MS po:noun"), "affixes");
    form("spelling dictionary with few flags", "12\n" + eachWord("@").replace("tile", "tile/12,7"), "affixes");
    form("phrases", "ice cream\nanvil\ngive up\nhot dog\nzebra\nlook after", "", "anvil zebra");
    form("phrases with counts", "ice cream 3\nanvil 2\nzebra 1", "", "anvil zebra");
    form("phrases with definitions", "ice cream - cold\nanvil - hard\nzebra - fast", "clue", "anvil zebra");
    form("full stops", eachWord("$. @^."));
    form("abbreviation", "anvil\netc.\nzebra", "", "anvil zebra");
    form("tags beside few words", QByteArray("a_b n 1\n").repeated(40) + eachWord("@ x $"), "clue");
    form("one word", "anvil", "", "anvil");
}

void addTitles()
{
    const QByteArray plain = eachWord("@");
    form("header", "word\n" + plain, "“word” at the top");
    form("header above unsorted words", "word\nzebra\nanvil", "“word” at the top", "anvil zebra");
    form("no header", "word\nwrestle\nzebra", "", "word wrestle zebra");
    form("one-word title", "Animals\n\n" + plain, "“Animals” at the top");
    form("title in capitals", "THINGS\n\n" + eachWord("@@"), "“THINGS” at the top");
    form("name first", "Aaron\nanvil\nzebra", "", "aaron anvil zebra");
    form("title with a number", "Week 3\n" + plain + "\nTotal: 12");
    form("title with a count", "12 words\n" + plain);
    form("title above counts", "Frequencies\n" + eachWord("@ $") + "\nTotal 78");
    form("header above counts", "word count\n" + eachWord("@ $"));
    form("title above definitions", "Club Word List\n" + eachWord("@@ a thing"), "clue");
    form("underlined title", "Things\n======\n" + plain, "“Things” at the top");
    form("licence", "Made with these settings\n  special: hacker\n\nAll rights reserved\n---\n" + plain);
    form("sections", "[First]\nanvil\ncafe\n\nSecond:\nember\n// end", "", "anvil cafe ember");
    form("Markdown",
         "---\ntitle: Mine\n---\n# Mine\n\nSome words to learn.\n\n## One\n" + eachWord("- @") + "\n\nEnjoy");
    form("code fence", "```text\n" + plain + "\n```");
}

void addTables()
{
    form("semicolons", "Nr;Begriff;Anteil\n" + eachWord("$;@;0,5"), "“Begriff”");
    form("tabs", "Word\tMeaning\n" + eachWord("@\tthing"), "“Word”");
    form("title rows", "sep=,\nClub list,,\nExported,2026-01-01,\n,,\n#,word,notes\n" + eachWord("$,@,"), "“word”");
    form("total row", "word,count\n" + eachWord("@,$") + "\nTotal,78", "“word”");
    form("header repeated", "term,count\n" + eachWord("@,$\nterm,count"), "“term”");
    form("line end in a cell", "notes,word\n" + eachWord("\"first\nsecond, \"\"third\"\"\",@"), "“word”");
    form("unclosed quote", "1,anvil,\"open\n2,cafe,x\n3,ember,\"shut\"", "column 2", "anvil cafe ember");
    form("error cell", "rank,word\n" + eachWord("$,@").replace("2,cafe", "#N/A,cafe"), "“word”");
    form("quoted lines", eachWord("\"@@ a thing, or its like\""), "clue");
    form("tags first", eachWord("noun,@"), "column 2");
    form("definition first", eachWord("a useful thing,@"), "column 2");
    form("translations", "Amboss;anvil\nGlut;ember\nRegen;rain\nFliese;tile", "column 2", "anvil ember rain tile");
    form("one-word definitions", "anvil,block\nember,coal\nforge,smithy\nrain,drizzle\nstain,blot\ntile,slab",
         "column 1", "anvil ember forge rain stain tile");
    form("Markdown table", "| Word | Meaning |\n|---|:--|\n" + eachWord("| **@** | a thing |"), "“Word”");
}

void addSeveralALine()
{
    form("one line, spaces", eachWord("@", " "), "several words");
    form("one line, semicolons", eachWord("@", "; "));
    form("one line, tabs", eachWord("@", "\t"));
    form("one line, quoted", eachWord("\"@\"", ","));
    form("one line, a sentence", "Words: " + eachWord("@", ", ") + ".\n");
    form("one line with a phrase", "anvil, ice cream, zebra", "", "anvil zebra");
    form("title above one line", "My spelling list\n" + eachWord("@", " "), "several words");
    const QByteArray grid = "anvil cafe ember forge\ngrammar hologram rain stain\ntile word wrestle\nzebra";
    form("spaces", grid, "several words");
    form("capitals", grid.toUpper(), "several words");
    form("commas", QByteArray(grid).replace(' ', ", ").replace('\n', ",\n"), "several words");
    form("columns", "Easy\tHard\nzebra\tanvil\nrain\tember\ntile\t", "several words", "anvil ember rain tile zebra");
    form("labels", "Week 1: anvil, cafe, ember\nWeek 2: rain, tile, zebra", "several words",
         "anvil cafe ember rain tile zebra");
}

void addJson()
{
    const QByteArray array = '[' + eachWord("\"@\"", ",") + ']';
    form("array", array);
    form("escapes", R"(["caf\u00e9", "ice cream", 1080, null])", "", "cafe");
    form("objects", '[' + eachWord(R"({"pos": "noun", "word": "@", "n": $})", ",\n") + ']', "“word”");
    form("objects with other keys", '[' + eachWord(R"({"a": "noun", "w": "@"})", ",") + ']', "“w”");
    form("pairs", '[' + eachWord(R"([$, "@"])", ",") + ']');
    form("wrapped", R"({"title": "Mine", "words": )" + array + '}', "“words”");
    form("wrapped twice", R"({"data": {"count": 12, "things": )" + array + "}}", "“things”");
    form("definitions", '{' + eachWord(R"("@": "a thing")", ",") + '}', "keys were taken");
    form("thesaurus", '{' + eachWord(R"("@": ["thing", "item"])", ",") + '}', "keys were taken");
    form("numbered", '{' + eachWord(R"("$": "@")", ",") + '}');
    form("groups", R"({"easy": ["rain", "tile"], "hard": ["anvil", "zebra"]})", "groups", "anvil rain tile zebra");
    form("JSON Lines", eachWord(R"({"word": "@"})"), "“word”");
    form("Python", '[' + eachWord("'@'", ", ") + ']', "brackets");
    form("Python tuple", "WORDS = (" + eachWord("'@'", ", ") + ')', "brackets");
    form("Python dictionary", '{' + eachWord("'@': $", ", ") + '}', "brackets");
    form("JavaScript", "const words = [\n" + eachWord("  \"@\",") + "\n];\n", "brackets");
}

} // namespace

class WordListFormsTest : public QObject {
    Q_OBJECT

private slots:
    void readsEverySample()
    {
        const QFileInfoList files = QDir(TESTS_DIR "/fixtures/word-lists").entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 15);
        for (const QFileInfo& file : files) {
            const auto contents = test::readPath(file.filePath(), *test::fullLexicon());
            QCOMPARE(file.fileName() + ": " + wordsOf(contents), file.fileName() + ": " + twelveWords);
        }
    }

    void readsEachFormAndOwnsUpToGuesses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("guess");
        QTest::addColumn<QString>("words");
        addEncodings();
        addLines();
        addTitles();
        addTables();
        addSeveralALine();
        addJson();
    }

    void readsEachFormAndOwnsUpToGuesses()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, guess);
        QFETCH(const QString, words);
        const auto contents = parse(bytes);
        QCOMPARE(wordsOf(contents), words);
        const QString said = contents->guesses.join(' ');
        QVERIFY2(guess.isEmpty() ? said.isEmpty() : said.contains(guess), qPrintable("It said: " + said));
    }

    void refusesWhatIsNoList_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("blank") << QByteArray("\xef\xbb\xbf \r\n\r\n") << "empty";
        QTest::newRow("zeros") << QByteArray(100, '\0') << "binary";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) << "binary";
        QTest::newRow("gzip") << QByteArray("\x1f\x8b\x08words") << "Unpack";
        QTest::newRow("workbook") << QByteArray("PK\x03\x04[Content_Types].xml") << "CSV";
        QTest::newRow("PDF") << QByteArray("%PDF-1.7\nstream\nendstream") << "PDF";
        QTest::newRow("RTF") << QByteArray("{\\rtf1\nanvil\n}") << "rich text";
        QTest::newRow("web page") << QByteArray("\n<!DOCTYPE html>\n<p>\nanvil") << "web page";
        QTest::newRow("Windows Cyrillic") << QByteArray("\xf1\xeb\xee\xe2\xee\n\xe4\xee\xe6\xe4\xfc") << "encoding";
        QTest::newRow("Mac Roman") << QByteArray("sch\x9an\rHaus") << "encoding";
        QTest::newRow("Mac Roman capital") << QByteArray("\x86rger\rHaus") << "encoding";
        QTest::newRow("Mac Roman apostrophe") << QByteArray("won\xd5t\ranvil") << "encoding";
        QTest::newRow("other script") << QByteArray("слово\nдождь") << "“слово”";
        QTest::newRow("numbers") << QByteArray("1\n2\n3") << "no words";
        QTest::newRow("comments") << QByteArray("# to do") << "no words";
        QTest::newRow("header alone") << QByteArray("rank,word,notes\n") << "no words";
        QTest::newRow("empty JSON") << QByteArray("[]") << "no words";
        QTest::newRow("cut JSON") << QByteArray("[\n\"anvil\",\n\"ca") << "Line 3";
        QTest::newRow("story") << QByteArray("It was late in the day.\nThe smith put down his work\nand went out to "
                                             "see.\nThe rain had not let up.")
                               << "running text";
    }

    void refusesWhatIsNoList()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const auto contents = parse(bytes);
        QVERIFY2(!contents, qPrintable(wordsOf(contents)));
        const QString message = contents.error().message;
        QVERIFY2(message.startsWith("list.txt: ") && message.contains(cause), qPrintable(message));
    }

    /// The form is judged from the words themselves, so no choice of words may change the judgement.
    void readsRandomWordsInPlainForms()
    {
        const auto lexicon = test::fullLexicon();
        Random random(Seed{7});
        for (int round = 0; round < 300; ++round) {
            QByteArrayList words;
            for (const int count = 2 + random.below(40); words.size() < count;) {
                words += QByteArray::fromStdString(utf8Of(lexicon->word(random.below(lexicon->size()))));
                if (words.count(words.last()) > 1)
                    words.removeLast();
            }
            QByteArrayList sorted = words;
            std::sort(sorted.begin(), sorted.end());
            for (const char* separator : {"\n", "\r\n\r\n", ", ", " ", ",1\n", " 25\n", "\ta thing\n", " a thing\n"}) {
                const QByteArray bytes = words.join(separator) + separator;
                QVERIFY2(wordsOf(parse(bytes)) == sorted.join(' '), bytes.constData());
            }
        }
    }
};

WORDRING_TEST(WordListFormsTest)
#include "word_list_forms_test.moc"

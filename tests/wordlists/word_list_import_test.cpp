#include "support/disk_faults.h"
#include "support/suite.h"
#include "system/letters.h"
#include "wordlists/reading.h"
#include "wordlists/reading/collector.h"
#include "wordlists/word_list_import.h"
#include "wordlists/word_list_reader.h"
#include "wordlists/word_list_store.h"

#include <QDir>
#include <QTemporaryDir>

using namespace wordring;

class WordListImportTest : public QObject {
    Q_OBJECT

    QString write(const QByteArray& bytes, const QString& name = "list.txt")
    {
        QFile file(m_dir->filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Can't write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    Dictionary imported(const QByteArray& bytes) { return importWordList(write(bytes), *m_builtIn)->dictionary; }

    WordListStore shelfIn(const QString& folder) const { return {folder, {m_builtIn, {"1"}}}; }

    QString problemWith(const QString& path) const
    {
        const auto list = importWordList(path, *m_builtIn);
        return list ? QString() : list.error().message;
    }

    static WordFacts factsOf(const Dictionary& list, const char* word)
    {
        return list.lexicon->facts(list.lexicon->find(word).value());
    }

    static QString rootOf(const Dictionary& list, const char* word)
    {
        return lettersText(list.lexicon->rootOf(list.lexicon->find(word).value()));
    }

    std::unique_ptr<QTemporaryDir> m_dir;
    std::shared_ptr<const Lexicon> m_builtIn = Lexicon::build(
        {
            {.word = "play", .familiarity = Familiarity::Basic},
            {.word = "played", .familiarity = Familiarity::Common, .formOf = "play"},
            {.word = "mice", .familiarity = Familiarity::Everyday, .formOf = "mouse"},
            {.word = "new", .familiarity = Familiarity::Basic},
            {.word = "news", .familiarity = Familiarity::Basic},
            {.word = "smeg", .familiarity = Familiarity::Rare, .offensive = true},
            {.word = "smegma", .familiarity = Familiarity::Rare},
            {.word = "head", .familiarity = Familiarity::Basic},
            {.word = "plague", .familiarity = Familiarity::Common, .unpleasant = true},
            {.word = "thrall", .familiarity = Familiarity::Common, .sensitive = true},
            {.word = "leaves", .formOf = "leaf"},
            {.word = "pasted", .formOf = "paste"},
        },
        Language::english(),
        {.offensive = {"gimboid", "*frak*", "drok"},
         .innocent = {"*frakt*"},
         .ambiguous = {"drok"},
         .sensitive = {"*grok*"},
         .unpleasant = {"lurgy"},
         .names = {"everest"}});

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void foldsLetters()
    {
        QCOMPARE(foldLetters(u"Café CAFE\u0301 Ångström"), "cafe cafe angstrom");
        QCOMPARE(foldLetters(u"Straße ÆØ ǽ œ Łódź ﬂ Ａ"), "strasse aeo ae oe lodz fl a");
        QCOMPARE(foldLetters(u"İıI"), "iii");
        QCOMPARE(foldLetters(u"x² ™ ª Й 語 😀 \u0301"), "x² ™ ª й 語 😀 \u0301");
    }

    void knownWordsInheritTheirFacts()
    {
        const Dictionary list = imported("play\nplayed\nmouse\nmice\nnew\nnews\nsmeg\nplague");
        QCOMPARE(list.lexicon->size(), 8U);
        QCOMPARE(list.ref.listName, "list");
        QCOMPARE(factsOf(list, "played").familiarity, Familiarity::Common);
        QCOMPARE(rootOf(list, "played"), "play");
        QCOMPARE(rootOf(list, "mice"), "mouse");
        QVERIFY(factsOf(list, "news").root);
        QVERIFY(factsOf(list, "smeg").offensive);
        QVERIFY(factsOf(list, "plague").unpleasant);
    }

    void unknownWordsAreRootsUnlessTheyInflectAnother()
    {
        const Dictionary list =
            imported("zorp\nzorps\nzorped\nzorper\nblies\nbly\nwuggy\nwuggies\nfleems\nplay\nplaying");
        QVERIFY(factsOf(list, "zorp").root);
        QCOMPARE(factsOf(list, "zorp").familiarity, Familiarity::Unknown);
        QCOMPARE(rootOf(list, "zorps"), "zorp");
        QCOMPARE(rootOf(list, "zorped"), "zorp");
        QCOMPARE(rootOf(list, "wuggies"), "wuggy");
        QCOMPARE(rootOf(list, "playing"), "play");
        QVERIFY(factsOf(list, "zorper").root);
        QVERIFY(factsOf(list, "fleems").root);
    }

    void unknownFormsOfOffensiveWordsAreOffensive()
    {
        const Dictionary list = imported("smegs\nsmegging\nsmegger\nsmeghead\nsmegheads\nplaysmeg\nsmegmas\nsmegory");
        for (const char* word : {"smegs", "smegging", "smegger", "smeghead", "smegheads", "playsmeg"})
            QVERIFY2(factsOf(list, word).offensive, word);
        for (const char* word : {"smegmas", "smegory"})
            QVERIFY2(!factsOf(list, word).offensive, word);
    }

    void theBlocklistReachesWordsThatTheDictionaryLacks()
    {
        const Dictionary list = imported("gimboid\ngimboids\ngimboidish\nnewgimboid\nunfrakked\ndroks\ndrokhead\n"
                                         "fraktur\ndrokplay\nlurgy");
        for (const char* word : {"gimboid", "gimboids", "gimboidish", "newgimboid", "unfrakked", "droks", "drokhead"})
            QVERIFY2(factsOf(list, word).offensive, word);
        for (const char* word : {"fraktur", "drokplay", "lurgy"})
            QVERIFY2(!factsOf(list, word).offensive, word);
        QVERIFY(factsOf(list, "lurgy").unpleasant);
    }

    void sensitiveWordsStaySensitiveAndUnmasked()
    {
        const Dictionary list = imported("thrall\ngrokker\nsmeg\nplay");
        for (const char* word : {"thrall", "grokker"}) {
            QVERIFY2(factsOf(list, word).offensive, word);
            QVERIFY2(!factsOf(list, word).masked(), word);
        }
        QVERIFY(factsOf(list, "smeg").masked());
        QVERIFY(!factsOf(list, "play").offensive);
    }

    void onlyARootOnTheListIsNamed()
    {
        const Dictionary list = imported("played\nmice\nleave\nleaves\npast\npasted\nwuggy\nwuggying\nwuggyings");
        for (const char* word : {"played", "mice", "pasted"})
            QVERIFY2(factsOf(list, word).root, word);
        QCOMPARE(rootOf(list, "leaves"), "leave");
        QCOMPARE(rootOf(list, "wuggyings"), "wuggy");
    }

    void aNameIsNoInflection()
    {
        const Dictionary list = imported("ever\neverest\nzorp\nzorpest");
        QVERIFY(factsOf(list, "everest").root);
        QCOMPARE(rootOf(list, "zorpest"), "zorp");
    }

    void countsWhatItSkips()
    {
        const auto contents = test::readPath(TESTS_DIR "/fixtures/word-lists/untidy.txt", *m_builtIn);
        QCOMPARE(contents->skipped(SkipReason::NotLetters).examples, QStringList({"home-brew", "rain's", "1080"}));
        QCOMPARE(contents->skipped(SkipReason::Repeated).count, 2);
        QCOMPARE(contents->skipped(SkipReason::Comment).count, 1);
        QCOMPARE(contents->skipped(SkipReason::Heading).count, 0);

        const auto list = importWordList(write(QByteArray(64, 'a') + '\n' + QByteArray(65, 'b')), *m_builtIn);
        QCOMPARE(list->dictionary.lexicon->size(), 1U);
        QVERIFY(list->notes.join(' ').startsWith("Skipped 1. Longer than 64 letters"));
        QCOMPARE(importWordList(write("anvil\nzebra\n"), *m_builtIn)->notes, QStringList());
    }

    void notesHoldNoControlCharacters()
    {
        const auto list = importWordList(write("anvil\nember\nforge\ngrammar\nzebra\nx\x1bx%1%2"), *m_builtIn);
        QCOMPARE(list->notes, QStringList("Skipped 1. Not just the letters a–z: “x\ufffdx%1%2”"));
    }

    void capitalisedEntriesCanBeLeftOut()
    {
        const auto mixed = test::readPath(write("bill\nBill\nNASA\nÉmile\nParis\ncafé"), *m_builtIn);
        QCOMPARE(mixed->capitalised.count, 3);
        QCOMPARE(compileWordList(*mixed, Capitalised::Keep, *m_builtIn)->lexicon->size(), 5U);
        const auto common = compileWordList(*mixed, Capitalised::LeaveOut, *m_builtIn)->lexicon;
        QCOMPARE(common->size(), 2U);
        QVERIFY(common->find("bill") && common->find("cafe"));

        const auto capitals = test::readPath(write("ANVIL\nZebra"), *m_builtIn);
        QCOMPARE(capitals->capitalised.count, 0);
        QCOMPARE(compileWordList(*capitals, Capitalised::LeaveOut, *m_builtIn)->lexicon->size(), 2U);
    }

    void keepsEachWordAsItIsWritten_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        QTest::newRow("mixed") << "en" << "February cafe\u0301 NASA zorp Bill bill" << "bill café February NASA zorp";
        QTest::newRow("capitals") << "en" << "CAT FEBRUARY ZORP" << "cat February zorp";
        QTest::newRow("Title Case") << "en" << "Cat Dog February Oslo" << "cat dog February Oslo";
        QTest::newRow("months") << "en" << "April February January June May" << "April February January June May";
        QTest::newRow("German") << "de" << "groß Frühstück Essen" << "Essen Frühstück groß";
        QTest::newRow("German capitals") << "de" << "GROSS HUND ZORP" << "groß Hund Zorp";
        QTest::newRow("French capitals") << "fr" << "ECOLE PÊCHÉ" << "école pêché";
    }

    void keepsEachWordAsItIsWritten()
    {
        QFETCH(const QString, language);
        QFETCH(QString, typed);
        QFETCH(const QString, written);
        const Language& ours = Language::of(language.toStdString());
        std::vector<WordEntry> entries;
        for (const QString& word :
             QString("April bill café cat dog école essen February groß Hund January June may pêche").split(' '))
            entries.push_back({.word = foldLetters(word, ours).toStdString(), .written = word.toStdString()});
        const Dictionary builtIn{Lexicon::build(entries, ours), {"1"}};
        Dictionary list = importWordList(write(typed.replace(' ', '\n').toUtf8()), *builtIn.lexicon)->dictionary;
        const WordListStore shelf(m_dir->path(), builtIn);
        QVERIFY(shelf.keep(list));
        list.ref.use = ListUse::Practice;
        // The second opening reads the cache that the first one left.
        for (const Dictionary& each : {list, *shelf.open(list.ref), *shelf.open(list.ref)}) {
            QStringList words;
            each.listWords().forEach({0, each.listWords().size()},
                                     [&](WordId, WordView word) { words += writtenText(word, *each.lexicon); });
            QCOMPARE(words.join(' '), written);
        }
    }

    void namesTheFileAndTheCause()
    {
        const QString missing = m_dir->filePath("missing %2.txt");
        QVERIFY(problemWith(missing).startsWith(QDir::toNativeSeparators(missing) + ": The file can't be read"));
        QVERIFY(problemWith(m_dir->path()).contains("folder"));
        const QString huge = write("anvil\n");
        QVERIFY(QFile::resize(huge, maxListBytes + 1));
        QVERIFY(problemWith(huge).contains("128 MB"));
        QVERIFY(problemWith(write(QByteArray("a\n").repeated(maxListWords + 1))).contains("5 million"));
    }

    void skippedEntriesCountTowardsTheLimit()
    {
        lists::Collector collector(*m_builtIn, {});
        for (std::size_t count = 0; count < maxListWords; ++count)
            collector.skip(SkipReason::Comment, "#");
        QVERIFY(collector.proceed(0, 1));
        collector.add("1080");
        QVERIFY(!collector.proceed(0, 1) && collector.finish().error().message.contains("5 million"));
    }

    void reportsProgressAndStopsWhenAsked()
    {
        const QString path = write(QByteArray("anvil\n").repeated(50000));
        QList<int> reports;
        const auto stopHalfway = [&](int percent) {
            reports += percent;
            return percent < 50;
        };
        QVERIFY(!test::readPath(path, *m_builtIn, stopHalfway));
        QVERIFY(reports.size() > 2 && std::is_sorted(reports.begin(), reports.end()));
        QVERIFY(reports.last() >= 50 && reports.at(reports.size() - 2) < 50);
        QVERIFY(!compileWordList(*test::readPath(path, *m_builtIn), Capitalised::Keep, *m_builtIn,
                                 [](int) { return false; }));
    }

    void aKeptListOutlivesItsFile()
    {
        const Dictionary list = imported("play\nplayed");
        QVERIFY(shelfIn(m_dir->path()).keep(list));
        QVERIFY(QFile::remove(m_dir->filePath("list.txt")));
        const auto kept = shelfIn(m_dir->path()).open(list.ref);
        QVERIFY(kept);
        QVERIFY(kept->ref == list.ref);
        QCOMPARE(kept->lexicon->size(), 2U);
        QCOMPARE(rootOf(*kept, "played"), "play");
    }

    void aKeptListKeepsItsIdAndTakesTheFactsOfANewEdition()
    {
        const Dictionary list = imported("played\nzorp");
        QVERIFY(shelfIn(m_dir->path()).keep(list));
        const Dictionary edition{Lexicon::build({{"zorp", Familiarity::Basic}}), {"2"}};
        const auto kept = WordListStore(m_dir->path(), edition).open(list.ref);
        QVERIFY(kept->ref == list.ref);
        QVERIFY(factsOf(*kept, "zorp").everyday());
    }

    void listsOfOneNameAreKeptApart()
    {
        const WordListStore shelf = shelfIn(m_dir->path());
        const Dictionary first = imported("anvil");
        const Dictionary second = imported("zebra");
        QVERIFY(shelf.keep(first) && shelf.keep(second));
        QVERIFY(shelf.open(first.ref)->lexicon->find("anvil"));
        QVERIFY(shelf.open(second.ref)->lexicon->find("zebra"));
    }

    void aMissingOrDamagedCopyIsExplained()
    {
        const WordListStore shelf = shelfIn(m_dir->path());
        const Dictionary list = imported("anvil");
        QVERIFY(shelf.open(list.ref).error().message.contains("no copy of the word list “list”"));
        QVERIFY(shelf.keep(list));
        QVERIFY(shelf.open({"../word-lists/" + list.ref.id, "list.txt"}).error().message.contains("no copy"));
        const QString stem = "word-lists/" + QString::fromStdString(list.ref.id + '-' + list.ref.id);
        write("nonsense", stem + ".1.cache");
        QVERIFY(shelf.open(list.ref)->lexicon->find("anvil"));
        write("nonsense", stem + ".1.cache");
        write("nonsense", stem + ".txt");
        QVERIFY(shelf.open(list.ref).error().message.contains("damaged"));
        QVERIFY(shelf.keep(list));
        QVERIFY(shelf.open(list.ref));
    }

    void aListWhoseOwnFileIsDamagedKeepsItsWords()
    {
        const WordListStore shelf = shelfIn(m_dir->path());
        Dictionary list = imported("anvil");
        list.ref.listId = "abc";
        QVERIFY(shelf.keep(list) && shelf.name(list.ref));
        write("{\"na", "word-lists/abc.json");
        QVERIFY(shelf.open(shelf.named().at(0))->lexicon->find("anvil"));
    }

    void aFullDiskSparesTheEarlierCopy()
    {
        WORDRING_NEEDS(test::canCauseDiskFaults, test::whyNoDiskFaults);
        const WordListStore shelf = shelfIn(m_dir->path());
        const Dictionary list = imported("anvil");
        QVERIFY(shelf.keep(list));
        QVERIFY([&] {
            const test::FullDisk full(3);
            return !shelf.keep(list);
        }());
        QVERIFY(shelf.open(list.ref));
    }

    void aCopyThatCannotBeWrittenIsExplained()
    {
        const auto kept = shelfIn(write("", "not-a-folder")).keep(imported("anvil"));
        QVERIFY(!kept && kept.error().message.contains("not-a-folder"));
    }
};

WORDRING_TEST(WordListImportTest)
#include "word_list_import_test.moc"

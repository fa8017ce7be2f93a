#include "support/lexicons.h"
#include "support/suite.h"
#include "wordlists/dictionary.h"
#include "wordlists/glossary.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTemporaryDir>
#include <QTranslator>

using namespace wordring;

class DictionaryTest : public QObject {
    Q_OBJECT

private slots:
    void meaningsAreInTheProgramsLanguageWhereTheThesaurusHasThem()
    {
        using namespace wordring::test;
        WORDRING_NEEDS_LANGUAGES();
        Glossary glossary;
        const auto meaning = [&](const char* word, const char* language) {
            const auto found = glossary.define(word, *lexiconIn(language));
            return found && *found ? QString::fromStdString((*found)->senses.front().text) : QString();
        };
        QVERIFY(meaning("autos", "de").startsWith("car"));
        {
            QTranslator german(qApp);
            QVERIFY(german.load("qtbase_de", QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
            QVERIFY(meaning("autos", "de").contains("Wagen"));
            QCOMPARE(meaning("ameise", "de").left(3), "ant");
            QCOMPARE(meaning("chien", "fr"), "dog");
        }
        QVERIFY(meaning("autos", "de").startsWith("car"));
    }

    void opensTheBuiltInDictionary()
    {
        const Outcome<Dictionary> dictionary = openBuiltInDictionary();
        QVERIFY(dictionary);
        QVERIFY(dictionary->ref.isBuiltIn());
        QCOMPARE(QByteArray::fromStdString(dictionary->ref.id).toULongLong(nullptr, 16),
                 test::fullLexicon()->fingerprint());
    }

    void namesTheFileAndTheCause()
    {
        const QTemporaryDir folder;
        const QString path = QDir::toNativeSeparators(folder.filePath("%2.lexicon"));
        QVERIFY(openLexiconFile(path).error().message.startsWith(path + ": "));
        QVERIFY(QFile::copy(DATA_DIR "/english.lexicon", path));
        QVERIFY(QFile::resize(path, 1000));
        QCOMPARE(openLexiconFile(path).error().message, path + ": this dictionary is damaged.");
        QVERIFY(QFile::resize(path, 0));
        QCOMPARE(openLexiconFile(path).error().message, path + ": this is not a Wordring dictionary.");
    }

    void glossaryDefinesAnInflectionByItsRoot()
    {
        Glossary glossary;
        QCOMPARE(glossary.define("played", *test::fullLexicon())->value().headword, "play");
        QCOMPARE(glossary.define("mice", *test::lexiconOf({"mice"}))->value().headword, "mouse");
        QVERIFY(!glossary.define("qqq", *test::fullLexicon())->has_value());
    }

    void glossaryOpensItsFileOnlyWhenAsked()
    {
        const QTemporaryDir folder;
        const QString path = QDir::toNativeSeparators(folder.filePath("late.definitions"));
        const auto lexicon = test::lexiconOf({"rain"});
        Glossary glossary(path);
        QVERIFY(glossary.define("rain", *lexicon).error().message.startsWith(path + ": "));

        QVERIFY(QFile::copy(DATA_DIR "/english.lexicon", path));
        QVERIFY(glossary.define("rain", *lexicon).error().message.contains("damaged"));

        QVERIFY(QFile::remove(path) && QFile::copy(DATA_DIR "/english.definitions", path));
        QVERIFY(glossary.define("rain", *lexicon)->has_value());
    }
};

WORDRING_TEST(DictionaryTest)
#include "dictionary_test.moc"

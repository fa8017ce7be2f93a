#include "cli/ask.h"
#include "support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace wordring::test {

class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList translations;
        /// "unfinished" or "vanished"; empty if it is in order.
        QString state;
    };

    static QList<Message> messagesIn(const QString& path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Can't read %s", qPrintable(path));
        QList<Message> messages;
        bool plural = false;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString element = xml.name().toString();
            if (element == "message")
                plural = xml.attributes().hasAttribute("numerus");
            if (element == "source")
                messages.append({xml.readElementText()});
            if (element == "translation")
                messages.last().state = xml.attributes().value("type").toString();
            if (element == (plural ? "numerusform" : "translation"))
                messages.last().translations << xml.readElementText();
        }
        return messages;
    }

    static QSet<QString> placeholdersIn(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%L?\d)");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

private slots:
    void isCompleteAndCurrent_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(TESTS_DIR "/../translations").entryList({"*.ts"}))
            QTest::newRow(qPrintable(file)) << file;
    }

    void isCompleteAndCurrent()
    {
#ifdef Q_OS_WIN
        QSKIP("The lupdate of this build is a Linux program");
#endif
        QFETCH(QString, file);
        const QDir root(TESTS_DIR "/..");
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(root.filePath("translations/" + file), folder.filePath(file)));
        QStringList arguments{"-silent", "-I", root.filePath("src"), root.filePath("src"), root.filePath("forms")};
        if (file == "wordring_en.ts")
            arguments << "-pluralonly";
        QCOMPARE(ask(arguments << "-ts" << folder.filePath(file), {}, LUPDATE).status, 0);

        const QList<Message> messages = messagesIn(folder.filePath(file));
        QVERIFY(!messages.isEmpty());
        for (const Message& message : messages) {
            QVERIFY2(message.state.isEmpty(), qPrintable(message.state + ": " + message.source));
            for (const QString& translation : message.translations)
                QVERIFY2(!translation.isEmpty() && placeholdersIn(translation) == placeholdersIn(message.source),
                         qPrintable(message.source));
        }
    }

    void eachCardHasOneNameAndNothingIsCalledARack()
    {
        static const QRegularExpression jargon(R"(\b(racks?|Bank|chevalets?|atril(es)?)\b)");
        for (const QString code : {"de", "es", "fr"}) {
            QMultiHash<QString, QString> translationsOf;
            for (const Message& message : messagesIn(TESTS_DIR "/../translations/wordring_" + code + ".ts")) {
                translationsOf.insert(message.source, message.translations.first());
                const QString texts = message.source + ' ' + message.translations.join(' ');
                QVERIFY2(!texts.contains(jargon), qPrintable(texts));
            }
            for (const QString card : {"Remove Last Letter", "Flip Word", "Mirror Letters"})
                QVERIFY2(translationsOf.contains(card.section(' ', 0, 0), translationsOf.value(card)),
                         qPrintable(card));
        }
    }

    void theLetterTilesHaveEachLetterOnce()
    {
        for (const QString code : {"de", "es", "fr"}) {
            const QList<Message> messages = messagesIn(TESTS_DIR "/../translations/wordring_" + code + ".ts");
            const auto rows = std::ranges::find(messages, "qwertyuiop asdfghjkl zxcvbnm", &Message::source);
            QVERIFY(rows != messages.end());
            QString letters = rows->translations.first();
            std::ranges::sort(letters);
            QCOMPARE(letters, "  abcdefghijklmnopqrstuvwxyz");
        }
    }
};

WORDRING_TEST(TranslationsTest)

} // namespace wordring::test

#include "translations_test.moc"

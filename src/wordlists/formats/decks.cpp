#include "system/files.h"
#include "wordlists/formats/archive.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QUuid>

#include <zstd.h>
#include <zstd_errors.h>

/// A deck of flash cards is turned into the text that Anki would export for it.
namespace wordring::lists {
namespace {

constexpr auto exportHeader = "#separator:tab\n#notetype column:1\n";

QByteArray unpackedCollection(Archive& archive)
{
    // A newer deck also has the older files, with one card that says to update Anki.
    if (!archive.has("collection.anki21b"))
        return archive.read(archive.has("collection.anki21") ? "collection.anki21" : "collection.anki2");
    const QByteArray packed = archive.read("collection.anki21b");
    QByteArray bytes(archive.allowance(), Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.constData(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        archive.failAsTooLarge();
    else if (ZSTD_isError(size))
        archive.failAsDamaged();
    bytes.truncate(archive.fault() ? 0 : static_cast<qsizetype>(size));
    return bytes;
}

/// False if the database is not a deck's.
bool readNotes(const QSqlDatabase& database, Archive& archive, QByteArray& cards)
{
    // A view or a computed column could make a query run for ever.
    QSqlQuery query(database);
    query.setForwardOnly(true);
    bool isPlain = query.exec("SELECT 1 FROM sqlite_master WHERE name = 'notes' AND sql LIKE 'CREATE TABLE%'") &&
                   query.next() && query.exec("PRAGMA table_xinfo(notes)");
    while (isPlain && query.next())
        isPlain = query.value("hidden") == 0;
    if (!isPlain || !query.exec("SELECT CAST(mid AS INTEGER) || char(31) || flds FROM notes"))
        return false;
    while (query.next() && archive.spend(query.value(0).toString().size() + 1) && archive.proceed(0))
        cards += query.value(0).toString().simplified().toUtf8().replace('\x1f', '\t') + '\n';
    return !query.lastError().isValid();
}

} // namespace

ListSheet readAnkiDeck(Archive& archive)
{
    ListSheet sheet{.text = exportHeader};
    // SQLite opens only files.
    const QTemporaryDir folder;
    const QString path = folder.filePath("deck");
    const QString connection = QUuid::createUuid().toString();
    if (const auto written =
            folder.isValid() ? writeWholeFile(path, unpackedCollection(archive)) : Problem{folder.errorString()};
        !written) {
        archive.fail(written.error().message);
    } else {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection);
        database.setDatabaseName(path);
        if (!database.open() || !readNotes(database, archive, sheet.text))
            archive.failAsDamaged();
    }
    QSqlDatabase::removeDatabase(connection);
    return sheet;
}

ListSheet readKdeDeck(Archive& archive, const QByteArray& bytes)
{
    ListSheet sheet{.text = exportHeader};
    QStringList sides;
    // The first version of the format has <e>, <o> and <t> for <entry>, <translation> and <text>.
    for (XmlPart xml(archive, bytes); xml.next();) {
        if (xml.starts(u"translation", u"o", u"t")) {
            const qsizetype side = xml.starts(u"translation") ? xml.attribute(u"id").toUShort() % 16 : sides.size();
            sides.resize(std::max(sides.size(), side + 1));
            // Other elements in there hold such things as conjugations and examples.
            for (const int depth = xml.depth(); xml.next() && xml.depth() >= depth;)
                sides[side] += xml.starts(u"text") && xml.depth() == depth + 1 ? xml.takeElement()
                               : xml.depth() == depth                          ? xml.text().toString()
                                                                               : QString();
            sides[side] = sides[side].simplified();
        } else if (xml.ends(u"entry", u"e")) {
            sheet.text += (sides.isEmpty() ? QString() : '\t' + std::exchange(sides, {}).join('\t') + '\n').toUtf8();
        }
    }
    return sheet;
}

} // namespace wordring::lists

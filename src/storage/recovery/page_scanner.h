#pragma once

#include <QString>
#include <QVariant>

#include <functional>
#include <vector>

namespace wordring {

/// A run of bytes, placed as if the log's pages had been written into the file.
struct ByteRun {
    qint64 position = 0;
    qint64 size = 0;
};

struct ScannedRow {
    /// This is 0 in an index, and in a table without row ids.
    qint64 rowId = 0;
    /// Each is a qint64, a QByteArray for text, or invalid for anything else.
    QVariantList columns;
    /// Where the columns are stored.
    QList<ByteRun> runs;
};

struct ScannedPage {
    quint32 number = 0;
    bool hasRowIds = false;
    std::vector<ScannedRow> rows;
};

struct ScanTotals {
    qint64 pages = 0;
    /// The pages that are cut off, can't be read, or hold nothing that SQLite would write.
    qint64 badPages = 0;
};

/// Reads the rows on each page of an SQLite file and its log, without following its header, its schema or its trees.
/// SQLite stops at the first bad page on the way to a row, and its own recovery needs build options that Qt's driver
/// lacks. No connection of this process may have the file open, since closing it here would drop their locks.
ScanTotals scanPages(const QString& path, const std::function<void(const ScannedPage&)>& visit);

/// Writes the log's pages into the file, and zeros over `runs`. Every other byte stays, readable or not.
bool wipeRuns(const QString& path, const QList<ByteRun>& runs);

} // namespace wordring

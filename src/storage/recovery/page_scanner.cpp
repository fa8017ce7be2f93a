#include "storage/recovery/page_scanner.h"

#include "system/files.h"

#include <QFile>
#include <QSet>
#include <QtEndian>

#include <array>
#include <bit>
#include <map>

// The names and numbers here are those of SQLite's document "Database File Format".

namespace wordring {
namespace {

constexpr qsizetype fileHeaderSize = 100;
constexpr qint64 defaultPageSize = 4096;

enum PageType { IndexInterior = 2, TableInterior = 5, IndexLeaf = 10, TableLeaf = 13 };

/// Reads big-endian numbers. Past the end it gives zeros and remembers that.
class ByteReader {
public:
    ByteReader(QByteArrayView bytes, qint64 position) : m_bytes(bytes), m_position(position) {}

    bool overran() const { return m_overran; }
    qint64 position() const { return m_position; }

    QByteArrayView take(quint64 count)
    {
        m_overran = m_overran || m_position > m_bytes.size() || count > quint64(m_bytes.size() - m_position);
        if (m_overran)
            return {};
        const auto size = static_cast<qint64>(count);
        return m_bytes.sliced(std::exchange(m_position, m_position + size), size);
    }

    quint32 number(int size)
    {
        quint32 value = 0;
        for (const char byte : take(size))
            value = value << 8 | static_cast<quint8>(byte);
        return value;
    }

    qint64 signedNumber(int size)
    {
        const QByteArrayView bytes = take(size);
        quint64 value = !bytes.isEmpty() && static_cast<qint8>(bytes.front()) < 0 ? ~quint64{0} : 0;
        for (const char byte : bytes)
            value = value << 8 | static_cast<quint8>(byte);
        return static_cast<qint64>(value);
    }

    quint64 varint()
    {
        quint64 value = 0;
        for (int count = 0; count < 8; ++count) {
            const quint32 byte = number(1);
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80)
                return value;
        }
        return value << 8 | number(1);
    }

private:
    QByteArrayView m_bytes;
    qint64 m_position;
    bool m_overran = false;
};

quint32 numberAt(QByteArrayView bytes, qint64 position, int size = 4)
{
    return ByteReader(bytes, position).number(size);
}

QByteArray readAt(QFile& file, qint64 position, qint64 size)
{
    return file.isOpen() && file.seek(position) ? file.read(size) : QByteArray();
}

/// Reads each page from the log if a whole commit there has it, and otherwise from the file.
class PageFile {
public:
    explicit PageFile(const QString& path) : m_file(path), m_log(path + "-wal")
    {
        // The files are unbuffered, so that a bad sector fails only the read of its own page.
        for (QFile* file : {&m_file, &m_log})
            std::ignore = file->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        const QByteArray header = readAt(m_file, 0, fileHeaderSize);
        if (const quint32 size = numberAt(header, 16, 2);
            header.startsWith("SQLite format 3") && std::has_single_bit(size) && size >= 512)
            m_pageSize = size;
        m_count = (m_file.size() + m_pageSize - 1) / m_pageSize;
        readLog();
    }

    qint64 pageSize() const { return m_pageSize; }
    qint64 count() const { return m_count; }

    /// The result is short or empty if the file ends too soon.
    QByteArray page(quint32 number)
    {
        if (const auto logged = m_logged.find(number); logged != m_logged.end())
            return readAt(m_log, logged->second, m_pageSize);
        return number > 0 ? readAt(m_file, (number - 1) * m_pageSize, m_pageSize) : QByteArray();
    }

private:
    void readLog()
    {
        constexpr qint64 logHeaderSize = 32;
        constexpr qint64 frameHeaderSize = 24;
        const QByteArray header = readAt(m_log, 0, logHeaderSize);
        if (header.size() < logHeaderSize)
            return;
        std::array<quint32, 2> sum{numberAt(header, 24), numberAt(header, 28)};
        const auto addToSum = [&sum, bigEndian = (numberAt(header, 0) & 1) != 0](QByteArrayView bytes) {
            for (qsizetype word = 0; word < bytes.size() / 4; ++word) {
                const char* at = bytes.data() + word * 4;
                sum[word % 2] +=
                    sum[1 - word % 2] + (bigEndian ? qFromBigEndian<quint32>(at) : qFromLittleEndian<quint32>(at));
            }
        };
        std::map<quint32, qint64> uncommitted;
        const qint64 frameSize = frameHeaderSize + m_pageSize;
        for (qint64 position = logHeaderSize;; position += frameSize) {
            const QByteArray frame = readAt(m_log, position, frameSize);
            if (frame.size() < frameSize || frame.sliced(8, 8) != header.sliced(16, 8))
                return;
            addToSum(frame.first(8));
            addToSum(frame.sliced(frameHeaderSize));
            if (sum != std::array{numberAt(frame, 16), numberAt(frame, 20)})
                return;
            uncommitted[numberAt(frame, 0)] = position + frameHeaderSize;
            if (const quint32 countAfterCommit = numberAt(frame, 4); countAfterCommit > 0) {
                for (const auto& [number, place] : std::exchange(uncommitted, {}))
                    m_logged[number] = place;
                m_count = std::min<qint64>(countAfterCommit, m_count + std::ssize(m_logged));
            }
        }
    }

    QFile m_file;
    QFile m_log;
    qint64 m_pageSize = defaultPageSize;
    qint64 m_count = 0;
    /// Where in the log each page's latest version is.
    std::map<quint32, qint64> m_logged;
};

/// The pages on SQLite's free list, which may still hold deleted rows. If the list's length is not the one in the
/// header, none is returned, since a damaged list could hide live rows.
QSet<quint32> freePages(PageFile& file, QByteArrayView header)
{
    QSet<quint32> pages;
    for (quint32 trunk = numberAt(header, 32); trunk != 0 && !pages.contains(trunk);) {
        pages.insert(trunk);
        const QByteArray bytes = file.page(trunk);
        ByteReader reader(bytes, 0);
        trunk = reader.number(4);
        for (quint32 left = reader.number(4); left > 0 && !reader.overran(); --left)
            pages.insert(reader.number(4));
    }
    return pages.size() == numberAt(header, 36) ? pages : QSet<quint32>();
}

/// Splits one of SQLite's records into its values. Empty if the bytes are not a valid record.
QVariantList columnsOf(QByteArrayView record)
{
    ByteReader types(record, 0);
    const quint64 headerSize = types.varint();
    ByteReader values(record, 0);
    values.take(headerSize);
    QVariantList columns;
    while (!values.overran() && !types.overran() && quint64(types.position()) < headerSize) {
        constexpr std::array integerSizes{0, 1, 2, 3, 4, 6, 8};
        const quint64 type = types.varint();
        if (type >= 1 && type <= 6) {
            columns << values.signedNumber(integerSizes[type]);
        } else if (type == 8 || type == 9) {
            columns << static_cast<qint64>(type - 8);
        } else if (type >= 12) {
            columns << values.take((type - 12) / 2).toByteArray();
        } else {
            values.take(type == 7 ? 8 : 0);
            columns << QVariant();
        }
    }
    return values.overran() || values.position() != record.size() ? QVariantList() : columns;
}

/// Follows a row through its overflow pages. Each of those is added to `known`, and is followed only once.
ScannedRow readRow(PageFile& file, const ScannedPage& page, ByteReader& cell, QSet<quint32>& known)
{
    const quint64 size = cell.varint();
    ScannedRow row{.rowId = page.hasRowIds ? static_cast<qint64>(cell.varint()) : 0};
    QByteArray payload;
    const auto takeRun = [&](quint32 pageNumber, ByteReader& reader, quint64 count) {
        const qint64 position = (pageNumber - 1) * file.pageSize() + reader.position();
        const QByteArrayView bytes = reader.take(count);
        row.runs.append({position, bytes.size()});
        payload += bytes;
    };
    const auto usable = static_cast<quint64>(file.pageSize());
    const quint64 mostLocal = page.hasRowIds ? usable - 35 : (usable - 12) * 64 / 255 - 23;
    const quint64 leastLocal = (usable - 12) * 32 / 255 - 23;
    const quint64 local = size <= mostLocal ? size : leastLocal + (size - leastLocal) % (usable - 4);
    takeRun(page.number, cell, local <= mostLocal ? local : leastLocal);
    for (quint32 next = cell.number(4); size > mostLocal && quint64(payload.size()) < size;) {
        const QByteArray overflow = file.page(next);
        if (overflow.size() < file.pageSize() || known.contains(next))
            return {};
        known.insert(next);
        ByteReader reader(overflow, 4);
        takeRun(next, reader, std::min(usable - 4, size - payload.size()));
        next = numberAt(overflow, 0);
    }
    row.columns = columnsOf(payload);
    return row;
}

} // namespace

ScanTotals scanPages(const QString& path, const std::function<void(const ScannedPage&)>& visit)
{
    PageFile file(path);
    const QByteArray header = file.page(1);
    const QSet<quint32> free = freePages(file, header);
    QSet<quint32> overflow;
    const qint64 cutOff = header.startsWith("SQLite format 3") ? numberAt(header, 28) - file.count() : 0;
    ScanTotals totals{file.count(), std::max<qint64>(cutOff, 0)};
    for (quint32 number = 1; number <= file.count(); ++number) {
        if (free.contains(number))
            continue;
        const QByteArray bytes = file.page(number);
        const qint64 start = number == 1 ? fileHeaderSize : 0;
        const quint32 type = numberAt(bytes, start, 1);
        if (type != TableLeaf && type != IndexLeaf && type != IndexInterior) {
            const bool mayBeOverflow = numberAt(bytes, 0) <= file.count() && bytes.count('\0') < bytes.size();
            totals.badPages += type == TableInterior || mayBeOverflow ? 0 : 1;
            continue;
        }
        ScannedPage page{number, type == TableLeaf};
        ByteReader pointers(bytes, start + (type == IndexInterior ? 12 : 8));
        for (quint32 left = numberAt(bytes, start + 3, 2); left > 0 && !pointers.overran(); --left) {
            ByteReader cell(bytes, pointers.number(2));
            cell.take(type == IndexInterior ? 4 : 0);
            if (ScannedRow row = readRow(file, page, cell, overflow); !row.columns.isEmpty())
                page.rows.push_back(std::move(row));
        }
        visit(page);
    }
    return totals;
}

bool wipeRuns(const QString& path, const QList<ByteRun>& runs)
{
    QByteArray image;
    {
        PageFile file(path);
        for (quint32 number = 1; number <= file.count(); ++number)
            image += file.page(number).leftJustified(file.pageSize(), '\0');
    }
    for (const auto [position, size] : runs) {
        if (position + size <= image.size())
            std::fill_n(image.begin() + position, size, '\0');
    }
    const auto isGone = [&](const char* suffix) {
        return QFile::remove(path + suffix) || !QFile::exists(path + suffix);
    };
    return writeWholeFile(path, image) && std::ranges::all_of(std::array{"-wal", "-shm", "-journal"}, isGone);
}

} // namespace wordring

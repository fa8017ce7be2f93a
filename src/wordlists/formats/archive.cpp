#include "wordlists/formats/archive.h"

#include <utility>
#include <zip.h>

namespace wordring::lists {

Archive::Archive(QByteArray bytes, ListProgress progress)
    : m_bytes(std::move(bytes)), m_progress(std::move(progress)), m_zip(nullptr, zip_discard)
{
    if (!m_bytes.startsWith("PK"))
        return;
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_zip.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!m_zip) {
        zip_source_free(source);
        failAsDamaged();
        return;
    }
    // Longer names are left out, because the paths of other parts are built on a part's name.
    constexpr qsizetype maxNameLength = 255;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        if (const QString name = zip_get_name(m_zip.get(), index, 0); name.size() <= maxNameLength)
            m_indexes.insert(name.toLower(), index);
    }
}

qint64 Archive::allowance() const
{
    // Real files unpack to well under this many times their size.
    constexpr qint64 maxUnpackedRatio = 200;
    constexpr qint64 forAnyFile = 2 << 20;
    return std::clamp<qint64>(maxUnpackedRatio * m_bytes.size(), forAnyFile, maxListBytes);
}

QByteArray Archive::read(const QString& part)
{
    if (!has(part))
        return {};
    const qint64 index = std::exchange(m_indexes[part.toLower()], -1);
    zip_stat_t stated{};
    if (index < 0 || zip_stat_index(m_zip.get(), index, 0, &stated) != 0)
        failAsDamaged();
    else if (std::cmp_greater(stated.size, allowance() - m_unpacked))
        failAsTooLarge();
    if (m_fault)
        return {};
    const auto size = static_cast<qsizetype>(stated.size);
    m_unpacked += size;

    // Asking for one extra byte reveals a part that is longer than its stated size.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), index, 0), zip_fclose);
    if (!file || zip_fread(file.get(), bytes.data(), size + 1) != size || zip_fread(file.get(), &bytes[size], 1) != 0)
        failAsDamaged();
    bytes.truncate(m_fault ? 0 : size);
    return bytes;
}

void Archive::failAsDamaged()
{
    fail(ListText::tr("This office document or archive is damaged, or has a password. Save it again, or as CSV."));
}

void Archive::failAsTooLarge()
{
    fail(ListText::tr("Unpacked, the file is too large: the limit is 128 MB, and 200 times its packed size."));
}

bool Archive::spend(std::size_t bytes)
{
    m_spent += bytes;
    if (std::cmp_greater(m_spent, allowance()))
        failAsTooLarge();
    return !m_fault;
}

bool Archive::proceed(int percent)
{
    if (m_progress && !m_progress(percent))
        fail(ListText::tr("The import was cancelled."));
    return !m_fault;
}

XmlPart::XmlPart(Archive& archive, QByteArray bytes) : m_archive(archive), m_bytes(std::move(bytes))
{
    open(ReadOnly | Unbuffered);
    m_reader.setDevice(this);
    // Qt would search every declared namespace for each name that it reads.
    m_reader.setNamespaceProcessing(false);
}

qint64 XmlPart::readData(char* data, qint64 size)
{
    // Qt compares each attribute of a tag with all the others before it returns, so a tag with too many must be stopped
    // before its end. Counting equals signs works in any encoding, since each attribute contains that byte.
    constexpr qsizetype maxPendingEqualSigns = 8192;
    // It also works through a whole DTD in one step, so little may stand outside the root element.
    const qsizetype maxPendingBytes = m_depth > 0 ? 16 << 20 : 32 << 10;
    const QByteArrayView piece(m_bytes.constData() + m_position, std::min<qint64>(size, m_bytes.size() - m_position));
    m_position += piece.size();
    m_pendingBytes += piece.size();
    m_pendingEqualSigns += std::ranges::count(piece, '=');
    if (m_pendingEqualSigns > maxPendingEqualSigns || m_pendingBytes > maxPendingBytes ||
        !m_archive.proceed(static_cast<int>(100 * m_position / m_bytes.size())))
        return -1;
    return std::ranges::copy(piece, data).out - data;
}

bool XmlPart::next()
{
    constexpr int maxDepth = 200;
    constexpr qsizetype maxAttributes = 128;
    if (m_bytes.isEmpty() || m_archive.fault() || m_reader.isEndDocument())
        return false;
    m_reader.readNext();
    m_depth += m_reader.isStartElement() ? 1 : m_reader.isEndElement() ? -1 : 0;
    if (m_depth > 0)
        m_pendingBytes = m_pendingEqualSigns = 0;
    // A DTD with declarations is refused. No office program writes one, and its entities could expand without limit.
    const bool declares = m_reader.isDTD() && m_reader.text().contains(u'[');
    if (m_reader.hasError() || declares || m_depth > maxDepth || m_reader.attributes().size() > maxAttributes)
        m_archive.failAsDamaged();
    // Excel's reading aids for Japanese; Word's tab stops, second copy of a text box and tracked changes; OpenDocument.
    if (starts(u"rPh", u"tabs", u"Fallback", u"moveFrom", u"pPrChange", u"annotation", u"note", u"tracked-changes",
               u"content-validations", u"title", u"desc"))
        takeElement();
    return !m_archive.fault();
}

QString XmlPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes all = m_reader.attributes();
    const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
    return found == all.end() ? QString() : found->value().toString();
}

QString XmlPart::takeElement()
{
    QString inside;
    for (const int depth = m_depth; next() && m_depth >= depth;)
        inside += text();
    return inside;
}

} // namespace wordring::lists

#include "wordlists/office/archive.h"

#include <zip.h>

namespace wordring::lists {

Archive::Archive(QByteArray bytes, ListProgress progress)
    : m_bytes(std::move(bytes)), m_progress(std::move(progress)), m_zip(nullptr, zip_discard)
{
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_zip.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!m_zip) {
        zip_source_free(source);
        fail(ArchiveFault::Damaged);
        return;
    }
    // The sizes that it states allow a refusal before anything is unpacked. read() catches those that lie.
    zip_uint64_t left = maxListBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0) && !m_fault; ++index) {
        zip_stat_t stated;
        if (zip_stat_index(m_zip.get(), index, 0, &stated) != 0)
            fail(ArchiveFault::Damaged);
        else if (stated.size > left)
            fail(ArchiveFault::TooLarge);
        else
            left -= stated.size;
    }
}

bool Archive::has(const QString& part) const
{
    return !m_fault && zip_name_locate(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE) >= 0;
}

QByteArray Archive::read(const QString& part)
{
    if (!has(part))
        return {};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen(m_zip.get(), qUtf8Printable(part), ZIP_FL_NOCASE), zip_fclose);
    QByteArray bytes;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    for (zip_int64_t count = 1; count > 0 && !m_fault;) {
        count = file ? zip_fread(file.get(), chunk.data(), chunk.size()) : -1;
        m_bytesLeft -= count;
        if (count < 0 || m_bytesLeft < 0)
            fail(count < 0 ? ArchiveFault::Damaged : ArchiveFault::TooLarge);
        else
            bytes.append(chunk.constData(), count);
    }
    return m_fault ? QByteArray() : bytes;
}

bool Archive::proceed(int percent)
{
    if (m_progress && !m_progress(percent))
        fail(ArchiveFault::Abandoned);
    return !m_fault;
}

XmlPart::XmlPart(Archive& archive, const QString& part) : m_archive(archive)
{
    m_buffer.setData(archive.read(part));
    if (m_buffer.open(QIODevice::ReadOnly))
        m_reader.setDevice(&m_buffer);
}

bool XmlPart::next()
{
    constexpr int maxDepth = 200;
    constexpr std::size_t stepsBetweenReports = 16384;
    if (m_buffer.size() == 0 || m_archive.fault() || m_reader.isEndDocument())
        return false;
    if (++m_steps % stepsBetweenReports == 0 &&
        !m_archive.proceed(static_cast<int>(100 * m_buffer.pos() / m_buffer.size())))
        return false;
    m_reader.readNext();
    m_depth += m_reader.isStartElement() ? 1 : m_reader.isEndElement() ? -1 : 0;
    // No office program writes a DTD, whose entities could expand without limit.
    if (m_reader.hasError() || m_reader.isDTD() || m_depth > maxDepth)
        m_archive.fail(ArchiveFault::Damaged);
    return !m_archive.fault();
}

QString XmlPart::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

QString XmlPart::takeElement()
{
    QString inside;
    for (const int depth = m_depth; next() && m_depth >= depth;)
        inside += text();
    return inside;
}

} // namespace wordring::lists

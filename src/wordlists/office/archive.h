#pragma once

#include "wordlists/word_list_contents.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <memory>

struct zip;

namespace wordring::lists {

enum class ArchiveFault { Damaged, TooLarge, Abandoned };

/// A ZIP file in memory. It keeps its first fault and meanwhile answers with empty parts: read on, and then ask
/// fault().
class Archive {
public:
    Archive(QByteArray bytes, ListProgress progress);

    bool has(const QString& part) const;
    /// Empty if there is no such part. Together, the parts that are read may have maxListBytes.
    QByteArray read(const QString& part);

    /// Reports progress. False after any fault.
    bool proceed(int percent);
    void fail(ArchiveFault fault) { m_fault = m_fault.value_or(fault); }
    std::optional<ArchiveFault> fault() const { return m_fault; }

private:
    QByteArray m_bytes;
    ListProgress m_progress;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    qint64 m_bytesLeft = maxListBytes;
    std::optional<ArchiveFault> m_fault;
};

/// Walks one XML part of an archive, by the local names of its elements. Its faults become the archive's.
class XmlPart {
public:
    XmlPart(Archive& archive, const QString& part);

    /// Moves to the next tag or text. False at the end, or after a fault.
    bool next();
    bool starts(QStringView name) const { return m_reader.isStartElement() && m_reader.name() == name; }
    bool ends(QStringView name) const { return m_reader.isEndElement() && m_reader.name() == name; }
    /// Empty unless it is at text.
    QStringView text() const { return m_reader.isCharacters() ? m_reader.text() : QStringView(); }
    QString attribute(QStringView name) const;
    /// Moves to the end of the element that has just started, and returns all the text within.
    QString takeElement();

private:
    Archive& m_archive;
    QBuffer m_buffer;
    QXmlStreamReader m_reader;
    int m_depth = 0;
    std::size_t m_steps = 0;
};

} // namespace wordring::lists

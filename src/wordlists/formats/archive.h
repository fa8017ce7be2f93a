#pragma once

#include "wordlists/formats/text.h"

#include <QHash>
#include <QIODevice>
#include <QXmlStreamReader>

struct zip;

namespace wordring::lists {

/// A ZIP file in memory, or a bare file that has no parts. After its first fault every part reads as empty, so a caller
/// can read on and ask fault() once, at the end.
class Archive {
public:
    Archive(QByteArray bytes, ListProgress progress);

    bool has(const QString& part) const { return !m_fault && m_indexes.contains(part.toLower()); }
    /// Returns no bytes if there is no such part. Reading a part twice is a fault, because no valid file needs that.
    QByteArray read(const QString& part);
    /// How many bytes may be unpacked, and also how much text may be made of them. It grows with the file's size, so
    /// that a small file can never cause much work.
    qint64 allowance() const;
    /// spend() counts produced text against the allowance, and proceed() reports progress. Both return false after any
    /// fault.
    bool spend(std::size_t bytes);
    bool proceed(int percent);
    void fail(const QString& cause) { m_fault = m_fault.value_or(cause); }
    void failAsDamaged();
    void failAsTooLarge();
    void failAsUnknown() { fail(causeBySignature(m_bytes)); }
    const std::optional<QString>& fault() const { return m_fault; }

private:
    QByteArray m_bytes;
    ListProgress m_progress;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    /// The place of each part in the archive, by its name in lower case. It is -1 once the part has been read.
    QHash<QString, qint64> m_indexes;
    qint64 m_unpacked = 0;
    std::size_t m_spent = 0;
    std::optional<QString> m_fault;
};

/// Walks one XML part of an archive, by the local names of its elements. It passes over those that hold no text of the
/// page, such as comments and the descriptions of pictures. Its faults become the archive's.
class XmlPart : private QIODevice {
public:
    XmlPart(Archive& archive, QByteArray bytes);

    /// Moves to the next tag or text. Returns false at the end, or after a fault.
    bool next();
    bool starts(auto... names) const { return m_reader.isStartElement() && ((m_reader.name() == names) || ...); }
    bool ends(auto... names) const { return m_reader.isEndElement() && ((m_reader.name() == names) || ...); }
    /// The result is empty unless the reader is positioned on text.
    QStringView text() const { return m_reader.isCharacters() ? m_reader.text() : QStringView(); }
    int depth() const { return m_depth; }
    QString attribute(QStringView name) const;
    /// Moves to the end of the element that has just started, and returns all the text within.
    QString takeElement();

private:
    bool isSequential() const override { return true; }
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    Archive& m_archive;
    QByteArray m_bytes;
    qsizetype m_position = 0;
    /// These count the input that m_reader has taken since it last finished a tag or a text.
    qsizetype m_pendingBytes = 0;
    qsizetype m_pendingEqualSigns = 0;
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

/// Returns the visible, non-empty sheets of an .xlsx or .ods file, or the text of a .docx or .odt file as one sheet.
/// Any other archive is a fault.
std::vector<ListSheet> readOfficeFile(Archive& archive);
ListSheet readAnkiDeck(Archive& archive);
ListSheet readKdeDeck(Archive& archive, const QByteArray& bytes);

} // namespace wordring::lists

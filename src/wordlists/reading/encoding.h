#pragma once

#include "base/result.h"

#include <QByteArray>

namespace wordring::lists {

enum class Encoding { Unicode, UnmarkedUtf16, Windows1252, MacRoman };

/// What a file is instead.
enum class NotText { Binary, Archive, OfficeDocument, Pdf, RichText, Markup, UnknownEncoding };

struct DecodedText {
    /// Every line ends in LF alone, special spaces and quotes are ASCII, and invisible characters are gone.
    QByteArray utf8;
    Encoding encoding = Encoding::Unicode;
};

Result<DecodedText, NotText> decodeText(QByteArray bytes);

} // namespace wordring::lists

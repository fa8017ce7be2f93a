#pragma once

#include <QString>

namespace wordring {

/// Lower-cases without regard to locale and folds Latin accents and ligatures: "Café" is "cafe", "Straße" is
/// "strasse", and Turkish İ and ı are both "i". Other characters stay, so the result need not be a–z.
QString foldLetters(QStringView text);

} // namespace wordring

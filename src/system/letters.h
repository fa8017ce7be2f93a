#pragma once

#include "lexicon/lexicon.h"

#include <QStringList>

class QCollator;

namespace wordring {

/// A word as people read it, such as "groß". Use it wherever a word is read rather than built.
QString writtenText(WordView word, const Lexicon& lexicon);
/// The letters of a rack, a chain or a part of a word, as tiles show them.
QString lettersText(WordView letters);

/// Lower-cases without regard to locale, and folds the accents and ligatures that the alphabet lacks: in English,
/// "Café" is "cafe" and "Straße" is "strasse". Other characters stay, so the result need not be letters.
QString foldLetters(QStringView text, const Language& language = Language::english());
Word foldedWord(QStringView text, const Language& language);
/// A word from a record, a message or the command line, trimmed and in lower case. English is not folded there, since
/// its rules allow only a to z.
Word givenWord(const QString& text, const Language& language);

/// Sorts names as the system's language does, with "Week 2" before "Week 10".
QCollator readingOrder();

/// Of every language that this release knows, installed or not.
QStringList languageCodes();
/// "a–z" or "a–z, ä, ö, ü", with `aToZ` for those letters.
QString alphabetText(const Language& language, QStringView aToZ = u"a–z");

} // namespace wordring

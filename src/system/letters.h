#pragma once

#include "lexicon/language_profile.h"

#include <QStringList>

namespace wordring {

/// A stored word, rack or chain as people read it.
QString wordText(std::string_view stored);
/// The way back, folding nothing.
std::string storedWord(const QString& text);

/// Lower-cases without regard to locale and folds Latin accents and ligatures: "Café" is "cafe", "Straße" is
/// "strasse", and Turkish İ and ı are both "i". The stored `ownLetters` keep their accents, even if those come as
/// combining marks. Other characters stay, so the result need not be letters.
QString foldLetters(QStringView text, std::string_view ownLetters = {});
/// The same, as stored.
std::string foldedWord(QStringView text, std::string_view ownLetters);

/// A word from a record, a message or the command line, as stored. English is not folded there, so that an accent gets
/// the verdict that it always has.
std::string givenWord(const QString& text, const LanguageProfile& language);

/// Of every language that this release knows, installed or not.
QStringList languageCodes();

/// "a–z" or "a–z, ä, ö, ü".
QString alphabetText(std::string_view ownLetters, QStringView plainLetters = u"a–z");

} // namespace wordring

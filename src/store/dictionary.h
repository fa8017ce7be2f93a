#pragma once

#include "rules/record.h"
#include "store/problem.h"

namespace wordring {

struct Dictionary {
    std::shared_ptr<const Lexicon> lexicon;
    DictionaryRef ref;
};

/// The folder of the dictionary, the definitions and the translations, found relative to the program.
QString programDataDir();

Outcome<Dictionary> openBuiltInDictionary();

/// The app's own copies of players' word lists, so that saved games outlive the original files.
class WordListShelf {
public:
    explicit WordListShelf(const QString& dataDir);

    Outcome<Dictionary> open(const DictionaryRef& ref) const;
    std::optional<Problem> keep(const Dictionary& dictionary) const;
};

} // namespace wordring

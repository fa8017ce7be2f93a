#pragma once

#include "store/dictionary.h"

namespace wordring {

/// The app's own copies of players' word lists, so that saved games outlive the original files.
class WordListShelf {
public:
    explicit WordListShelf(const QString& dataDir);

    Outcome<Dictionary> open(const DictionaryRef& ref) const;
    std::optional<Problem> keep(const Dictionary& dictionary) const;
};

} // namespace wordring

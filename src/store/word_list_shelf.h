#pragma once

#include "store/dictionary.h"

#include <QCoreApplication>

namespace wordring {

/// The app's own copies of players' word lists, so that saved games outlive the original files.
/// It is only a folder's name, so it may be copied and used from any thread.
class WordListShelf {
    Q_DECLARE_TR_FUNCTIONS(WordListShelf)

public:
    explicit WordListShelf(const QString& dataDir);

    /// The kept list that `ref` names, or the built-in dictionary if it names no list.
    Outcome<Dictionary> open(const DictionaryRef& ref) const;
    /// Keeping a list again mends a damaged copy. The built-in dictionary needs no copy, and gets none.
    std::optional<Problem> keep(const Dictionary& dictionary) const;

private:
    QString pathOf(const DictionaryRef& ref) const;

    QString m_folder;
};

} // namespace wordring

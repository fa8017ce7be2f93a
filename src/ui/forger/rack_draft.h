#pragma once

#include "base/random.h"
#include "lexicon/language.h"

#include <string>
#include <vector>

namespace wordring {

/// The word that is being built from a rack: which tiles are in it, and in what order the rack lies.
class RackDraft {
public:
    struct Tile {
        int id = 0;
        Letter letter{};
        /// Typed though the rack has none left.
        bool missing = false;

        bool operator==(const Tile&) const = default;
    };

    explicit RackDraft(const Word& letters = {});

    /// Tiles in the word keep their place here, to return to.
    const std::vector<Tile>& rack() const { return m_rack; }
    const std::vector<Tile>& word() const { return m_word; }
    Word text() const;
    Word missingLetters() const;
    bool isInWord(int id) const;

    /// Where the rack lacks the tiles for `ae` but has `ä` to spare, that tile takes their place.
    void type(Letter letter, const Language& language = Language::english());
    /// Moves a tile from the rack to the end of the word, or back.
    void toggle(int id);
    void clear() { m_word.clear(); }
    void moveToWord(int id, std::size_t place);
    void moveToRack(int id, std::size_t place);
    void shuffle(Random& random);

    bool operator==(const RackDraft&) const = default;

private:
    const Tile* spareTile(Letter letter) const;
    void takeFromWord(int id);

    std::vector<Tile> m_rack;
    std::vector<Tile> m_word;
    int m_nextId = 0;
};

} // namespace wordring

#pragma once

#include "base/random.h"

#include <string>
#include <vector>

namespace wordring {

/// The word that is being built from a rack: which tiles are in it, and in what order the rack lies.
class RackDraft {
public:
    struct Tile {
        int id = 0;
        char letter = 'a';
        /// Typed though the rack has none left.
        bool missing = false;

        bool operator==(const Tile&) const = default;
    };

    explicit RackDraft(std::string_view letters = {});

    /// Tiles in the word keep their place here, to return to.
    const std::vector<Tile>& rack() const { return m_rack; }
    const std::vector<Tile>& word() const { return m_word; }
    std::string text() const;
    std::string missingLetters() const;
    bool isInWord(int id) const;

    void type(char letter);
    /// Moves a tile from the rack to the end of the word, or back.
    void toggle(int id);
    void clear() { m_word.clear(); }
    void moveToWord(int id, std::size_t place);
    void moveToRack(int id, std::size_t place);
    void shuffle(Random& random);

    bool operator==(const RackDraft&) const = default;

private:
    void takeFromWord(int id);

    std::vector<Tile> m_rack;
    std::vector<Tile> m_word;
    int m_nextId = 0;
};

} // namespace wordring

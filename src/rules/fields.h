#pragma once

#include "lexicon/word.h"
#include "rules/keys.h"

#include <span>
#include <string>
#include <variant>

namespace wordring {

// How a game describes its settings and moves to a record, the preferences or a message, without knowing JSON.

using Scalar = std::variant<std::nullptr_t, bool, int, std::string>;
using Fields = std::vector<std::pair<const char*, std::variant<Scalar, std::vector<Scalar>>>>;

template <typename Enums>
std::vector<Scalar> keyList(const Enums& values)
{
    std::vector<Scalar> keys;
    keys.reserve(values.size());
    for (const auto value : values)
        keys.emplace_back(keyOf(value));
    return keys;
}

/// A key, or an item of the list at that key.
struct FieldPlace {
    FieldPlace(const char* name, int item = -1) : key(name), index(item) {}

    const char* key;
    int index;
};

/// What is wrong with a value of the right type. Some come with a number.
enum class FieldFault {
    NotSevenLetters,
    NotPracticeRack,
    WordNotOnRack,
    MoreVerdictsThanWords,
    WordAfterLastSubmission,
    RoundAfterEnd,
    MoveAfterEnd,
    PassWithWord,
    EmptyWord,
};

/// The keys of one object. It keeps the first fault for its owner to report, and meanwhile answers with values that
/// are within their limits.
class FieldReader {
public:
    virtual ~FieldReader() = default;

    /// Present, and not null.
    virtual bool has(FieldPlace place) const = 0;
    virtual bool isNull(FieldPlace place) const = 0;
    /// The length of a list.
    virtual int size(FieldPlace place) const = 0;
    virtual bool flag(FieldPlace place) const = 0;
    virtual int number(FieldPlace place, int least, int most) const = 0;
    /// Normalized text, which may be anything that a player can type.
    virtual Word word(FieldPlace place) const = 0;
    /// One or more letters.
    virtual std::string letters(FieldPlace place) const = 0;
    virtual void fail(FieldPlace place, FieldFault fault, int number = 0) const = 0;

    template <typename Enum>
    Enum choice(FieldPlace place) const
    {
        static const std::vector<const char*> keys = keysOf<Enum>();
        return static_cast<Enum>(indexAmong(place, keys));
    }

private:
    virtual std::size_t indexAmong(FieldPlace place, std::span<const char* const> keys) const = 0;
};

} // namespace wordring

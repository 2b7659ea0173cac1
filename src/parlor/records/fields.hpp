/// @file
/// Each stored field of a game, declared once for the export, the history file and the browser.
///
/// To store something new, add a member to GameRecord, and a line with `later` to `fields.cpp`.
#pragma once

#include <parlor/records/record.hpp>

#include <span>
#include <variant>

namespace parlor::records {

/// A field's value, in a type that every store has. It is empty if the game has none.
using Cell = std::variant<std::monostate, bool, std::int64_t, std::string>;

/// What a field's cell holds.
enum class Holds : std::uint8_t {
    Truth,
    Number,
    Time,  ///< Milliseconds since 1970, which an export writes as a date and a time.
    Moves, ///< Their number, in place of which an export lists them.
    Text,
    Object, ///< The text of some JSON, which an export sets in line.
};

/// One field. Its names are stored formats, so none of them may ever change.
struct StoredField {
    const char* column;            ///< Its name in the history file.
    Holds holds;                   ///< What its cell holds.
    const char* exported = column; ///< Its key in an export.
    const char* browser = column;  ///< Its key in a browser's row.
    bool later = false;            ///< The first release did not have it, so any game may lack it.
    bool detail = false;           ///< Store::forEachGame() may leave it out, for speed.
    std::int64_t most = 0;         ///< If set, its number must be from 0 to this.
    bool mayBeEmpty = false;
    Cell (*read)(const GameRecord&) = nullptr;
    void (*write)(GameRecord&, Cell&) = nullptr;

    /// Whether its cell is a string.
    [[nodiscard]] bool isText() const { return holds == Holds::Text || holds == Holds::Object; }

    /// Gives a game a stored value, or refuses that with `std::invalid_argument`.
    void set(GameRecord& game, Cell cell) const;
};

/// Every field, in the order of an export's keys.
std::span<const StoredField> storedFields();

/// Refuses a game of a kind that this release does not have, which is no sign of damage.
struct UnknownKind : std::invalid_argument {
    using invalid_argument::invalid_argument;
};

} // namespace parlor::records

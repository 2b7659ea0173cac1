/// @file
/// From a line of JSON to a game.
#include <parlor/records/import.hpp>

#include <parlor/core/text.hpp>
#include <parlor/records/game_line.hpp>
#include <parlor/records/json_cells.hpp>
#include <parlor/records/moment.hpp>

#include <array>

namespace parlor::records {
namespace {

using Json = nlohmann::json;

/// Thrown for a time in any other form, whose refusal says what the form is.
struct UnreadableTime : std::exception {};

/// What `read` makes of a key's value; any refusal names the key.
template <typename Read> auto field(const Json& object, std::string_view key, const Read& read) {
    const auto found = object.find(key);
    if (found == object.end()) {
        throw InvalidArgumentException(msg("The key {key} is missing.", {{"key", inQuotes(key)}}));
    }
    try {
        return read(*found);
    } catch (const UnreadableTime&) {
        throw InvalidArgumentException(
            msg("The value of {key} must be a time with its zone, such as 2030-01-31T09:30:00Z.",
                {{"key", inQuotes(key)}}));
    } catch (const std::exception&) {
        throw InvalidArgumentException(
            msg("The value of {key} cannot be read.", {{"key", inQuotes(key)}}));
    }
}

/// A value that must be a string.
std::string text(const Json& value) { return value.get<std::string>(); }

/// A value that must be a whole number, which a conversion alone would round.
std::int64_t number(const Json& value) {
    if (!value.is_number_integer()) {
        throw std::invalid_argument("not a whole number");
    }
    return value.get<std::int64_t>();
}

/// A value that must be a time, in milliseconds since 1970.
std::int64_t moment(const Json& value) {
    if (const auto time = readMoment(value.get_ref<const std::string&>())) {
        return *time;
    }
    throw UnreadableTime();
}

/// The cell that a value of an export stands for, in a game with some number of moves.
Cell cellFor(const StoredField& stored, const Json& value, std::int64_t moves) {
    switch (stored.holds) {
    case Holds::Time:
        return moment(value);
    case Holds::Object:
        return value.dump();
    case Holds::Moves:
        return value.is_array() ? Cell(moves) : Cell();
    case Holds::Truth:
    case Holds::Number:
    case Holds::Text:
        break;
    }
    return cellOf(value);
}

/// The keys that readSavedMove() is given. Any others in a move are passed over.
constexpr auto moveKeys =
    std::to_array<std::string_view>({"action", "drawn", "net_cents", "played"});

/// One item of a game's list of moves.
SavedMove readSavedMove(const Json& move) {
    return {{field(move, "action", text), field(move, "drawn", text)},
            Money::fromCents(field(move, "net_cents", number)),
            field(move, "played", moment)};
}

} // namespace

ExportedGame readExported(std::string_view line) {
    ExportedGame game;
    const Json json = parseGameLine(
        line, moveKeys, [&game](const Json& move) { game.moves.push_back(readSavedMove(move)); });
    for (const StoredField& stored : storedFields()) {
        if (!stored.later || json.contains(stored.exported)) {
            field(json, stored.exported, [&](const Json& value) {
                stored.set(game.record, cellFor(stored, value, std::ssize(game.moves)));
            });
        }
    }
    return game;
}

} // namespace parlor::records

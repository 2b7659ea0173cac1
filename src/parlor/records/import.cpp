/// @file
/// From a line of JSON to a game.
#include <parlor/records/import.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/records/game_line.hpp>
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

/// A value that must be `true` or `false`.
bool truth(const Json& value) { return value.get<bool>(); }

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

/// A value that must be a whole number from 0 to a limit.
int countUpTo(const Json& value, int most) {
    if (number(value) < 0 || number(value) > most) {
        throw std::invalid_argument("out of range");
    }
    return value.get<int>();
}

/// Makes a reader of an enumeration's stored names.
template <typename Enum, typename Names> auto oneOf(const Names& names) {
    return [&names](const Json& value) { return named<Enum>(names, text(value)); };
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
    GameRecord& record = game.record;
    record.id = field(json, "id", number);
    record.kind = field(json, "game", oneOf<GameKind>(kindNames));
    record.variant = field(json, "variant", text);
    record.status = field(json, "status", oneOf<GameStatus>(statusNames));
    record.assisted = field(json, "assisted", truth);
    record.overtaken = field(json, "overtaken", truth);
    record.daily = field(json, "daily", [](const Json& value) {
        return value.is_null() ? std::nullopt : std::optional(readDate(text(value)));
    });
    record.started = field(json, "started", moment);
    record.played = field(json, "played", moment);
    record.plays = field(json, "plays", number);
    record.wins = field(json, "wins", number);
    record.losses = field(json, "losses", number);
    record.ties = field(json, "ties", number);
    record.net = Money::fromCents(field(json, "net_cents", number));
    record.settings = field(json, "settings", [](const Json& value) { return value.dump(); });
    if (json.contains("skill")) {
        record.skill =
            field(json, "skill", [](const Json& value) { return countUpTo(value, 100); });
    }
    if (json.contains("played_on")) {
        record.playedOn =
            field(json, "played_on", [](const Json& value) { return readDate(text(value)); });
    }
    if (json.contains("place")) {
        record.place =
            field(json, "place", [](const Json& value) { return countUpTo(value, INT32_MAX); });
    }
    record.moves = field(json, "moves", [&game](const Json& rest) {
        if (!rest.is_array()) {
            throw std::invalid_argument("not a list of moves");
        }
        return std::ssize(game.moves);
    });
    return game;
}

} // namespace parlor::records

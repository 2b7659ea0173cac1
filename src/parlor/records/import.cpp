/// @file
/// From a line of JSON to a game.
#include <parlor/records/import.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace parlor::records {
namespace {

using Json = nlohmann::json;

/// Thrown for a time in any other form, whose refusal says what the form is.
struct UnreadableTime : std::exception {};

/// What `read` makes of a key's value; any refusal names the key.
template <typename Read> auto field(const Json& object, const char* key, const Read& read) {
    if (!object.contains(key)) {
        throw InvalidArgumentException(msg("The key {key} is missing.", {{"key", inQuotes(key)}}));
    }
    try {
        return read(object.at(key));
    } catch (const UnreadableTime&) {
        throw InvalidArgumentException(
            msg("The value of {key} must be a time in UTC, such as 2030-01-31T09:30:00Z.",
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

/// The milliseconds since 1970 of a time written `YYYY-MM-DDTHH:MM:SSZ`.
std::int64_t moment(const Json& value) {
    const std::string written = text(value);
    const auto fits = [](char typed, char wanted) {
        return wanted == '0' ? typed >= '0' && typed <= '9' : typed == wanted;
    };
    if (!std::ranges::equal(written, std::string_view("0000-00-00T00:00:00Z"), fits) ||
        written < "1970") {
        throw UnreadableTime();
    }
    std::int64_t count = readDate(written.substr(0, 10)).days;
    for (const auto& [place, size] : {std::pair(11U, 24), std::pair(14U, 60), std::pair(17U, 60)}) {
        count = count * size + requireRange("", readInteger(written.substr(place, 2)), 0, size - 1);
    }
    return count * 1000;
}

/// Makes a reader of an enumeration's stored names.
template <typename Enum, typename Names> auto oneOf(const Names& names) {
    return [&names](const Json& value) { return named<Enum>(names, text(value)); };
}

/// Parses a line, taking each move out as it ends, so that a long game needs little memory.
Json parseTakingMoves(std::string_view line, std::vector<SavedMove>& moves) {
    constexpr int deepest = 8;
    bool inMoves = false;
    const auto take = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > deepest) {
            throw InvalidArgumentException(msg("It is not a game that Parlor exported."));
        }
        if (depth == 1 && event == Json::parse_event_t::key) {
            inMoves = parsed == "moves";
        }
        if (depth != 2 || event != Json::parse_event_t::object_end || !inMoves) {
            return true;
        }
        moves.push_back({{field(parsed, "action", text), field(parsed, "drawn", text)},
                         Money::fromCents(field(parsed, "net_cents", number)),
                         field(parsed, "played", moment)});
        return false;
    };
    return Json::parse(line, take, false);
}

} // namespace

ExportedGame readExported(std::string_view line) {
    ExportedGame game;
    const Json json = parseTakingMoves(line, game.moves);
    if (!json.is_object()) {
        throw InvalidArgumentException(msg("It is not one whole game, written as JSON in UTF-8."));
    }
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
        record.skill = field(json, "skill", [](const Json& value) {
            return requireRange("", readInteger(value.dump()), 0, 100);
        });
    }
    record.moves = field(json, "moves", [&game](const Json& rest) {
        if (rest != Json::array()) {
            throw std::invalid_argument("not a list of moves");
        }
        return std::ssize(game.moves);
    });
    return game;
}

} // namespace parlor::records

/// @file
/// Games as lines of JSON.
#include <parlor/records/export.hpp>

#include <parlor/core/text.hpp>
#include <parlor/records/copies.hpp>
#include <parlor/records/json_cells.hpp>

#include <algorithm>
#include <utility>

namespace parlor::records {
namespace {

using Json = nlohmann::json;

constexpr std::int64_t secondsInDay = 86'400;

/// A time in milliseconds as `YYYY-MM-DDTHH:MM:SSZ`, held to the years 1970 to 9999.
std::string timeText(std::int64_t milliseconds) {
    const std::int64_t seconds = std::clamp<std::int64_t>(milliseconds / 1000, 0, 253'402'300'799);
    const auto two = [](std::int64_t number) { return std::to_string(100 + number).substr(1); };
    return Date{static_cast<int>(seconds / secondsInDay)}.toString() + 'T' +
           two(seconds / 3600 % 24) + ':' + two(seconds / 60 % 60) + ':' + two(seconds % 60) + 'Z';
}

/// A game's line as far as its moves, which can then stream out however many there are. The keys
/// are set down one by one to keep their order; `ordered_json` would add a second parser to the
/// page.
std::string headOf(const GameRecord& game) {
    std::string head;
    for (const StoredField& field : storedFields()) {
        Json value = jsonOf(field.read(game));
        if (field.holds == Holds::Time) {
            value = timeText(value.get<std::int64_t>());
        } else if (field.holds == Holds::Object) {
            value = Json::parse(std::string_view(value.get<std::string>()));
        }
        if (field.holds != Holds::Moves && !(field.later && value.is_null())) {
            head += (head.empty() ? "{" : ",") + Json(field.exported).dump() + ':' + value.dump();
        }
    }
    return head;
}

/// Writes one game's line, or refuses the game before writing any of it; says whether to go on.
bool exportGame(Store& store, const GameRecord& game, const Sink& out) {
    std::int64_t moves = 0;
    store.forEachMove(game.id, [&moves](const SavedMove& move) {
        ++moves;
        if (decodeUtf8(move.action + ' ' + move.drawn).find(invalidByte) != std::u32string::npos) {
            throw std::invalid_argument("a move is not text");
        }
    });
    // Such a line would make an import refuse the whole file.
    if (moves != game.moves) {
        throw std::invalid_argument("moves are missing");
    }
    std::string head;
    try {
        head = headOf(game);
    } catch (const Json::exception& error) {
        throw std::invalid_argument(error.what());
    }
    out(head + R"(,"moves":[)");
    std::string separator;
    store.forEachMove(game.id, [&](const SavedMove& move) {
        out(std::exchange(separator, ",") + R"({"action":)" + Json(move.action).dump() +
            R"(,"drawn":)" + Json(move.drawn).dump() + R"(,"net_cents":)" +
            std::to_string(move.net.cents()) + R"(,"played":")" + timeText(move.played) + R"("})");
    });
    return out("]}\n");
}

} // namespace

std::int64_t exportGames(Store& store, const Sink& out) {
    std::int64_t lost = 0;
    bool wanted = true;
    Places places;
    store.read([&] {
        lost = store.salvage([&](GameRecord game) {
            // A place is written only where the order of the lines does not give it.
            if (game.place == places.next(game)) {
                game.place.reset();
            }
            wanted = wanted && exportGame(store, game, out);
        });
    });
    return lost;
}

Message describeLost(std::int64_t games) {
    return plural("{count} game could not be read, and was left out. Any others were exported.",
                  "{count} games could not be read, and were left out. Any others were exported.",
                  games);
}

} // namespace parlor::records

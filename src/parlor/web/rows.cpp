/// @file
/// Records as rows, and rows as records.
#include <parlor/web/rows.hpp>

#include <parlor/records/json_cells.hpp>
#include <parlor/web/json.hpp>

namespace parlor::web {
namespace {

/// A move as a row holds it: the action, what was drawn, the net cents and the time.
using PlainMove = std::tuple<std::string, std::string, std::int64_t, std::int64_t>;

} // namespace

GameRow rowOf(const GameRecord& game) {
    Json json;
    for (const records::StoredField& field : records::storedFields()) {
        json[field.browser] = records::jsonOf(field.read(game));
    }
    GameRow row{game.id, {}, {}, write(json)};
    if (game.daily || game.series) {
        row.daily = game.daily ? game.daily->toString() : "trial";
    }
    if (game.status == records::GameStatus::Open) {
        row.open = {static_cast<int>(game.kind), game.played};
    }
    return row;
}

MovesRow rowOf(std::int64_t game, std::int64_t first, std::span<const SavedMove> moves) {
    std::vector<PlainMove> plainMoves;
    for (const SavedMove& move : moves) {
        plainMoves.emplace_back(move.action, move.drawn, move.net.cents(), move.played);
    }
    return {game, first, write(plainMoves)};
}

GameRecord gameIn(const GameRow& row) {
    try {
        const Json json = Json::parse(std::string_view(row.record));
        GameRecord game;
        for (const records::StoredField& field : records::storedFields()) {
            if (!field.later || json.contains(field.browser)) {
                field.set(game, records::cellOf(json.at(field.browser)));
            }
        }
        if (game.id != row.id || game.id <= 0) {
            throw std::invalid_argument("not the row's game");
        }
        return game;
    } catch (const Json::exception& error) {
        throw std::invalid_argument(error.what());
    }
}

void append(std::vector<SavedMove>& moves, const MovesRow& row) {
    if (row.first != std::ssize(moves) + 1) {
        throw std::invalid_argument("a move is missing");
    }
    for (const auto& [action, drawn, cents, played] : read<std::vector<PlainMove>>(row.moves)) {
        moves.push_back({{action, drawn}, Money::fromCents(cents), played});
    }
}

} // namespace parlor::web

#include <parlor/records/copies.hpp>

#include <tuple>

namespace parlor::records {

std::vector<SavedMove> movesOf(Store& store, std::int64_t id) {
    std::vector<SavedMove> moves;
    store.forEachMove(id, [&moves](const SavedMove& move) { moves.push_back(move); });
    return moves;
}

std::vector<MoveRecord> progressOf(const Copy& copy) {
    std::vector<MoveRecord> progress;
    std::ranges::copy_if(copy.moves, std::back_inserter(progress),
                         [](const MoveRecord& move) { return move.action != markAction; });
    return progress;
}

bool isGuess(const MoveRecord& move) { return !move.drawn.empty() && move.action != "hint"; }

std::size_t sharedMoves(const std::vector<MoveRecord>& first,
                        const std::vector<MoveRecord>& second) {
    return static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
}

bool finishedBefore(const GameRecord& first, const GameRecord& second) {
    const auto rank = [](const GameRecord& game) {
        const bool open = game.status == GameStatus::Open;
        return std::array<std::int64_t, 8>{
            open,
            (open ? -game.played : game.played) / 1000, // If open, the latest pencil marks.
            // Within one second, the better result:
            game.assisted,
            static_cast<int>(game.status), // A win, then a loss, then giving up.
            game.overtaken && !open, open ? -game.moves : game.plays,
            // The rest only makes every device choose alike.
            game.playedOn.value_or(Date{INT32_MAX}).days, game.started / 1000};
    };
    return std::pair(rank(first), first.settings) < std::pair(rank(second), second.settings);
}

bool finishedBefore(const Copy& first, const Copy& second) {
    if (finishedBefore(first.record, second.record)) {
        return true;
    }
    return !finishedBefore(second.record, first.record) &&
           std::ranges::lexicographical_compare(
               first.moves, second.moves, [](const MoveRecord& one, const MoveRecord& other) {
                   return std::tie(one.action, one.drawn) < std::tie(other.action, other.drawn);
               });
}

} // namespace parlor::records

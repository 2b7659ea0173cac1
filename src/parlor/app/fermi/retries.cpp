/// @file
/// Finding the positions of recent slips, by playing their games again.
#include <parlor/app/fermi/retries.hpp>

#include <map>

namespace parlor::app {
namespace {

using records::Slip;

/// For how many days after its own a slip comes back.
constexpr int recentDays = 14;

/// A slip, and the id of its game.
using Placed = std::pair<Slip, std::int64_t>;

/// The recent slips that are still to be mended and are of `last` or earlier, in the order in which
/// they come back.
std::vector<Placed> unmended(Archive& archive, Date last) {
    const Date since{archive.today().days - recentDays};
    std::map<std::array<std::int64_t, 4>, Placed> ordered;
    const auto visit = [&](const records::GameRecord& game) {
        for (const Slip& slip : game.slips.value_or(records::Slips())) {
            if (game.kind == records::GameKind::Fermi && game.status != records::GameStatus::Open &&
                slip.state != Slip::State::Mended && slip.day >= since && slip.day <= last &&
                slip.guess <= game.plays) {
                const int missed = slip.state == Slip::State::Missed ? 1 : 0;
                ordered[{-missed, -game.started, -game.id, slip.guess}] = {slip, game.id};
            }
        }
    };
    archive.read(
        [&](records::Store& store) { store.read([&] { store.forEachWithSlips(since, visit); }); });
    std::vector<Placed> slips;
    slips.reserve(ordered.size());
    for (const auto& [order, placed] : ordered) {
        slips.push_back(placed);
    }
    return slips;
}

/// The position of a slip, unless its game cannot be read or has no such guess.
std::optional<Retry> positionOf(Archive& archive, const Placed& placed) {
    FermiSession session(archive);
    const auto turn = static_cast<std::size_t>(placed.first.guess - 1);
    if (!session.resume(placed.second) || turn >= session.puzzle().turns().size()) {
        return {};
    }
    return retryOf(session.puzzle(), session.settings().words, turn);
}

} // namespace

bool Retry::samePosition(const Retry& other) const {
    return rules == other.rules && maxGuesses == other.maxGuesses &&
           std::ranges::equal(turns, other.turns, [](const Turn& one, const Turn& another) {
               return one.guess == another.guess && one.answer == another.answer;
           });
}

Retry retryOf(const fermi::Puzzle& puzzle, const ClueWords& words, std::size_t turn) {
    Retry retry{puzzle.rules(), words, puzzle.maxGuesses(), puzzle.turns(),
                puzzle.turns().at(turn).guess};
    retry.turns.resize(turn);
    return retry;
}

bool anyRetryDue(Archive& archive) {
    return !unmended(archive, {archive.today().days - 1}).empty();
}

std::vector<Retry> retriesDue(Archive& archive) {
    std::vector<Retry> retries;
    for (const Placed& placed : unmended(archive, {archive.today().days - 1})) {
        const std::optional<Retry> retry = positionOf(archive, placed);
        if (retry && std::ranges::none_of(
                         retries, [&](const Retry& each) { return each.samePosition(*retry); })) {
            retries.push_back(*retry);
            retries.back().due = true;
        }
    }
    return retries;
}

void noteRetry(Archive& archive, const Retry& retry, Tried result) {
    if (!retry.due) {
        return;
    }
    const Slip tried{static_cast<int>(retry.turns.size()) + 1,
                     result == Tried::Right ? Slip::State::Mended : Slip::State::Missed,
                     {archive.today().days - (result == Tried::Wrong ? 1 : 0)}};
    for (const Placed& placed : unmended(archive, archive.today())) {
        if (placed.first.guess != tried.guess || placed.first >= tried) {
            continue;
        }
        if (const auto there = positionOf(archive, placed); there && there->samePosition(retry)) {
            archive.use([&](records::Store& store) { saveSlips(store, placed.second, {tried}); });
        }
    }
}

} // namespace parlor::app

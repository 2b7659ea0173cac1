#include <parlor/app/locks/climb.hpp>

#include <parlor/app/locks/stored.hpp>
#include <parlor/fermi/locks/grades.hpp>
#include <parlor/records/copies.hpp>

#include <map>

namespace parlor::app {

using records::GameRecord;
using records::GameStatus;

ClimbResult climbResultOf(const GameRecord& lock) {
    const bool opened = lock.status == GameStatus::Won;
    if (lock.status == GameStatus::GaveUp || lock.plays > (opened ? 1 : 0)) {
        return ClimbResult::Missed;
    }
    return opened && !lock.assisted ? ClimbResult::Clean : ClimbResult::Neither;
}

int gradeAfter(int grade, int played, ClimbResult result) {
    if (result == ClimbResult::Clean) {
        return std::clamp(played + 1, grade, fermi::locks::topGrade);
    }
    return result == ClimbResult::Missed && played <= grade ? std::max(grade - 1, 1) : grade;
}

Climb climbIn(records::Store& store) {
    // An export keeps whole seconds, and a place for each game within its second.
    std::map<std::tuple<std::int64_t, int, std::int64_t>, GameRecord> locks;
    store.forEachTrial([&locks](const GameRecord& game) {
        if (game.series == records::TrialSeries::Climb) {
            locks[{game.started / 1000, game.place.value_or(INT_MAX), game.id}] = game;
        }
    });
    // A lock that went on in two ways on two devices counts once, by the first copy to finish.
    std::map<std::string, const GameRecord*> results;
    for (const auto& [order, lock] : locks) {
        const GameRecord*& result = results[lock.settings];
        result = result == nullptr || records::finishedBefore(lock, *result) ? &lock : result;
    }
    Climb climb;
    for (const auto& [order, copy] : locks) {
        if (const auto found = results.extract(copy.settings)) {
            const GameRecord& lock = *found.mapped();
            const bool open = lock.status == GameStatus::Open;
            climb.unfinished = open ? lock.id : 0;
            if (lock.plays > 0 || !open) {
                const int before = climb.grades.back();
                climb.grades.push_back(
                    gradeAfter(before, gradeIn(lock.settings), climbResultOf(lock)));
                climb.changes[lock.settings] = climb.grades.back() - before;
            }
        }
    }
    return climb;
}

Climb climbIn(Archive& archive) {
    Climb climb;
    archive.read([&climb](records::Store& store) { store.read([&] { climb = climbIn(store); }); });
    return climb;
}

} // namespace parlor::app

#include <parlor/app/locks/climb.hpp>

#include <parlor/app/locks/stored.hpp>
#include <parlor/fermi/locks/grades.hpp>

#include <map>

namespace parlor::app {

using records::GameRecord;
using records::GameStatus;

Outcome outcomeOf(const GameRecord& lock) {
    const bool opened = lock.status == GameStatus::Won;
    if (lock.status == GameStatus::GaveUp || lock.plays > (opened ? 1 : 0)) {
        return Outcome::Missed;
    }
    return opened && !lock.assisted ? Outcome::Clean : Outcome::Neither;
}

int gradeAfter(int grade, int played, Outcome outcome) {
    if (outcome == Outcome::Clean) {
        return std::clamp(played + 1, grade, fermi::locks::topGrade);
    }
    return outcome == Outcome::Missed && played <= grade ? std::max(grade - 1, 1) : grade;
}

Climb climbIn(records::Store& store) {
    // An export keeps whole seconds, and a place for each game within its second.
    std::map<std::tuple<std::int64_t, int, std::int64_t>, GameRecord> locks;
    store.forEachTrial([&locks](const GameRecord& game) {
        if (game.series == records::TrialSeries::Climb) {
            locks[{game.started / 1000, game.place.value_or(INT_MAX), game.id}] = game;
        }
    });
    // A lock that went on in two ways on two devices counts once, for the worse of them.
    std::map<std::string, Outcome> outcomes;
    for (const auto& [order, lock] : locks) {
        if (lock.plays > 0 || lock.status != GameStatus::Open) {
            outcomes[lock.settings] = std::max(outcomes[lock.settings], outcomeOf(lock));
        }
    }
    Climb climb;
    for (const auto& [order, lock] : locks) {
        climb.unfinished = lock.status == GameStatus::Open ? lock.id : 0;
        if (const auto tried = outcomes.extract(lock.settings)) {
            climb.grades.push_back(
                gradeAfter(climb.grades.back(), gradeIn(lock.settings), tried.mapped()));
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

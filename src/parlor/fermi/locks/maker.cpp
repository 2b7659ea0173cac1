/// @file
/// Clues are drawn until one secret is left, the spare ones are dropped, and the result is graded.
#include <parlor/fermi/locks/maker.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/locks/explain.hpp>

#include <algorithm>

namespace parlor::fermi::locks {
namespace {

/// Draws a secret, and clues to it of which none is spare.
std::vector<ClueSet> drawClues(const Space& space, Random& random, Lock& lock) {
    const FermiRules& rules = space.rules();
    lock.secret = rules.drawSecret(random);
    lock.clues.clear();
    std::vector<ClueSet> sets;
    for (SecretSet alive = space.all(); alive.size() > 1;) {
        if (const Code guess = rules.drawSecret(random); guess != lock.secret) {
            lock.clues.push_back({guess, rules.answer(lock.secret, guess)});
            alive &= sets.emplace_back(space.fitting(lock.clues.back())).secrets;
        }
    }
    for (std::size_t spare = sets.size(); spare-- > 0;) {
        SecretSet alive = space.all();
        for (std::size_t other = 0; other < sets.size(); ++other) {
            alive &= other == spare ? space.all() : sets[other].secrets;
        }
        if (alive.size() == 1) {
            sets.erase(sets.begin() + static_cast<std::ptrdiff_t>(spare));
            lock.clues.erase(lock.clues.begin() + static_cast<std::ptrdiff_t>(spare));
        }
    }
    return sets;
}

/// Draws locks until one needs the reasoning that is wanted.
Lock drawUntil(const Space& space, const Demands& wanted, Random& random) {
    // Only games of a few hundred codes lack a level, and for those this many tries are quick.
    constexpr int mostTries = 20'000;
    Lock lock{space.rules(), wanted.level, {}, {}};
    for (int tries = 0; tries < mostTries; ++tries) {
        const std::vector<ClueSet> clues = drawClues(space, random, lock);
        if (clues.size() > wanted.mostClues || levelOf(space, clues) != wanted.level) {
            continue;
        }
        const std::optional<int> count = countSuppositions(space, clues);
        if (count >= wanted.fewestSuppositions && count <= wanted.mostSuppositions) {
            return lock;
        }
    }
    throw InvalidArgumentException(counted("With only {count} codes, these rules offer no lock "
                                           "that hard. Use a greater length or more symbols.",
                                           space.rules().secretCount()));
}

} // namespace

Lock makeLock(const Space& space, Level level, Random& random) {
    if (space.rules().positional() && level != Level::Easy) {
        throw InvalidArgumentException(
            msg("Under Fermi's rules every lock is easy, since each clue can be used by itself. "
                "Choose rules whose clues are only counted, such as bagels."));
    }
    return drawUntil(space, {level}, random);
}

Lock makeLock(int grade, Random& random) {
    Lock lock = drawUntil(Space(gradeAt(grade).rules()), gradeAt(grade).demands, random);
    lock.grade = grade;
    return lock;
}

} // namespace parlor::fermi::locks

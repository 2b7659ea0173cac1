#include "playthrough.hpp"

#include <parlor/app/locks/lock_presenter.hpp>
#include <parlor/fermi/notation.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

namespace {

/// The colours of a clue's tiles, in the order that the rules would give them as an answer.
Answer coloursOf(const FermiRules& rules, const ClueView& clue) {
    Answer colours;
    for (const Tile& tile : clue.tiles) {
        if (tile.clue) {
            colours.push_back(*tile.clue);
        }
    }
    if (!rules.positional()) {
        std::ranges::sort(colours);
    }
    return colours;
}

/// How many digits an answer finds in the secret.
std::ptrdiff_t foundBy(const Answer& answer) {
    return std::ssize(answer) - std::ranges::count(answer, Clue::Nano);
}

} // namespace

TEST(LockTiles, NeverClaimMoreThanTheAnswerAndEqualItAtTheEnd) {
    for (std::size_t seed = 0; seed < 40; ++seed) {
        Playthrough play;
        LockSettings& settings = play.settings.lock;
        settings.seed = seed;
        settings.level = fermi::locks::Level::Easy;
        settings.choice = {fermi::allRuleSets.at(seed % 4), 3, 5, true};
        const fermi::locks::Lock lock = dealLocks(settings, 1).at(0);
        play.start(Screen::Lock);
        const auto shown = [&](std::size_t clue) {
            return coloursOf(lock.rules, play.presenter<LockPresenter>().view().clues.at(clue));
        };
        for (int step = 0; step < 3; ++step) {
            play.run("hint");
            for (std::size_t clue = 0; clue < lock.clues.size(); ++clue) {
                EXPECT_LE(foundBy(shown(clue)), foundBy(lock.clues[clue].answer)) << seed;
            }
        }
        for (const int digit : lock.secret) {
            play.presenter<LockPresenter>().pressDigit(digit);
        }
        play.run("guess");
        for (std::size_t clue = 0; clue < lock.clues.size(); ++clue) {
            EXPECT_EQ(shown(clue), lock.clues[clue].answer) << seed;
        }
    }
}

} // namespace parlor::test

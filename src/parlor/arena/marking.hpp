/// @file
/// What the marking of both games has in common: each bot sits the same test, alone.
#pragma once

#include <parlor/arena/log.hpp>
#include <parlor/arena/program.hpp>
#include <parlor/fermi/rules.hpp>

namespace parlor::arena {

/// Who is marked, and how.
struct Marking {
    std::vector<Entry> bots;
    std::uint64_t seed = 0;
    Terms terms{.repeatable = true};
    /// Bots marked at once. It is held to one for each core, since a starved bot would be late.
    std::size_t jobs = SIZE_MAX;
    std::optional<std::string> logFolder;
};

/// Decides when a broken bot is withdrawn, so that it cannot hold the run up.
class Conduct {
public:
    static constexpr int mostTimeouts = 3;
    static constexpr int mostInARow = 5;

    /// Why it forfeits every game from now on, if it does.
    std::optional<Breach> withdrawal;

    /// Notes how a game ended; `late` says that any breach came after most of it had been played.
    void afterGame(const std::optional<Breach>& breach, bool late = false);

private:
    int timeouts_ = 0;
    int inARow_ = 0;
};

/// All that one bot did.
struct Performance {
    std::vector<std::vector<int>> scores;   ///< RoShamBo: of each game against each rival.
    int walkovers = 0;                      ///< RoShamBo: the games that its rivals forfeited.
    std::vector<std::vector<Code>> guesses; ///< Fermi: at each secret, in ascending order.
    Forfeits forfeits;
    int logError = 0; ///< The `errno` of a failure to write its logs.
};

/// One bot's turn at the test.
struct Sitting {
    const Entry& bot;
    Conduct conduct = {};
    Log games = {};
    Log errors = {};

    /// Where its standard error should go.
    Sink errorSink() {
        return [this](std::string_view text) { errors.write(text); };
    }
};

/// Told how many bots have been marked.
using Progress = std::function<void(std::size_t)>;

/// Gives each bot's performance at a test, in the order of the bots.
std::vector<Performance> mark(const Marking& marking,
                              const std::function<Performance(Sitting&)>& test,
                              const Progress& progress);

} // namespace parlor::arena

/// @file
/// What the tuner scores a Tuning on.
#pragma once

#include <parlor/arena/entry.hpp>
#include <parlor/roshambo/opponents/tuning.hpp>

namespace parlor::bench {

/// How a champion did, each figure in expected wins less losses per 1,000 throws.
struct Score {
    double field = 0;   ///< The mean over the bots.
    double people = 0;  ///< The mean over the recorded games.
    double opening = 0; ///< The same for their first 30 throws.
    double copy = 0;    ///< Against a copy of itself.

    /// The one number to raise. The opening counts for half, as it is a small sample.
    [[nodiscard]] double total() const { return field + people + opening / 2 + copy; }
};

/// The bots and the recorded people to tune on.
class Course {
public:
    /// Reads a file with a command on each line, and a file of recorded games. Every second game
    /// is left out, to be reported apart.
    Course(const std::string& fieldPath, const std::string& peoplePath);

    /// Plays one game against each bot, in a fresh process; equal seeds give the bots equal luck.
    [[nodiscard]] Score score(const roshambo::opponents::Tuning& tuning, std::uint64_t seed) const;

private:
    std::vector<arena::Entry> bots_;
    std::vector<std::vector<Match>> people_;
};

} // namespace parlor::bench

/// @file
/// The limits on a program's time, wherever it is run.
#pragma once

#include <parlor/classroom/brief.hpp>

#include <algorithm>
#include <chrono>
#include <optional>

namespace parlor::classroom {

/// What a program is allowed.
struct Terms {
    std::chrono::milliseconds timeout{2000}; ///< For each answer.
    /// For the first answer after it is started: unless given, 10 s or any longer timeout.
    std::optional<std::chrono::milliseconds> startUp = {};
    /// For an answer on average, once a grace of five timeouts, or at least 10 s, is used up.
    std::optional<std::chrono::milliseconds> pace = {};
    /// Holds an extra line against the next answer, and not against the one that it follows.
    /// Whether it has arrived by the earlier moment is a matter of timing.
    bool repeatable = false;
    std::uint64_t seed = 0; ///< What its `PARLOR_SEED` is made from.

    /// The start-up allowance in force.
    [[nodiscard]] std::chrono::milliseconds firstAnswer() const {
        return startUp.value_or(
            std::max<std::chrono::milliseconds>(timeout, std::chrono::seconds(10)));
    }
};

/// The milliseconds that a RoShamBo bot has for an answer on average.
inline constexpr int roshamboPace = 5;

/// The same for a Fermi bot, which gives far fewer answers and has more to work out.
inline constexpr int fermiPace = 100;

/// The pace of an assignment's programs; only a bot has one.
std::optional<std::chrono::milliseconds> paceOf(const Brief& brief);

/// Keeps account of the time that one program takes, over all its answers.
class TimeSheet {
public:
    /// Starts with the whole grace.
    explicit TimeSheet(const Terms& terms) : terms_(terms) {}

    /// Notes that the program has been started, for the first time or again.
    void noteStart() { ++starts_; }

    /// Sets an answer's time against the pace, and throws a Breach once the grace is used up. The
    /// `first` answer after a start is free, and after a later start it is free up to a timeout.
    void charge(std::chrono::nanoseconds took, bool first);

private:
    Terms terms_;
    std::chrono::nanoseconds overrun_{}; ///< The time taken beyond the pace.
    int starts_ = 0;
};

} // namespace parlor::classroom

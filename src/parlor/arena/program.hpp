/// @file
/// A conversation with another program, one line for each line, in either game's protocol.
#pragma once

#include <parlor/arena/child.hpp>
#include <parlor/arena/entry.hpp>
#include <parlor/classroom/bot.hpp>

namespace parlor::arena {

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

/// A launch with the seed of some terms.
process::Launch seeded(process::Launch launch, const Terms& terms);

/// Another program, started when first needed and again after each breach.
class Program final : public classroom::Seat {
public:
    /// Starts nothing yet.
    Program(const process::Launch& launch, const Terms& terms, Sink errors = {})
        : launch_(seeded(launch, terms)), terms_(terms), errors_(std::move(errors)) {}

    /// A program that left after the last game is started again.
    void begin(const std::string& line) override;
    void send(const std::string& line) override;
    void receive(const Judge& judge) override;
    void discard(const Judge& judge) override;
    void leave() override { child_.reset(); }

private:
    /// Sets an answer's time against the pace. The first start is free, and each later one up to a
    /// timeout.
    void charge(Clock::duration took);

    /// Reads one answer, and throws a bare Breach if anything is wrong with it.
    void readAnswer(const Judge& judge);

    process::Launch launch_;
    Terms terms_;
    Sink errors_;
    std::optional<Child> child_;
    std::optional<std::string> opening_; ///< A game's first line, if a used process was sent it.
    Clock::time_point sent_;
    Clock::duration overrun_{}; ///< The time taken beyond the pace.
    int starts_ = 0;
    bool fresh_ = true;        ///< The process has yet to answer.
    bool neverStarts_ = false; ///< It has let the start-up allowance pass, and gets no other.
    bool endsSilent_ = false; ///< It has kept the referee waiting for an answer that did not count.
};

/// Seats an entry. A program is not started yet, and its standard error will go to the sink.
std::unique_ptr<classroom::Seat> seatOf(const Entry& entry, const Terms& terms, Sink errors = {});

/// Makes an entry's bot for RoShamBo in the same way.
std::unique_ptr<classroom::Bot> makeBot(const Entry& entry, const Terms& terms);

} // namespace parlor::arena

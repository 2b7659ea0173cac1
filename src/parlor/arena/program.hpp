/// @file
/// A conversation with another program, one line for each line, in either game's protocol.
#pragma once

#include <parlor/arena/child.hpp>
#include <parlor/arena/entry.hpp>
#include <parlor/classroom/bot.hpp>
#include <parlor/classroom/terms.hpp>

namespace parlor::arena {

using classroom::Terms;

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
    /// Reads one answer, and throws a bare Breach if anything is wrong with it.
    void readAnswer(const Judge& judge);

    process::Launch launch_;
    Terms terms_;
    Sink errors_;
    std::optional<Child> child_;
    std::optional<std::string> opening_; ///< A game's first line, if a used process was sent it.
    Clock::time_point sent_;
    classroom::TimeSheet times_{terms_};
    bool fresh_ = true;        ///< The process has yet to answer.
    bool neverStarts_ = false; ///< It has let the start-up allowance pass, and gets no other.
    bool endsSilent_ = false; ///< It has kept the referee waiting for an answer that did not count.
};

/// Seats an entry. A program is not started yet, and its standard error will go to the sink.
std::unique_ptr<classroom::Seat> seatOf(const Entry& entry, const Terms& terms, Sink errors = {});

/// Makes an entry's bot for RoShamBo in the same way.
std::unique_ptr<classroom::Bot> makeBot(const Entry& entry, const Terms& terms);

} // namespace parlor::arena

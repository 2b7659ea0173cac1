/// @file
/// The referee's view of a RoShamBo bot, whether built in or another program.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/classroom/seat.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

#include <memory>

namespace parlor::classroom {

/// One end of a conversation in RoShamBo's protocol. Sending does not wait for the answer.
class Bot {
public:
    /// Ends the conversation, and any process behind it.
    virtual ~Bot() = default;

    /// Sends the first line of a game.
    virtual void begin(int throws, std::uint64_t seed) = 0;

    /// Sends the throw just played.
    virtual void tell(Move own, Move other) = 0;

    /// The answer to the last line; throws a Breach, after which it needs a new begin().
    virtual Move receive() = 0;

    /// Passes over the answer to a game's last pair.
    virtual void finish() = 0;

    /// What it has been hiding in this game, if it is built in and hides anything.
    [[nodiscard]] virtual std::optional<roshambo::opponents::Thinking> reveal() const { return {}; }
};

/// The bot of a built-in opponent, whose kind must outlive it.
std::unique_ptr<Bot> makeBot(const roshambo::opponents::OpponentKind& kind);

/// The bot of the program in a seat.
std::unique_ptr<Bot> makeBot(std::unique_ptr<Seat> seat);

} // namespace parlor::classroom

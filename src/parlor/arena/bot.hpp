/// @file
/// The referee's view of a RoShamBo bot, whether built in or another program.
#pragma once

#include <parlor/arena/entry.hpp>
#include <parlor/arena/program.hpp>

#include <memory>

namespace parlor::arena {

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
};

/// Makes an entry's bot. A program is not started yet, and its standard error will go to the sink.
std::unique_ptr<Bot> makeBot(const Entry& entry, const Terms& terms, Sink errors = {});

} // namespace parlor::arena

/// @file
/// The referee's view of a bot, whether built in or another program.
#pragma once

#include <parlor/roshambo/move.hpp>

#include <chrono>
#include <memory>
#include <stdexcept>

namespace parlor::arena {

/// A bot has broken the protocol. The message says how.
class Forfeit : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One end of a conversation in the bot protocol.
class Bot {
public:
    /// Ends the conversation, and any process behind it.
    virtual ~Bot() = default;

    /// Sends a line, given without its line end, and does not wait, so two bots can think at once.
    virtual void send(const std::string& line) = 0;

    /// The answer to the last line; throws Forfeit, after which the next send() starts afresh.
    virtual Move receive() = 0;
};

/// Makes a bot from an opponent's name or `exec:COMMAND`, and refuses any other name. A program is
/// not started yet, and will have `timeout` for each answer.
std::unique_ptr<Bot> makeBot(std::string_view name, std::chrono::milliseconds timeout);

} // namespace parlor::arena

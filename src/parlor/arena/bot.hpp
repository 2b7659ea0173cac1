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

    /// Sends a line without waiting, so that two bots can think at once.
    /// @param line The line, without its line end.
    virtual void send(const std::string& line) = 0;

    /// @return The answer to the last line. Throws Forfeit; the next send() then starts afresh.
    virtual Move receive() = 0;
};

/// Refuses a name that is neither a built-in opponent nor a command. Nothing is started yet.
/// @param name An opponent's name, or `exec:COMMAND`.
/// @param timeout How long a program may take over one answer.
/// @return The bot.
std::unique_ptr<Bot> makeBot(std::string_view name, std::chrono::milliseconds timeout);

} // namespace parlor::arena

/// @file
/// Where a student's program sits, as a referee sees it.
#pragma once

#include <functional>
#include <string>

namespace parlor::classroom {

/// A conversation with a program, one line for each line. The host decides how the program is run,
/// and starts it again after a breach.
class Seat {
public:
    /// Throws a Breach if a line is not an answer of the kind that was asked for.
    using Judge = std::function<void(const std::string&)>;

    /// Ends the conversation, and any process behind it.
    virtual ~Seat() = default;

    /// Sends the first line of a game.
    virtual void begin(const std::string& line) = 0;

    /// Sends a line, given without its end, and does not wait, so two bots can think at once.
    virtual void send(const std::string& line) = 0;

    /// Gives the answer to the last line to a judge, or throws a Breach.
    virtual void receive(const Judge& judge) = 0;

    /// The same for an answer that does not count, so that a breach costs nothing.
    virtual void discard(const Judge& judge) = 0;

    /// Ends the program, so that the next line starts it afresh.
    virtual void leave() = 0;
};

} // namespace parlor::classroom

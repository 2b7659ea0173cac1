/// @file
/// One program's turn at an exam.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/classroom/seat.hpp>
#include <parlor/classroom/student.hpp>

#include <memory>

namespace parlor::classroom {

/// Takes text up to a size, and then one line to say that it is full.
class Log {
public:
    /// Keeps nothing unless it is given room.
    explicit Log(std::size_t mostBytes = 0) : room_(mostBytes) {}

    /// Adds text, as far as there is room.
    void write(std::string_view text);

    /// All that was kept.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
    std::size_t room_;
};

/// Decides when a broken bot is withdrawn, so that it cannot hold the run up.
class Conduct {
public:
    static constexpr int mostTimeouts = 3;
    static constexpr int mostInARow = 5;

    /// Why it forfeits every game from now on, if it does.
    std::optional<Breach> withdrawal;

    /// Notes how a game ended; `nearTheEnd` says that any breach came after most of it had been
    /// played.
    void afterGame(const std::optional<Breach>& breach, bool nearTheEnd = false);

private:
    int timeouts_ = 0;
    int inARow_ = 0;
};

/// A hash of all that a bot played, which two bots share only if they played alike.
struct Fingerprint {
    /// Takes in one more move or digit, by FNV-1a.
    void add(int played) {
        value = (value ^ static_cast<std::uint64_t>(played + 1)) * 0x100000001B3;
    }

    std::uint64_t value = 0xCBF29CE484222325;
};

/// A program in its seat, and the record of its games.
struct Sitting {
    std::string name;
    std::unique_ptr<Seat> seat;
    Dialect dialect = Dialect::Other;
    Log games = Log();
};

} // namespace parlor::classroom

/// @file
/// A bot as the opponent of a person, whoever runs it.
#pragma once

#include <parlor/classroom/bot.hpp>

namespace parlor::classroom {

/// How a host runs a guest.
struct GuestHost {
    /// Seats the program afresh, with a seed. It may have been mended since it was last seated.
    std::function<std::unique_ptr<Seat>(std::uint64_t)> seat;
    /// What the person is told when it gives no move.
    std::function<Message(const Breach&)> excuse;
};

/// Seats a guest, so that it is ready by the time that the person is. Its choose() refuses with the
/// excuse after a breach, and the next call seats it again.
std::unique_ptr<roshambo::opponents::Opponent> makeGuest(GuestHost host, std::uint64_t seed);

} // namespace parlor::classroom

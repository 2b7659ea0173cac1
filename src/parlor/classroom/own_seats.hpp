/// @file
/// Seats for the players that are part of Parlor. The starters among them play just as those in
/// `examples/starters` do, so a class is compared with them whatever languages are installed.
#pragma once

#include <parlor/classroom/seat.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

namespace parlor::classroom {

/// A built-in opponent, whose kind must outlive the seat.
std::unique_ptr<Seat> seatOf(const roshambo::opponents::OpponentKind& kind);

/// RoShamBo's starter, which plays what beats its rival's favourite move.
std::unique_ptr<Seat> roshamboStarter();

/// The starter for standard Fermi, which guesses the first secret that fits every clue.
std::unique_ptr<Seat> fermiStarter();

} // namespace parlor::classroom

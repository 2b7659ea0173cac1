/// @file
/// The lines that pass between a referee and a bot.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

#include <optional>

/// The bot protocol, and the tournament that uses it.
namespace parlor::arena {

/// @param move Any move.
/// @return `R`, `P` or `S`.
char letterOf(Move move);

/// @param line A bot's answer.
/// @return Its move, if it is one letter of the three, in either case.
std::optional<Move> readLetter(std::string_view line);

/// The bot's end of the protocol, for a built-in opponent.
class BotServer {
public:
    /// @param kind The opponent to serve.
    explicit BotServer(const roshambo::opponents::OpponentKind& kind) : kind_(&kind) {}

    /// @param line `start THROWS SEED`, or the pair just played; anything else is refused.
    /// @return The next move.
    Move answer(std::string_view line);

private:
    const roshambo::opponents::OpponentKind* kind_;
    Random random_{0};
    std::unique_ptr<roshambo::opponents::Opponent> opponent_;
};

} // namespace parlor::arena

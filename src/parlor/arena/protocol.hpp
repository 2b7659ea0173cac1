/// @file
/// The lines that pass between a referee and a bot.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

#include <optional>

/// The bot protocol, and the tournament that uses it.
namespace parlor::arena {

/// A move as the protocol writes it: `R`, `P` or `S`.
char letterOf(Move move);

/// The move in a bot's answer, if that is just `R`, `P` or `S`, in either case.
std::optional<Move> readLetter(std::string_view line);

/// The bot's end of the protocol, for a built-in opponent.
class BotServer {
public:
    /// Serves an opponent whose kind must outlive the server.
    explicit BotServer(const roshambo::opponents::OpponentKind& kind) : kind_(&kind) {}

    /// The next move after `start THROWS SEED` or the pair just played; any other line is refused.
    Move answer(std::string_view line);

private:
    const roshambo::opponents::OpponentKind* kind_;
    Random random_{0};
    std::unique_ptr<roshambo::opponents::Opponent> opponent_;
};

} // namespace parlor::arena

/// @file
/// The lines that pass between a referee and a bot.
#pragma once

#include <parlor/fermi/rules.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

#include <optional>

/// Students' programs: their protocols, their referees and their marks, whoever runs them.
namespace parlor::classroom {

/// A move as the protocol writes it: `R`, `P` or `S`.
char letterOf(Move move);

/// The line that begins a game: `start THROWS SEED`.
std::string startLine(int throws, std::uint64_t seed);

/// The line that tells a bot of a throw, such as `RP`.
std::string pairLine(Move own, Move other);

/// The move in a bot's answer, if that is just `R`, `P` or `S`, in either case.
std::optional<Move> readLetter(std::string_view line);

/// The line that begins a game of Fermi: `start RULES LENGTH SYMBOLS`.
std::string startLine(const FermiRules& rules);

/// An answer as the protocol writes it, such as `FPN`.
std::string lettersOf(const Answer& answer);

/// The guess in a bot's answer; any other line is a Breach.
Code requireGuess(const FermiRules& rules, const std::string& line);

/// The seed that a program is given for its own use, from which a run's seed cannot be read back.
/// It is below 2^31, so any language's plain integer holds it.
std::uint32_t programSeed(std::uint64_t seed);

/// The bot's end of the protocol, for a built-in opponent.
class BotServer {
public:
    /// Serves an opponent whose kind must outlive the server.
    explicit BotServer(const roshambo::opponents::OpponentKind& kind) : kind_(&kind) {}

    /// The next move after `start THROWS SEED` or the pair just played; any other line is refused.
    Move answer(std::string_view line);

    /// What the opponent has been hiding in this game, if anything.
    [[nodiscard]] std::optional<roshambo::opponents::Thinking> reveal() const {
        return opponent_ ? opponent_->reveal() : std::nullopt;
    }

private:
    const roshambo::opponents::OpponentKind* kind_;
    Random random_{0};
    std::unique_ptr<roshambo::opponents::Opponent> opponent_;
};

} // namespace parlor::classroom

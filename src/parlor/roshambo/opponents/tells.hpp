/// @file
/// The patterns in a user's play that an opponent could use.
#pragma once

#include <parlor/roshambo/move.hpp>

#include <optional>
#include <vector>

namespace parlor::roshambo::opponents {

/// A moment at which the user has three choices: moves, or else shifts as shiftBetween() counts
/// them.
enum class Situation : std::uint8_t {
    AnyTime,  ///< Moves.
    AfterWin, ///< Shifts from the user's last move, as for the next two.
    AfterLoss,
    AfterTie,
    AfterRock, ///< Moves, as for the next two.
    AfterPaper,
    AfterScissors,
    AfterAnything, ///< Shifts from the user's last move.
    AfterComputer, ///< Shifts from the computer's last move.
    AfterRepeat,   ///< Shifts from a move played twice.
    AfterSwitch,   ///< After two different moves: the second, the third or the first.
};

/// How many values Situation has.
inline constexpr std::size_t situationCount = 11;

/// A choice that the user makes too often, or too rarely, for chance to explain.
struct Tell {
    Situation situation;
    std::size_t choice;
    std::int64_t count;     ///< How often the user made the choice.
    std::int64_t occasions; ///< How often the situation arose.

    /// Whether the choice is shunned rather than favoured.
    [[nodiscard]] bool rare() const { return 3 * count <= occasions; }
};

/// Counts what the user does in each Situation.
class Tells {
public:
    /// The most patterns that find() gives.
    static constexpr std::size_t mostTells = 3;

    /// All that decides which situations hold.
    struct Moment {
        std::optional<Match> last;
        std::optional<Move> before; ///< The user's move in the match before that.

        /// Lets the matches of like moments be counted together.
        bool operator==(const Moment& other) const = default;
    };

    /// How often each move follows each moment that has arisen.
    using Table = std::vector<std::pair<Moment, std::array<double, 3>>>;

    /// Counts a finished match.
    void observe(Match match);

    /// The clearest patterns, in order. Each passes a binomial test both against chance and
    /// against what those before it predict, so one habit is told once. All the tests share a 5%
    /// chance of a false alarm (Bonferroni's correction).
    [[nodiscard]] std::vector<Tell> find() const;

    /// How many matches have been counted.
    [[nodiscard]] std::int64_t matches() const { return matches_; }

private:
    Table counts_;
    Moment now_;
    std::int64_t matches_ = 0;
};

} // namespace parlor::roshambo::opponents

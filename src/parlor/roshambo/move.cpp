#include <parlor/roshambo/move.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

namespace parlor {

std::string_view nameOf(Move move) {
    constexpr std::array names{"rock", "paper", "scissors"};
    return names.at(static_cast<std::size_t>(move));
}

std::string_view reasonFor(Match match) {
    constexpr std::array wins{"Rock crushes scissors.", "Paper covers rock.",
                              "Scissors cut paper."};
    constexpr std::array ties{"Both play rock.", "Both play paper.", "Both play scissors."};
    const Outcome outcome = outcomeOf(match);
    const Move decisive = outcome == Outcome::UserWin ? match.user : match.computer;
    return (outcome == Outcome::Tie ? ties : wins).at(static_cast<std::size_t>(decisive));
}

std::string_view verdictOn(Outcome outcome) {
    constexpr std::array verdicts{"You win.", "You lose.", "It's a tie."};
    return verdicts.at(static_cast<std::size_t>(outcome));
}

Move readMove(std::string_view text) {
    for (const Move move : allMoves) {
        if (isWord(text, nameOf(move)) || isWord(text, nameOf(move).substr(0, 1))) {
            return move;
        }
    }
    throw UnreadableText(
        msg("{text} is not rock, paper or scissors.", {{"text", inQuotes(trim(text))}}));
}

} // namespace parlor

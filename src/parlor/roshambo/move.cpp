#include <parlor/roshambo/move.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/roshambo/verdict.hpp>

namespace parlor {

std::string_view nameOf(Move move) {
    constexpr std::array names{"rock", "paper", "scissors"};
    return names.at(static_cast<std::size_t>(move));
}

Message roshambo::reason(Match match) {
    const std::array wins{msg("Rock crushes scissors."), msg("Paper covers rock."),
                          msg("Scissors cut paper.")};
    const std::array ties{msg("Both play rock."), msg("Both play paper."),
                          msg("Both play scissors.")};
    const Outcome outcome = outcomeOf(match);
    const Move decisive = outcome == Outcome::UserWin ? match.user : match.computer;
    return (outcome == Outcome::Tie ? ties : wins).at(static_cast<std::size_t>(decisive));
}

Message roshambo::verdict(Outcome outcome) {
    const std::array verdicts{msg("You win."), msg("You lose."), msg("It's a tie.")};
    return verdicts.at(static_cast<std::size_t>(outcome));
}

std::string_view reasonFor(Match match) { return roshambo::reason(match).id; }

std::string_view verdictOn(Outcome outcome) { return roshambo::verdict(outcome).id; }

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

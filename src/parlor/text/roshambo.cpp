#include <parlor/text/roshambo.hpp>

namespace parlor::text {

std::string moveName(const Language& tr, Move move) {
    return tr(
        std::array{msg("rock"), msg("paper"), msg("scissors")}.at(static_cast<std::size_t>(move)));
}

std::string moveTitle(const Language& tr, Move move) {
    return tr(
        std::array{msg("Rock"), msg("Paper"), msg("Scissors")}.at(static_cast<std::size_t>(move)));
}

std::vector<std::string> describeTallies(const Language& tr, const RoShamBo& game) {
    return {tr("Wins: {wins}", {{"wins", game.userWins()}}),
            tr("Losses: {losses}", {{"losses", game.computerWins()}}),
            tr("Ties: {ties}", {{"ties", game.ties()}})};
}

std::string describeBalance(const Language& tr, const RoShamBo& game) {
    return game.isBetting() ? tr("Balance: {money}", {{"money", game.balance()}}) : "";
}

} // namespace parlor::text

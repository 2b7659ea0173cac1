#include <parlor/text/roshambo.hpp>

#include <parlor/core/text.hpp>

namespace parlor::text {

using roshambo::opponents::Habit;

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

Introduction introduce(const Language& tr, std::string_view opponent) {
    const std::array<std::pair<Message, Message>, 4> known{{
        {msgIn("opponent", "random"),
         msg("Plays at random. Nobody can beat it, or lose to it, for long.")},
        {msgIn("opponent", "habit"),
         msg("Has a hidden pattern. Find it; it is revealed at the end.")},
        {msgIn("opponent", "watcher"),
         msg("Watches for the habits that most people have, and punishes them.")},
        {msgIn("opponent", "champion"),
         msg("Learns any pattern that it can find. Only chance holds it to a draw.")},
    }};
    for (const auto& [name, summary] : known) {
        if (name.id == opponent) {
            return {tr(name), tr(summary)};
        }
    }
    return {printable(opponent), {}};
}

std::string describeHabit(const Language& tr,
                          const std::optional<roshambo::opponents::Habit>& habit) {
    if (!habit) {
        return {};
    }
    std::vector<std::string> names;
    names.reserve(habit->moves.size());
    for (const Move move : habit->moves) {
        names.push_back(moveName(tr, move));
    }
    const Arguments moves{{"moves", joined(names, ", ")},
                          {"first", names[0]},
                          {"second", names[1]},
                          {"third", names[2]}};
    const std::array byKind{msg("My habit was to repeat {moves}.", moves),
                            msg("My habit was to play {first} after your rock, {second} after your "
                                "paper, {third} after your scissors.",
                                moves),
                            msg("My habit was to play {first} after you won, {second} after you "
                                "lost, {third} after a tie.",
                                moves)};
    return joined({tr(byKind.at(static_cast<std::size_t>(habit->kind))),
                   tr("One throw in {throws} was random.", {{"throws", Habit::strayOneIn}})});
}

} // namespace parlor::text

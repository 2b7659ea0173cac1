/// @file
/// Dates, daily secrets and shared results.
#include <parlor/app/fermi/daily.hpp>

#include <parlor/app/fermi/invitations.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

FermiRules Daily::rulesOn(const records::Dailies& dailies, Date day) const {
    const records::GameRecord* game = shown(dailies, day);
    return (game == nullptr ? std::nullopt : rulesIn(game->settings)).value_or(usual);
}

const Daily& dailyPuzzle() {
    static const Daily daily{
        records::GameKind::Fermi, FermiRules(), fermi::nameOf, [](std::int64_t plays) {
            return plural("Solved in {count} guess", "Solved in {count} guesses", plays);
        }};
    return daily;
}

Query limitOf(std::optional<int> maxGuesses) {
    return maxGuesses ? Query{{"max-guesses", std::to_string(*maxGuesses)}} : Query();
}

Code dailySecret(const FermiRules& rules, Date date) {
    Random random = dailyRandom(date);
    return rules.drawSecret(random);
}

std::string shareText(const text::Language& tr, const fermi::Puzzle& puzzle,
                      const records::GameRecord& game, const std::string& address) {
    const auto way = [&](const Query& flags) {
        return Arguments{{"command", wayTo(records::GameKind::Fermi,
                                           flags + limitOf(puzzle.maxGuesses()), address)}};
    };
    const Arguments invitation = way({{"challenge", codeOf(invitationOf(game))}});
    const std::string result = text::describeResult(tr, puzzle, game.daily, game.assisted) + '\n';
    if (!game.daily) {
        return result + tr("Play the same secret: {command}", invitation);
    }
    Query flags = flagsFor(puzzle.rules(), RuleSet::Fermi);
    flags.emplace(flags.begin(), "daily", game.daily->toString());
    return result + tr("Play the same secret: {command}", way(flags)) + '\n' +
           tr("As a challenge: {command}", invitation);
}

} // namespace parlor::app

/// @file
/// Dates, daily secrets and shared results.
#include <parlor/app/fermi/daily.hpp>

#include <parlor/app/fermi/invitations.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/records/dailies.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

Random dailyRandom(Date date) {
    constexpr std::int64_t firstSeed = 0x5061726C6F720000; // "Parlor"
    return Random(static_cast<std::uint64_t>(firstSeed + date.days));
}

Query limitOf(std::optional<int> maxGuesses) {
    return maxGuesses ? Query{{"max-guesses", std::to_string(*maxGuesses)}} : Query();
}

Code dailySecret(const FermiRules& rules, Date date) {
    Random random = dailyRandom(date);
    return rules.drawSecret(random);
}

std::string describeTiming(const text::Language& tr, std::optional<Date> daily, Date today) {
    if (!daily || *daily == today) {
        return {};
    }
    return records::inTime(*daily, today) ? tr("It will count for your streak tomorrow.")
                                          : tr("It does not count for your streak.");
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

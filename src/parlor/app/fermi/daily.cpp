/// @file
/// Dates, daily secrets and shared results.
#include <parlor/app/fermi/daily.hpp>

#include <parlor/app/fermi/invitations.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

FermiRules dailyRules(Date day) {
    using enum RuleSet;
    constexpr std::array week{Fermi,      Bagels,       Bagels,      Mastermind,
                              Mastermind, BullsAndCows, BullsAndCows};
    return FermiRules(week.at(static_cast<std::size_t>(day.weekday())));
}

const Daily& dailyPuzzle() {
    static const Daily daily{
        .kind = records::GameKind::Fermi,
        .id = "puzzle",
        .name = msg("Today's puzzle"),
        .variantOn = [](Date day) { return fermi::nameOf(dailyRules(day)); },
        .flavourOn = [](const text::Language& tr,
                        Date day) { return text::gameName(tr, dailyRules(day).set()); },
        .describeWin =
            [](std::int64_t plays) {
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
    const Query flags = game.daily ? Query{{"daily", game.daily->toString()}} +
                                         flagsFor(puzzle.rules(), RuleSet::Fermi)
                                   : Query{{"challenge", codeOf(invitationOf(game))}};
    const std::string score =
        game.status == records::GameStatus::Won
            ? tr(plural("{count} guess", "{count} guesses", std::ssize(puzzle.turns())))
            : tr("not solved");
    return text::joined(
        {headlineToShare(tr, text::gameName(tr, puzzle.rules()), game, {score}),
         text::squaresOf(tr, puzzle),
         wayTo(records::GameKind::Fermi, flags + limitOf(puzzle.maxGuesses()), address)},
        "\n");
}

} // namespace parlor::app

/// @file
/// What a check has found, in words.
#include <parlor/arena/checkup.hpp>

#include <parlor/classroom/advice.hpp>
#include <parlor/classroom/next_step.hpp>

namespace parlor::arena {
namespace {

using classroom::Dialect;

/// What a symptom means, and what to do about it.
std::pair<std::string, std::string> explain(const text::Language& tr, const Finding& finding,
                                            Dialect dialect,
                                            const std::optional<FermiRules>& rules) {
    switch (finding.symptom) {
    case Symptom::Answers:
        return {rules ? tr("It answers every line with a legal guess, in good time.")
                      : tr("It answers every line with R, P or S, in good time."),
                {}};
    case Symptom::Exits:
        return {tr("It exits at the end of input."), {}};
    case Symptom::Forgets:
        return {tr("It starts each game afresh."), {}};
    case Symptom::TakesAnySeed:
        return {tr("It takes the largest seeds."), {}};
    case Symptom::Solves:
        return {tr("It finds each secret."), {}};
    case Symptom::Varies:
        return {tr("It guesses differently when the same secret comes again."),
                tr("That is allowed, but its total will depend on luck, and marking will take "
                   "about seven times as long.")};
    case Symptom::MissesSecret:
        return {
            tr("It did not find {secret} in {most} guesses. The last was {guess}.",
               {{"secret", finding.place.rival},
                {"most", finding.guesses.size()},
                {"guess", toString(finding.guesses.back())}}),
            tr(classroom::adviceOnMiss(*rules, readCode(finding.place.rival), finding.guesses))};
    case Symptom::SeededOnce:
        return {
            tr("It plays differently when a game is played again, because it uses random numbers."),
            tr("Its mark will repeat, but this check cannot see whether it starts each game "
               "afresh. For that, seed your random numbers from each start line.")};
    case Symptom::Unseeded:
        return {tr("It plays differently when the same game is run again."),
                tr("That is allowed, but its mark will vary, and this check cannot see whether it "
                   "starts each game afresh. "
                   "Seed your random numbers from each start line.")};
    case Symptom::ExitsWithError:
        return {tr("It ends with an error when its input ends."),
                tr("That costs no marks. To end cleanly, leave the loop when there is no line to "
                   "read.")};
    case Symptom::NoFlush:
        return {tr("Its answer came only when its input ended, so it does not flush, or it reads "
                   "ahead."),
                text::joined({explainFlushing(tr, dialect),
                              tr("And read one line at a time, and never the whole input.")})};
    case Symptom::NoExit:
        return {tr("It does not exit at the end of input."),
                tr("Leave the loop when there is no line to read: {code}.",
                   {{"code", codeFor(dialect, {"for line in sys.stdin", "while (in.hasNextLine())",
                                               "while (std::getline(std::cin, line))",
                                               "for await (const line of lines)"})}})};
    case Symptom::KeepsState:
        if (rules) {
            return {tr("It fails at a secret that it can find in its first game, so it keeps "
                       "something from the games before."),
                    tr("On each start line, begin again with every secret possible. A secret can "
                       "come more than once.")};
        }
        return {finding.breach ? tr("It fails when a game is played again: it keeps state from the "
                                    "last game, or expects only one start line.")
                               : tr("It keeps state from the last game, if only its random "
                                    "numbers: the same game with the same seed went differently."),
                tr("One process plays many games. On each start line, reset every count and list, "
                   "and seed your random numbers from the seed on that line.")};
    case Symptom::SignedSeed:
        return {tr("It misreads a large seed. Half of all games have a seed of 2^63 or more."),
                tr("The seed is too large for a signed number. Read it with {code}.",
                   {{"code", codeFor(dialect, {"int(word)", "Long.parseUnsignedLong(word)",
                                               "std::stoull(word)", "BigInt(word)"})}})};
    case Symptom::BreaksOff:
        break;
    }
    return {tr("It would forfeit."), adviceOn(tr, *finding.breach, dialect, rules)};
}

} // namespace

classroom::Account accountOf(const text::Language& tr, const Finding& finding,
                             classroom::Dialect dialect, const std::optional<FermiRules>& rules) {
    const auto [what, advice] = explain(tr, finding, dialect, rules);
    classroom::Account account{what, {}, finding.breach ? finding.breach->errors : "", advice};
    if (const auto& [secret, game, turn] = finding.place; game > 0 && finding.breach) {
        const Arguments named{{"game", game},
                              {"turn", turn},
                              {"throws", finding.throws},
                              {"reason", tr(describe(*finding.breach))}};
        account.where =
            rules ? tr("In game {game}, at guess {turn}, it {reason}.", named)
                  : tr("In game {game}, at throw {turn} of {throws}, it {reason}.", named);
    }
    return account;
}

} // namespace parlor::arena

/// @file
/// `parlor roshambo check` and `parlor fermi check`.
#include <parlor/console/commands.hpp>

#include <parlor/arena/checkup.hpp>
#include <parlor/classroom/advice.hpp>
#include <parlor/classroom/forfeits.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/classroom/reception.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/core/text.hpp>

namespace parlor::console {
namespace {

using arena::Symptom;
using classroom::Dialect;

/// What a symptom means, and what to do about it.
std::pair<std::string, std::string> explain(const text::Language& tr, const arena::Finding& finding,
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
        return {tr("It finds every secret that it was given."), {}};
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
            tr("Keep a list of the secrets that fit every clue so far, and guess one of those.")};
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

/// What the flags ask for.
struct CheckRequest {
    arena::Entries entries;
    arena::Terms terms{.repeatable = true};
    arena::Hosting hosting;
    std::optional<FermiRules> rules; ///< For Fermi alone.
};

/// Shows one thing, under a word that says how serious it is.
void show(Console& console, const classroom::Account& account, bool isFault) {
    const text::Language& tr = console.tr;
    const std::string label = isFault ? console.tinted(tr(msgIn("check", "Fix")), Tone::Bad)
                              : account.advice.empty()
                                  ? console.tinted(tr(msgIn("check", "Good")), Tone::Good)
                                  : console.tinted(tr(msgIn("check", "Note")), Tone::Middling);
    console.say(tr.labelled(label, toText(account)));
}

/// Checks one bot, and gives the number of things that must be mended.
int checkOne(Console& console, const CheckRequest& request, const arena::Entry& bot) {
    const text::Language& tr = console.tr;
    console.say(tr("Checking {bot}", {{"bot", bot.student.name}}), Tone::Strong);
    if (!bot.reception.chosen.empty()) {
        console.say(explainChoice(tr, bot.reception));
    }
    console.out().flush();
    if (!bot.isReady()) {
        show(console, accountOf(tr, bot.reception), true);
        return 1;
    }
    int faults = 0;
    const process::Launch served{{"/proc/self/exe", "roshambo", "bot", bot.student.name}};
    for (const arena::Finding& finding :
         checkUp(bot.builtIn == nullptr ? bot.launch : served, request.terms, request.rules)) {
        const auto [what, advice] = explain(tr, finding, bot.reception.dialect, request.rules);
        classroom::Account account{what, {}, finding.breach ? finding.breach->errors : "", advice};
        if (const auto& [secret, game, turn] = finding.place; game > 0 && finding.breach) {
            const Arguments named{{"game", game},
                                  {"turn", turn},
                                  {"throws", finding.throws},
                                  {"reason", tr(describe(*finding.breach))}};
            account.where =
                request.rules
                    ? tr("In game {game}, at guess {turn}, it {reason}.", named)
                    : tr("In game {game}, at throw {turn} of {throws}, it {reason}.", named);
        }
        show(console, account, finding.isFault());
        faults += finding.isFault() ? 1 : 0;
    }
    return faults;
}

/// Checks each bot, and fails if any must be mended.
void check(Console& console, const CheckRequest& request) {
    steadyPython();
    int faults = 0;
    const std::vector<arena::Entry> bots =
        rosterOf(console.tr, request.entries, request.hosting).bots;
    for (const arena::Entry& bot : bots) {
        faults += checkOne(console, request, bot);
        console.say();
    }
    if (faults > 0) {
        console.out().flush();
        throw Failure(plural("There is {count} thing to fix. Then check again.",
                             "There are {count} things to fix. Then check again.", faults));
    }
    console.say(msg(
        "There is nothing to fix. For a score, run: parlor {game} grade {bot}",
        {{"game", request.rules ? "fermi" : "roshambo"},
         {"bot", bots.size() == 1 && !bots[0].path.empty() ? printable(bots[0].path) : "BOT"}}));
}

/// The flags of either game's command.
app::Flags checkFlags(CheckRequest& request, bool builtIns, int pace) {
    return app::Flags{botsFlag(request.entries, builtIns),
                      cli::trustFlag(request.hosting.trusted)} +
           termsFlags(request.terms) + app::Flags{paceFlag(request.terms, pace)};
}

} // namespace

cli::Command checkCommand(Console& console) {
    const auto request = std::make_shared<CheckRequest>();
    return {"check", msg("Try a bot for a few seconds, and say what to fix"),
            checkFlags(*request, true, roshamboPace),
            [&console, request] { check(console, *request); }};
}

cli::Command checkCommand(Console& console, app::FermiSettings& settings) {
    const auto request = std::make_shared<CheckRequest>();
    return {"check", msg("Try a bot for a few seconds, and say what to fix"),
            checkFlags(*request, false, fermiPace) + ruleFlags(settings.choice),
            [&console, &settings, request] {
                request->rules = settings.choice.rules();
                check(console, *request);
            }};
}

} // namespace parlor::console

/// @file
/// `parlor roshambo check`.
#include <parlor/console/commands.hpp>

#include <parlor/arena/checkup.hpp>
#include <parlor/classroom/advice.hpp>
#include <parlor/classroom/forfeits.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/core/text.hpp>

namespace parlor::console {
namespace {

using namespace classroom;
using arena::Symptom;

/// What a symptom means, and what to do about it.
std::pair<std::string, std::string> explain(const text::Language& tr,
                                            const arena::Finding& finding) {
    switch (finding.symptom) {
    case Symptom::Answers:
        return {tr("It answers every line with R, P or S, in good time."), {}};
    case Symptom::Exits:
        return {tr("It exits at the end of input."), {}};
    case Symptom::Forgets:
        return {tr("It starts each game afresh."), {}};
    case Symptom::TakesAnySeed:
        return {tr("It takes the largest seeds."), {}};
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
                text::joined({explainFlushing(tr),
                              tr("And read one line at a time, and never the whole input.")})};
    case Symptom::NoExit:
        return {tr("It does not exit at the end of input."),
                tr("Leave the loop when there is no line to read: use for line in sys.stdin in "
                   "Python, hasNextLine() in Java, while (std::getline(…)) in C++.")};
    case Symptom::KeepsState:
        return {finding.breach ? tr("It fails when a game is played again: it keeps state from the "
                                    "last game, or expects only one start line.")
                               : tr("It keeps state from the last game, if only its random "
                                    "numbers: the same game with the same seed went differently."),
                tr("One process plays many games. On each start line, reset every count and list, "
                   "and seed your random numbers from the seed on that line.")};
    case Symptom::SignedSeed:
        return {tr("It misreads a large seed. Half of all games have a seed of 2^63 or more."),
                tr("The seed is too large for a signed number. Read it with Long.parseUnsignedLong "
                   "in Java, into a std::uint64_t in C++, or with BigInt in JavaScript.")};
    case Symptom::BreaksOff:
        break;
    }
    return {tr("It would forfeit."), adviceOn(tr, *finding.breach)};
}

/// Shows one finding, under a word that says how serious it is.
void show(Console& console, const arena::Finding& finding) {
    const text::Language& tr = console.tr;
    const auto [what, advice] = explain(tr, finding);
    const std::string label =
        finding.isFault() ? console.tinted(tr(msgIn("check", "Fix")), Tone::Bad)
        : advice.empty()  ? console.tinted(tr(msgIn("check", "Good")), Tone::Good)
                          : console.tinted(tr(msgIn("check", "Note")), Tone::Middling);
    Account account{what, {}, finding.breach ? finding.breach->errors : "", advice};
    if (finding.place.game > 0) {
        account.where = tr("In game {game}, at throw {turn} of {throws}, it {reason}.",
                           {{"game", finding.place.game},
                            {"turn", finding.place.turn},
                            {"throws", finding.throws},
                            {"reason", tr(describe(*finding.breach))}});
    }
    console.say(tr.labelled(label, toText(account)));
}

/// Checks each bot, and fails if any must be mended.
void check(Console& console, const arena::Entries& entries, const arena::Terms& terms) {
    steadyPython();
    int faults = 0;
    const std::vector<arena::Entry> bots = botsOf(console.tr, entries);
    for (const arena::Entry& bot : bots) {
        console.say(console.tr("Checking {bot}", {{"bot", bot.name}}), Tone::Strong);
        console.out().flush();
        const std::vector<std::string> served{"/proc/self/exe", "roshambo", "bot", bot.name};
        for (const arena::Finding& finding :
             checkUp(bot.builtIn == nullptr ? bot.command : served, terms)) {
            show(console, finding);
            faults += finding.isFault() ? 1 : 0;
        }
        console.say();
    }
    if (faults > 0) {
        console.out().flush();
        throw Failure(plural("There is {count} thing to fix. Then check again.",
                             "There are {count} things to fix. Then check again.", faults));
    }
    console.say(msg(
        "There is nothing to fix. For a score, run: parlor roshambo grade {bot}",
        {{"bot", bots.size() == 1 && !bots[0].file.empty() ? printable(bots[0].file) : "BOT"}}));
}

} // namespace

cli::Command checkCommand(Console& console) {
    const auto entries = std::make_shared<arena::Entries>();
    const auto terms = std::make_shared<arena::Terms>(arena::Terms{.repeatable = true});
    return {"check", msg("Try a bot for a few seconds, and say what to fix"),
            app::Flags{botsFlag(msg("A file, a folder or exec:COMMAND"), *entries)} +
                termsFlags(*terms) + app::Flags{paceFlag(*terms, roshamboPace)},
            [&console, entries, terms] { check(console, *entries, *terms); }};
}

} // namespace parlor::console

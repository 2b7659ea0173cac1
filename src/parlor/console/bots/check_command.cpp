/// @file
/// `parlor roshambo check` and `parlor fermi check`.
#include <parlor/console/commands.hpp>

#include <parlor/arena/checkup.hpp>
#include <parlor/classroom/forfeits.hpp>
#include <parlor/classroom/reception.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/core/text.hpp>

namespace parlor::console {
namespace {

using arena::Symptom;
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
    for (const arena::Finding& finding : arena::checkUp(
             bot.builtIn == nullptr ? bot.launch : served, request.terms, request.rules)) {
        show(console, accountOf(tr, finding, bot.reception.dialect, request.rules),
             finding.isFault());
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
app::Flags checkFlags(CheckRequest& request, int pace) {
    return app::Flags{botsFlag(request.entries), cli::trustFlag(request.hosting.trusted)} +
           termsFlags(request.terms) + app::Flags{paceFlag(request.terms, pace)};
}

} // namespace

cli::Command checkCommand(Console& console) {
    const auto request = std::make_shared<CheckRequest>();
    return {"check", msg("Try a bot for a few seconds, and say what to fix"),
            checkFlags(*request, classroom::roshamboPace),
            [&console, request] { check(console, *request); }};
}

cli::Command checkCommand(Console& console, app::FermiSettings& settings) {
    const auto request = std::make_shared<CheckRequest>();
    request->entries = arena::Entries({records::GameKind::Fermi});
    return {"check", msg("Try a bot for a few seconds, and say what to fix"),
            checkFlags(*request, classroom::fermiPace) + ruleFlags(settings.choice),
            [&console, &settings, request] {
                request->rules = settings.choice.rules();
                check(console, *request);
            }};
}

} // namespace parlor::console

/// @file
/// `parlor roshambo grade` and `parlor fermi grade`.
#include <parlor/console/commands.hpp>

#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/grading.hpp>
#include <parlor/console/bots/marks_text.hpp>
#include <parlor/core/text.hpp>

#include <iostream>

namespace parlor::console {
namespace {

/// What the flags of RoShamBo's command ask for.
struct FieldRequest : Grading {
    classroom::Field field;
    arena::Entries rivals;
};

/// The rivals that were named and can be run, or else the ladder.
std::vector<classroom::Rival> rivalsOf(const text::Language& tr, const FieldRequest& request) {
    const arena::Marking& marking = request.marking;
    const std::vector<arena::Entry> named = rosterOf(tr, request.rivals, marking.hosting).bots;
    std::vector<classroom::Rival> rivals;
    for (const arena::Entry& rival : named) {
        if (!rival.isReady()) {
            std::cerr << "parlor: " << explainUnfit(tr, rival.student.name, rival.reception)
                      << '\n';
            continue;
        }
        const bool classmate =
            !rival.path.empty() && std::ranges::any_of(marking.bots, [&](const arena::Entry& bot) {
                return bot.student.name == rival.student.name;
            });
        // With the bot's own seed, a copy of the bot would tie every throw.
        arena::Terms terms = marking.terms;
        terms.seed += rivals.size() + 1;
        rivals.push_back({rival.student.name, [rival, terms] { return makeBot(rival, terms); },
                          rival.builtIn != nullptr, classmate});
    }
    if (rivals.empty() && !named.empty()) {
        throw InvalidArgumentException(msg("None of the rivals can be run."));
    }
    return named.empty() ? classroom::ladder() : rivals;
}

} // namespace

cli::Command gradeCommand(Console& console, app::RoShamBoSettings& settings) {
    const auto request = std::make_shared<FieldRequest>();
    const auto addRivals = [request](std::string_view text) {
        for (const std::string_view rival :
             text.starts_with("exec:") ? std::vector{text} : split(text, ',')) {
            request->rivals.add(trim(rival));
        }
    };
    const app::Flags flags{
        botsFlag(request->entries),
        {"--against", "BOT,…", msg("The rivals, in place of the ladder"), addRivals},
        app::integerFlag("--games", msg("Games against each rival (default 10)"),
                         request->field.games, 1, 1'000'000),
        app::integerFlag("--throws", msg("Throws in each game (default 300)"),
                         request->field.throws, 1, 10'000'000)};
    return {"grade", msg("Mark bots, each against the same rivals on the same seeds"),
            flags + gradingFlags(*request, settings, roshamboPace), [&console, &settings, request] {
                grade(console, *request, settings.random().seed(),
                      [&](const classroom::Setting& setting) {
                          request->field.rivals = rivalsOf(console.tr, *request);
                          return roshamboExam(setting, request->field);
                      });
            }};
}

cli::Command gradeCommand(Console& console, app::FermiSettings& settings) {
    const auto grading = std::make_shared<Grading>();
    return {"grade", msg("Mark bots, each by its guesses at every secret"),
            app::Flags{botsFlag(grading->entries, false)} + ruleFlags(settings.choice) +
                gradingFlags(*grading, settings, fermiPace),
            [&console, &settings, grading] {
                const FermiRules rules = settings.choice.rules();
                grade(console, *grading, settings.random().seed(),
                      [&](const classroom::Setting& setting) { return fermiExam(setting, rules); });
            }};
}

} // namespace parlor::console

/// @file
/// `parlor roshambo grade` and `parlor fermi grade`.
#include <parlor/console/commands.hpp>

#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/grading.hpp>
#include <parlor/core/text.hpp>

namespace parlor::console {
namespace {

/// What the flags of RoShamBo's command ask for.
struct FieldRequest : Grading {
    classroom::Field field;
    arena::Entries rivals;
};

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
            flags + gradingFlags(*request, settings, classroom::roshamboPace),
            [&console, &settings, request] {
                grade(console, *request, settings.random().seed(),
                      [&](const classroom::Setting& setting) {
                          const auto named =
                              rosterOf(console.tr, request->rivals, request->marking.hosting).bots;
                          sayWhoCannotPlay(console.tr, named);
                          request->field.rivals = rivalsAmong(named, request->marking.terms);
                          return roshamboExam(setting, request->field);
                      });
            }};
}

cli::Command gradeCommand(Console& console, app::FermiSettings& settings) {
    const auto grading = std::make_shared<Grading>();
    grading->entries = arena::Entries({records::GameKind::Fermi});
    return {"grade", msg("Mark bots, each by its guesses at every secret"),
            app::Flags{botsFlag(grading->entries)} + ruleFlags(settings.choice) +
                gradingFlags(*grading, settings, classroom::fermiPace),
            [&console, &settings, grading] {
                const FermiRules rules = settings.choice.rules();
                grade(console, *grading, settings.random().seed(),
                      [&](const classroom::Setting& setting) { return fermiExam(setting, rules); });
            }};
}

} // namespace parlor::console

/// @file
/// `parlor class` and `parlor class mark`.
#include <parlor/console/class/commands.hpp>

#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/grading.hpp>
#include <parlor/console/columns.hpp>

namespace parlor::console {
namespace {

/// What the flags of `mark` ask for.
struct MarkRequest : Grading {
    const classroom::Assignment* assignment = nullptr;
    std::vector<std::string> downloads;
    std::optional<std::uint64_t> seed;
};

/// `parlor class mark`.
cli::Command markCommand(Console& console) {
    const auto request = std::make_shared<MarkRequest>();
    const app::Flags named{
        assignmentFlag(request->assignment),
        {"DOWNLOAD", "", msg("The zip from Canvas or Moodle, or a folder with each student's work"),
         [request](std::string_view text) { request->downloads.emplace_back(text); },
         app::Flag::Takes::Many}};
    return {"mark", msg("Mark a class's download, on a seed that students do not have"),
            named + classFlags(*request, request->seed), [&console, request] {
                const classroom::Assignment& assignment = *request->assignment;
                request->entries = entriesOf(assignment.brief, request->downloads, false);
                setFor(assignment, request->marking);
                grade(
                    console, *request, request->seed.value_or(Random::fromSystem().seed()),
                    [&](const classroom::Setting& setting) { return examOf(assignment, setting); });
            }};
}

/// Lists the assignments.
void listAssignments(Console& console) {
    const text::Language& tr = console.tr;
    Rows rows{{tr("Assignment"), tr("The student writes")}};
    for (const classroom::Assignment& assignment : classroom::assignments()) {
        rows.push_back({std::string(assignment.name), std::string(assignment.task)});
    }
    console.say(inColumns(rows) + "\n\n" +
                tr("To begin: {command}",
                   {{"command", "parlor class handout fermi-game week1 --language java"}}) +
                '\n' + tr("The handouts, the tests and their advice are only in English for now."));
}

} // namespace

app::Flag assignmentFlag(const classroom::Assignment*& target) {
    return app::valueFlag("NAME", "", msg("The assignment, as parlor class lists it"), target,
                          classroom::readAssignment);
}

arena::Entries entriesOf(const classroom::Brief& brief, const std::vector<std::string>& paths,
                         bool single) {
    arena::Entries entries(brief, single);
    for (const std::string& path : paths) {
        if (std::error_code trouble;
            !std::filesystem::exists(std::filesystem::status(path, trouble))) {
            throw InvalidArgumentException(msg("Cannot read {file}: {cause}.",
                                               {{"file", path}, {"cause", trouble.message()}}));
        }
        // A folder may have the name of a built-in opponent.
        entries.add(path.find_first_of("./") == std::string::npos ? "./" + path : path);
    }
    return entries;
}

cli::Command classCommand(Console& console) {
    return {"class",
            msg("Hand out, check and mark six assignments"),
            {},
            [&console] { listAssignments(console); },
            {handoutCommand(console), practiceCommand(console), markCommand(console),
             autograderCommand(console)}};
}

} // namespace parlor::console

/// @file
/// `parlor class check`.
#include <parlor/console/class/commands.hpp>

#include <parlor/arena/marking.hpp>
#include <parlor/classroom/assignments/feedback.hpp>
#include <parlor/classroom/assignments/gain.hpp>
#include <parlor/classroom/csv.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/core/text.hpp>

namespace parlor::console {
namespace {

/// What the flags ask for.
struct PracticeRequest {
    const classroom::Assignment* assignment = nullptr;
    std::string path;
    std::optional<std::string> earlier;
    arena::Hosting hosting;
    bool json = false;
    bool gradescope = false;
};

/// Prepares the work and any earlier version of it, and checks them.
classroom::Feedback feedbackFor(const text::Language& tr, const PracticeRequest& request) {
    std::vector<arena::Entry> versions;
    for (const std::string& path : pathsIn({request.path, request.earlier})) {
        versions.push_back(
            rosterOf(tr, entriesOf(request.assignment->brief, {path}, true), request.hosting)
                .bots.at(0));
    }
    return practise(tr, *request.assignment, std::move(versions));
}

/// Shows each test, the points and the next step.
void showFeedback(Console& console, const classroom::Feedback& feedback) {
    console.say(std::string(feedback.assignment->title) + '\n', Tone::Strong);
    for (const classroom::Test& test : feedback.tests) {
        const bool tried = test.passed || !test.evidence.empty();
        const std::string points =
            test.outOf > 0
                ? fmt::format(" ({} of {})", classroom::figureOf(test.passed ? test.outOf : 0),
                              classroom::figureOf(test.outOf))
                : "";
        console.say((test.passed ? console.tinted("Pass", Tone::Good)
                     : tried     ? console.tinted("FAIL", Tone::Bad)
                                 : "  - ") +
                    "  " + test.name + points);
        const std::string why = tried ? text::joined({test.evidence, test.hint}, "\n") : "";
        for (const std::string_view line :
             why.empty() ? std::vector<std::string_view>() : split(why, '\n')) {
            console.say("        " + std::string(line));
        }
    }
    console.say('\n' +
                text::joined({feedback.remark, feedback.gain ? describeGain(*feedback.gain) : "",
                              fmt::format("Points: {} of {}", classroom::figureOf(feedback.points),
                                          classroom::fullMarks),
                              "Next step: " + feedback.nextStep},
                             "\n"));
}

} // namespace

cli::Command practiceCommand(Console& console) {
    const auto request = std::make_shared<PracticeRequest>();
    const auto asTyped = [](std::string_view text) { return std::string(text); };
    const app::Flags flags{
        assignmentFlag(request->assignment),
        app::valueFlag("PATH", "", msg("Your file, or a folder or a zip with your files"),
                       request->path, asTyped),
        app::valueFlag("--compare", "PATH",
                       msg("Say whether your bot is really better than this earlier version"),
                       request->earlier, asTyped),
        jsonFlag(request->json),
        app::switchFlag("--gradescope", msg("Write Gradescope's results in place of text"),
                        request->gradescope),
        cli::trustFlag(request->hosting.trusted)};
    return {"check", msg("Test your own work, and say what to do next"), flags,
            [&console, request] {
                const classroom::Feedback feedback = feedbackFor(console.tr, *request);
                if (request->json || request->gradescope) {
                    console.say(request->json ? asJson(feedback) : forGradescope(feedback));
                } else {
                    showFeedback(console, feedback);
                }
                if (!feedback.isFull()) {
                    console.out().flush();
                    throw Failure(msg("That is not full marks yet."));
                }
            }};
}

} // namespace parlor::console

/// @file
/// `parlor fermi lock`: making many for a class, and explaining one from elsewhere.
#include <parlor/console/commands.hpp>

#include <parlor/app/locks/lock_session.hpp>
#include <parlor/app/locks/lock_solver.hpp>
#include <parlor/app/locks/worksheet.hpp>
#include <parlor/console/dialogues.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/locks/explain.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/lines.hpp>
#include <parlor/text/locks.hpp>

#include <nlohmann/json.hpp>

#include <iostream>

namespace parlor::console {
namespace {

using namespace fermi::locks;
using Json = nlohmann::ordered_json;

/// What the flags ask for, beside the game's settings.
struct LockRequest {
    std::optional<int> count;
    std::optional<std::string> sheet;
    bool json = false;
    ClueWords words;
};

/// Some codes, each as its digits.
std::vector<std::string> asText(const std::vector<Code>& codes) {
    std::vector<std::string> texts(codes.size());
    std::ranges::transform(codes, texts.begin(), toString);
    return texts;
}

/// Indexes as the numbers that people see.
std::vector<std::size_t> fromOne(std::vector<std::size_t> indexes) {
    std::ranges::for_each(indexes, [](std::size_t& index) { ++index; });
    return indexes;
}

/// Steps under the keys that scripts rely on, and always in English.
Json asJson(const FermiRules& rules, const std::vector<Turn>& clues,
            const std::vector<Step>& steps) {
    Json json = Json::array();
    const auto lines = text::describeSteps({}, {rules, clues}, steps);
    for (const Step& step : steps) {
        json.push_back({{"uses", fromOne(step.uses)},
                        {"text", text::joined(lines[json.size()])},
                        {"lines", lines[json.size()]},
                        {"places", asText(step.places)},
                        {"present", toString(step.present)}});
    }
    return json;
}

/// A lock likewise.
Json asJson(const Lock& lock) {
    Json clues = Json::array();
    for (const Turn& clue : lock.clues) {
        clues.push_back(
            {{"guess", toString(clue.guess)}, {"answer", fermi::lettersOf(clue.answer)}});
    }
    return {{"rules", fermi::nameOf(lock.rules.set())},
            {"length", lock.rules.length()},
            {"symbols", lock.rules.symbols()},
            {"level", levelNames.at(indexOf(lock.level))},
            {"secret", toString(lock.secret)},
            {"clues", clues},
            {"steps", asJson(lock.rules, lock.clues, explain(lock))}};
}

/// Makes locks, and writes them as JSON, as a worksheet or as both.
void makeLocks(Console& console, const app::LockSettings& settings, const LockRequest& request) {
    if (settings.resume) {
        throw InvalidArgumentException(
            msg("--resume is for playing, so it takes no --json or --sheet."));
    }
    if (!request.json && !request.sheet) {
        throw InvalidArgumentException(msg("--count needs --json or --sheet FILE."));
    }
    if (request.sheet) {
        requireWritable(*request.sheet);
    }
    const std::vector<Lock> locks = dealLocks(settings, request.count.value_or(1));
    for (std::size_t index = 0; request.json && index < locks.size(); ++index) {
        console.say(asJson(locks[index]).dump());
    }
    if (request.sheet) {
        writeFile(*request.sheet, app::worksheet(console.tr, locks));
    }
}

/// Reads the input to its end or, from a person, to an empty line after a clue. A person is told of
/// a bad line, and can type it again.
app::PastedLock readClues(Console& console, const app::RuleChoice& choice, const ClueWords& words) {
    if (console.typed()) {
        std::cerr << console.tr("Type or paste the clues, one on each line, and end with an empty "
                                "line. For example: 682 one correct and well placed.")
                  << '\n';
    }
    std::string text;
    for (bool begun = false; text.size() <= app::mostPastedBytes;) {
        try {
            const std::string line = readLine(std::cin);
            if (line.empty() && begun) {
                break;
            }
            if (console.typed()) {
                begun = !readPasted(console.tr, text + line, choice, words).clues.empty();
            }
            text += line + '\n';
        } catch (const EndOfInput&) {
            break;
        } catch (const InvalidArgumentException& refusal) {
            if (!console.typed()) {
                throw;
            }
            std::cerr << console.error(refusal) << '\n';
        }
    }
    return readPasted(console.tr, text, choice, words);
}

/// Explains the way through the clues on standard input.
void solveLock(Console& console, const app::LockSettings& settings, const LockRequest& request) {
    const text::Language& tr = console.tr;
    const app::PastedLock lock = readClues(console, settings.choice, request.words);
    const FermiRules& rules = lock.rules;
    const std::vector<Turn>& clues = lock.clues;
    const app::Solution solution = app::solveLock(lock, 100);
    const std::vector<Step>& steps = solution.steps;
    if (request.json) {
        Json result{{"rules", fermi::nameOf(rules.set())}, {"length", rules.length()},
                    {"symbols", rules.symbols()},          {"count", solution.count},
                    {"secrets", asText(solution.secrets)}, {"steps", asJson(rules, clues, steps)}};
        if (solution.count == 0) {
            result["suspects"] = fromOne(solution.suspects);
        }
        console.say(result.dump(2));
        return;
    }
    showClues(console, rules, clues);
    console.say();
    for (const std::string& step : text::numberedSteps(tr, {rules, clues}, steps)) {
        console.say(step);
    }
    console.say(tr(verdictOf(solution)), Tone::Strong);
}

} // namespace

cli::Command lockCommand(Console& console, app::Settings& settings, cli::Command lock) {
    const auto request = std::make_shared<LockRequest>();
    lock.run = [&console, &settings, request, play = lock.run] {
        settle(settings);
        request->count || request->sheet || request->json
            ? makeLocks(console, settings.lock, *request)
            : play();
    };
    lock.flags =
        lock.flags +
        app::Flags{app::integerFlag("--count", msg("Make N locks, for --json or --sheet"),
                                    request->count, 1, 1000),
                   fileFlag("--sheet", msg("Write them as a worksheet in HTML, with the answers"),
                            request->sheet),
                   jsonFlag(request->json)};
    lock.commands = {
        {"solve", msg("Explain the lock whose clues are on standard input"),
         ruleFlags(settings.lock.choice) +
             app::Flags{app::wordsFlag(request->words), jsonFlag(request->json)},
         [&console, &settings, request] { solveLock(console, settings.lock, *request); }}};
    return lock;
}

} // namespace parlor::console

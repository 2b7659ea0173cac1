/// @file
/// Names, commands and downloads.
#include <parlor/arena/entry.hpp>

#include <parlor/arena/transport.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/hand_in/build.hpp>
#include <parlor/process/apart.hpp>
#include <parlor/process/confinement.hpp>

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

namespace parlor::arena {
namespace {

namespace fs = std::filesystem;

/// Splits a command into words, refusing an empty one or an unclosed quotation. Quotation marks
/// keep spaces within a word, and nothing else is special.
std::vector<std::string> splitCommand(std::string_view command) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char each : command) {
        if (quote == 0 && (each == ' ' || each == '\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote == 0 && (each == '"' || each == '\'')) {
            quote = each;
        } else if (quote != 0 && each == quote) {
            quote = 0;
        } else {
            words.back() += each;
        }
    }
    if (words.empty() || quote != 0) {
        throw InvalidArgumentException(words.empty() ? msg("There is no command after exec:.")
                                                     : msg("A quotation mark is not closed."));
    }
    return words;
}

/// Entries, and the recipe of each that needs building.
class Gathering {
public:
    /// Adds each student of a download. What a student got wrong becomes their row.
    void add(const hand_in::Download& download, const classroom::Brief& brief) {
        roster.skipped.insert(roster.skipped.end(), download.skipped.begin(),
                              download.skipped.end());
        for (const hand_in::Submission& submission : download.submissions) {
            jobs.push_back(
                {roster.bots.size(), recipeFor(submission, brief, scratch()), scratch().fresh()});
            roster.bots.push_back(
                {.student = submission.student, .path = submission.path, .scratch = scratch_});
        }
    }

    /// The folder for all that is unpacked and built, which is made only if it is needed.
    process::Scratch& scratch() {
        scratch_ = scratch_ ? scratch_ : std::make_shared<process::Scratch>();
        return *scratch_;
    }

    /// One build to be done.
    struct Job {
        std::size_t entry;
        hand_in::Recipe recipe;
        std::string folder;
    };

    Roster roster;
    std::vector<Job> jobs;

private:
    std::shared_ptr<process::Scratch> scratch_;
};

/// Gives bots that would share a name their file's name, or else their whole path.
void tellApart(std::vector<Entry>& bots) {
    for (const bool wholePath : {false, true}) {
        std::map<std::string, int> namesakes;
        for (const Entry& bot : bots) {
            ++namesakes[bot.student.name];
        }
        for (Entry& bot : bots) {
            if (!bot.path.empty() && !bot.student.id && namesakes[bot.student.name] > 1) {
                bot.student.name =
                    printable(wholePath ? bot.path : fs::path(bot.path).filename().string());
            }
        }
    }
}

/// Does each build, and puts what came of it in its entry.
void buildAll(Gathering& gathering, const Hosting& hosting, const Progress& progress) {
    const auto obstacle =
        hosting.trusted || gathering.jobs.empty() ? std::nullopt : process::obstacleToConfinement();
    if (obstacle) {
        throw Failure(
            msg("This system cannot confine a program ({cause}), so nothing was run. Linux 5.13 or "
                "later with Landlock can. To run programs with all your own rights, add --trust.",
                {{"cause", *obstacle}}));
    }
    std::size_t done = 0;
    const auto build = [&](std::size_t index) {
        const Gathering::Job& job = gathering.jobs[index];
        return encode(hand_in::build(job.recipe, job.folder, !hosting.trusted));
    };
    const auto collect = [&](std::size_t index, const std::optional<std::string>& bytes) {
        auto [reception, launch] = bytes ? decode<hand_in::Build>(*bytes)
                                         : hand_in::Build{{classroom::Status::Interrupted}};
        Entry& entry = gathering.roster.bots[gathering.jobs[index].entry];
        entry.reception = std::move(reception);
        entry.launch = std::move(launch);
        progress(++done, gathering.jobs.size());
    };
    process::runApart(gathering.jobs.size(), hosting.jobs, build, collect);
}

} // namespace

void Entries::add(std::string_view text) {
    constexpr std::string_view program = "exec:";
    if (text.starts_with(program) && brief_.form == classroom::Brief::Form::Bot) {
        named_.push_back({{printable(text)}, {splitCommand(text.substr(program.size()))}});
        return;
    }
    for (const auto& kind : roshambo::opponents::opponentKinds()) {
        if (takesNames() && isWord(text, kind.name)) {
            named_.push_back({{printable(text)}, {}, &kind});
            return;
        }
    }
    if (access(std::string(text).c_str(), R_OK) != 0) {
        const Arguments named{{"cause", std::strerror(errno)},
                              {"names", roshambo::opponents::opponentNames()}};
        throw InvalidArgumentException(
            takesNames()
                ? msg("{cause}. The opponents are: {names}. Any other bot is a file, a folder, a "
                      "zip or exec:COMMAND.",
                      named)
                : msg("{cause}. A bot is a file, a folder, a zip or exec:COMMAND.", named));
    }
    named_.push_back({.student = {}, .path = std::string(text)});
}

Roster Entries::prepare(const Hosting& hosting, const std::vector<std::string>& ours,
                        const Progress& progress) const {
    const auto isWhole = [](const Entry& entry) {
        return !entry.path.empty() && !hand_in::isPiece(entry.path);
    };
    const hand_in::Surroundings surroundings{ours, single_,
                                             std::ranges::count_if(named_, isWhole) > 1};
    Gathering gathering;
    for (auto next = named_.begin(); next != named_.end();) {
        // Files that are named together may be the pieces of one student's work.
        std::vector<std::string> pieces;
        for (; next != named_.end() && !next->path.empty() && hand_in::isPiece(next->path);
             ++next) {
            pieces.push_back(next->path);
        }
        if (!pieces.empty()) {
            gathering.add(hand_in::readPieces(pieces), brief_);
        } else if (const Entry& entry = *next++; entry.path.empty()) {
            gathering.roster.bots.push_back(entry);
        } else {
            gathering.add(hand_in::readDownload(entry.path, surroundings, gathering.scratch()),
                          brief_);
        }
    }
    const auto first =
        std::ranges::find_if(named_, [](const Entry& entry) { return !entry.path.empty(); });
    if (first != named_.end() && gathering.jobs.empty()) {
        throw InvalidArgumentException(
            msg("There is no program in {file}. Give a .py, .java, .cpp or .js file or an "
                "executable, or a folder or a zip that holds one.",
                {{"file", first->path}}));
    }
    tellApart(gathering.roster.bots);
    buildAll(gathering, hosting, progress);
    return std::move(gathering.roster);
}

} // namespace parlor::arena

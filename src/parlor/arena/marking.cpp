/// @file
/// Each sitting is in a process of its own, which sends back only its result.
#include <parlor/arena/marking.hpp>

#include <parlor/arena/transport.hpp>
#include <parlor/disk/whole_file.hpp>
#include <parlor/process/apart.hpp>

#include <algorithm>

namespace parlor::arena {
namespace {

constexpr std::size_t mostGameBytes = 10'000'000;
constexpr std::size_t mostErrorBytes = 1'000'000;

/// One bot's encoded result, and then one byte: the `errno` of a failure to write its logs. Those
/// are held in memory until then, so a marking that is cut short leaves the last one's as they
/// were.
std::string sitAlone(const Marking& marking, classroom::Exam& exam, std::size_t index,
                     const std::string& name) {
    const Entry& bot = marking.bots[index];
    const bool logged = !marking.gameLogs.empty();
    classroom::Log errors(logged ? mostErrorBytes : 0);
    classroom::Sitting sitting{
        name, seatOf(bot, marking.terms, [&errors](std::string_view text) { errors.write(text); }),
        bot.reception.dialect, classroom::Log(logged ? mostGameBytes : 0)};
    const classroom::Result result = bot.isReady() ? exam.sit(sitting) : classroom::Result();
    sitting.seat.reset();
    errors.write(bot.reception.detail);
    const int trouble =
        logged ? std::max(disk::writeWhole(marking.gameLogs[index], sitting.games.text()).value(),
                          disk::writeWhole(marking.errorLogs[index], errors.text()).value())
               : 0;
    return encode(result) + static_cast<char>(trouble);
}

} // namespace

void requireSameClass(const Marking& marking) {
    const auto listed = [&](const Entry& bot) {
        return marking.gradebook->nameOf(bot.student).has_value();
    };
    if (marking.gradebook && std::ranges::none_of(marking.bots, listed)) {
        throw InvalidArgumentException(
            msg("No one who handed in is in that gradebook. The download must come from the same "
                "course and platform, and must not be anonymous."));
    }
}

Marked mark(const Marking& marking, classroom::Exam& exam, const Progress& progress) {
    classroom::Marksheet sheet = exam.blankSheet();
    sheet.scale = marking.scale;
    sheet.marks.reserve(marking.bots.size());
    for (const Entry& bot : marking.bots) {
        sheet.marks.push_back({bot.student, bot.reception});
    }
    sheet.introduce(marking.gradebook);
    std::size_t done = 0;
    int trouble = 0;
    const auto collect = [&](std::size_t index, const std::optional<std::string>& bytes) {
        classroom::Mark& mark = sheet.marks[index];
        if (bytes) {
            mark.result = decode<classroom::Result>(bytes->substr(0, bytes->size() - 1));
            trouble = std::max<int>(trouble, static_cast<unsigned char>(bytes->back()));
        } else {
            mark.reception.status = classroom::Status::Interrupted;
        }
        progress(++done, marking.bots.size());
    };
    progress(0, marking.bots.size());
    process::runApart(
        marking.bots.size(), marking.hosting.jobs,
        [&](std::size_t index) { return sitAlone(marking, exam, index, sheet.marks[index].label); },
        collect);
    sheet.settle();
    return {std::move(sheet), {trouble, std::generic_category()}};
}

void setFor(const classroom::Assignment& assignment, Marking& marking) {
    marking.terms.pace = classroom::paceOf(assignment.brief);
    marking.scale = assignment.scale();
}

classroom::Feedback practise(const text::Language& tr, const classroom::Assignment& assignment,
                             std::vector<Entry> versions) {
    const bool comparing = versions.size() > 1;
    if (comparing && (assignment.grades.empty() || !versions[1].isReady())) {
        throw InvalidArgumentException(
            msg("Only versions of a bot can be compared, and the earlier one must run."));
    }
    Marking marking;
    marking.bots = std::move(versions);
    marking.terms.seed = classroom::practiceSeed;
    setFor(assignment, marking);
    const auto exam =
        examOf(assignment, {.tr = tr, .seed = classroom::practiceSeed, .forComparing = comparing});
    return feedbackOn(tr, assignment, mark(marking, *exam, [](std::size_t, std::size_t) {}).sheet);
}

std::vector<classroom::Rival> rivalsAmong(const std::vector<Entry>& named, Terms terms) {
    std::vector<classroom::Rival> rivals;
    for (const Entry& rival : named) {
        // With the marked bot's own seed, a copy of it would tie every throw.
        ++terms.seed;
        if (rival.isReady()) {
            rivals.push_back({rival.student.name, [rival, terms] { return makeBot(rival, terms); },
                              rival.builtIn != nullptr, !rival.path.empty()});
        }
    }
    if (rivals.empty() && !named.empty()) {
        throw InvalidArgumentException(msg("None of the rivals can be run."));
    }
    return named.empty() ? classroom::ladder() : rivals;
}

} // namespace parlor::arena

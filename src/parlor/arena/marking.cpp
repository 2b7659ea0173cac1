#include <parlor/arena/marking.hpp>

#include <parlor/arena/transport.hpp>
#include <parlor/disk/whole_file.hpp>
#include <parlor/process/apart.hpp>

namespace parlor::arena {
namespace {

constexpr std::size_t mostGameBytes = 10'000'000;
constexpr std::size_t mostErrorBytes = 1'000'000;

/// One bot's packed result, and then one byte: the `errno` of a failure to write its logs. Those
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
    return pack(result) + static_cast<char>(trouble);
}

} // namespace

std::error_code mark(const Marking& marking, classroom::Exam& exam, classroom::Marksheet& sheet,
                     const Progress& progress) {
    std::size_t done = 0;
    int trouble = 0;
    const auto collect = [&](std::size_t index, const std::optional<std::string>& bytes) {
        classroom::Mark& mark = sheet.marks[index];
        if (bytes) {
            mark.result = unpack<classroom::Result>(bytes->substr(0, bytes->size() - 1));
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
    return {trouble, std::generic_category()};
}

} // namespace parlor::arena

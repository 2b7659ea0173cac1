/// @file
/// Reading a guest's files, and reading them again after it has failed.
#include <parlor/arena/guest.hpp>

#include <parlor/arena/program.hpp>
#include <parlor/classroom/guest.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace parlor::arena {
namespace {

/// The one bot that some entries name, as its files are now; refused if it cannot be run.
Entry onlyBotOf(const Entries& entries, bool trusted) {
    const std::vector<Entry> bots = entries.prepare({trusted}).bots;
    if (bots.size() > 1) {
        throw InvalidArgumentException(msg("That holds more than one bot. Name one of them."));
    }
    if (!bots[0].isReady()) {
        throw InvalidArgumentException(
            msg("That bot cannot be run. To see why, give it to parlor roshambo check."));
    }
    return bots[0];
}

/// A bot's name as a saved game can hold it.
std::string shortNameOf(const Entry& entry) {
    const std::string_view whole = entry.student.name;
    const auto characters =
        charactersOf(whole.substr(entry.path.empty() ? whole.find(':') + 1 : 0));
    std::string name;
    for (const std::string_view each :
         std::span(characters).first(std::min(characters.size(), maxNameLength))) {
        name += each == ":" ? " " : each;
    }
    return name;
}

} // namespace

roshambo::opponents::Guest readGuest(std::string_view text, bool trusted) {
    Entries entries;
    entries.add(text);
    const Entry entry = onlyBotOf(entries, trusted);
    const std::string name = shortNameOf(entry);
    const classroom::GuestHost host{
        [entries, trusted, bot = entry, seated = false](std::uint64_t seed) mutable {
            bot = std::exchange(seated, true) ? onlyBotOf(entries, trusted) : bot;
            return seatOf(bot, {.repeatable = true, .seed = seed});
        },
        [name](const classroom::Breach& breach) {
            return msg("{bot} made no move: it {reason}. Nothing was played. Your next move starts "
                       "it again, and parlor roshambo check says what to fix.",
                       {{"bot", name}, {"reason", describe(breach).english()}});
        }};
    return {name, [host](Random& random) { return makeGuest(host, random.next()); }};
}

} // namespace parlor::arena

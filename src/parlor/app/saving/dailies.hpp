/// @file
/// What every daily has in common.
#pragma once

#include <parlor/core/random.hpp>
#include <parlor/records/dailies.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// How far a daily has come.
enum class Progress : std::uint8_t {
    Untried,
    Begun,
    Won,
    Lost,
    Practised, ///< Solved, but too late or too early to count.
};

/// Where a day's chance begins.
Random dailyRandom(Date date);

/// Says whether a day's puzzle or lock will count for the streak; empty for today's, which does.
std::string describeTiming(const text::Language& tr, std::optional<Date> daily, Date today);

/// How far a try has come; null stands for none.
Progress progressOf(const records::GameRecord* game);

/// The daily of one kind of game: the day's puzzle, or the day's lock.
struct Daily {
    records::GameKind kind;
    const char* id;                 ///< Names its card, and its key in JSON.
    Message name;                   ///< Such as "Today's lock".
    std::string (*variantOn)(Date); ///< What the one that everyone has on a day is saved as.
    std::string (*flavourOn)(const text::Language&, Date); ///< What sets it apart from other days'.
    Message (*describeWin)(std::int64_t plays);

    /// The try at the one that everyone has on a day, if there is any.
    [[nodiscard]] const records::GameRecord* standing(const records::Dailies& dailies,
                                                      Date day) const {
        return dailies.standing(variantOn(day), day);
    }

    /// The same, unless the player has come further under other rules. A loss under those stands
    /// only once the day has passed, since it would hide a daily that can still be won.
    [[nodiscard]] const records::GameRecord* shown(const records::Dailies& dailies, Date day) const;
};

/// The first line of a finished game's shared text, as in `Parlor Lock #9 · Hard · 1:42 · no
/// hints`.
std::string headlineToShare(const text::Language& tr, const std::string& name,
                            const records::GameRecord& game, std::vector<std::string> results);

/// The name of a day's daily on its own screen: its weekday if that is today, and else its date.
/// It is empty for a game that is no daily.
std::string nameOfDay(const text::Language& tr, std::optional<Date> day, Date today);

} // namespace parlor::app

/// @file
/// What `parlor roshambo grade` and `parlor fermi grade` have in common.
#pragma once

#include <parlor/app/settings.hpp>
#include <parlor/arena/marking.hpp>
#include <parlor/console/bots/marksheet.hpp>
#include <parlor/console/console.hpp>

namespace parlor::console {

/// The values of the flags that both commands take.
struct Grading {
    arena::Entries entries;
    arena::Marking marking;
    std::optional<std::string> csv;
    std::optional<std::string> report;
    bool json = false;
};

/// Those flags, but for the bots; `pace` is the default for `--pace`, in milliseconds.
app::Flags gradingFlags(Grading& grading, app::CommonSettings& settings, int pace);

/// Makes sure that the results can be written, and then has each bot sit a test.
std::vector<arena::Performance>
sitAll(const text::Language& tr, Grading& grading, const app::CommonSettings& settings,
       const std::function<arena::Performance(arena::Sitting&)>& test);

/// A bot's first few reasons for forfeits, with advice; `rules` are given for Fermi alone.
std::vector<Account> accountsOf(const text::Language& tr, const std::string& bot,
                                const classroom::Forfeits& forfeits,
                                const std::optional<FermiRules>& rules = {});

/// How many games a bot forfeited in all.
int gamesIn(const classroom::Forfeits& forfeits);

/// The middle of some values, of which there is at least one.
double medianOf(std::vector<double> values);

/// Writes the files that were asked for, and shows the sheet or else its JSON. A file that fails
/// is reported last, so that the marks are not lost with it.
void publish(Console& console, const Grading& grading,
             const std::vector<arena::Performance>& performances, Marksheet sheet,
             nlohmann::ordered_json json);

} // namespace parlor::console

/// @file
/// Turning what the user names into bots that can be run.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

#include <string>
#include <vector>

/// Bots as processes, in the seats that the referees talk to.
namespace parlor::arena {

/// One bot, ready to be started.
struct Entry {
    std::string name;                                           ///< Fit to print.
    std::vector<std::string> command = {};                      ///< Empty for a built-in opponent.
    const roshambo::opponents::OpponentKind* builtIn = nullptr; ///< Null for a program.
    std::string file = {};                                      ///< Its path, if it is a file.
};

/// The bots that have been named so far.
class Entries {
public:
    /// Adds an opponent's name, `exec:COMMAND`, a file, or each bot in a folder. A file that could
    /// not be run is refused. Names are for RoShamBo alone, so `builtIns` can rule them out.
    void add(std::string_view text, bool builtIns = true);

    /// The bots in order. Files that would share a name keep as much of their paths as it takes.
    [[nodiscard]] std::vector<Entry> bots() const;

    /// The files in the folders that were not bots.
    [[nodiscard]] const std::vector<std::string>& skipped() const { return skipped_; }

private:
    /// Adds the bots in a folder, in the order of their names.
    void addFolder(const std::string& folder);

    std::vector<Entry> bots_;
    std::vector<std::string> skipped_;
};

} // namespace parlor::arena

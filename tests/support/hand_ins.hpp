#pragma once

#include "checks.hpp"
#include "shell.hpp"

namespace parlor::test {

/// Paths and contents. A path that ends in a slash is a folder, and contents that begin with `->`
/// are a link's target.
using Tree = std::vector<std::pair<std::string, std::string>>;

/// The bytes of a zip, whose files are dated in their order.
std::string zipOf(const Tree& files);

/// Writes files under a folder, dated in the same way.
void writeTree(const std::filesystem::path& folder, const Tree& files);

/// A Python bot that always plays one move.
inline std::string always(char move) {
    return std::string("def choose(mine, theirs):\n    return '") + move + "'\n";
}

/// A home in which a class is marked against rock, so that paper scores 4 and scissors -4.
class HandIns : public testing::Test {
protected:
    HandIns() { writeFile(shell.home() / "rock", "while read -r line; do echo R; done"); }

    void write(const Tree& files) const { writeTree(shell.home(), files); }

    /// What a filter of jq's makes of each bot, with spaces between.
    [[nodiscard]] std::string rows(const std::string& arguments,
                                   const std::string& filter = "[.name, .score // .status]") const {
        return shell
            .run(grade + arguments + " --json | jq -j '.bots[] | (" + filter +
                 " | map(tostring) | join(\":\")), \" \"'")
            .out;
    }

    /// The same for some files as a zip, which must also be the same for them as a folder.
    [[nodiscard]] std::string
    rowsOf(const Tree& files, const std::string& filter = "[.name, .score // .status]") const {
        shell.run("rm -rf class");
        write({{"class.zip", zipOf(files)}});
        writeTree(shell.home() / "class", files);
        std::string zipped = rows("class.zip", filter);
        EXPECT_EQ(rows("class", filter), zipped);
        return zipped;
    }

    const std::string grade =
        "parlor roshambo grade --seed 1 --games 1 --throws 4 --against 'exec:sh rock' ";
    Shell shell;
};

} // namespace parlor::test

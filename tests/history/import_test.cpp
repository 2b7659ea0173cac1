#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/saving/import.hpp>

namespace parlor::test {

/// Two devices, each with its own history, and files that go between them.
class Import : public testing::Test {
protected:
    static std::string exported(const Shell& from) { return from.run("parlor history export").out; }

    static Result import(const Shell& into, const std::string& file) {
        writeFile(into.home() / "games.jsonl", file);
        return into.run("parlor history import games.jsonl");
    }

    static std::string stats(const Shell& of) { return of.run("parlor stats --json").out; }

    /// The first version's export, with each game changed by a jq program.
    [[nodiscard]] std::string changed(const std::string& program) const {
        return first.run("jq -c '" + program + "'", released).out;
    }

    const std::string released = readFile(PARLOR_SOURCE_DIR "/tests/history/version-1.jsonl");
    Shell first;
    Shell second;
};

TEST_F(Import, ReadsTheFirstVersionWhole) {
    EXPECT_EQ(import(first, released).out, "Added 10 games.\n");
    EXPECT_EQ(exported(first), released);
    second.run("mkdir -p .local/share/parlor; cp \"$SOURCE/tests/history/version-1.db\" "
               ".local/share/parlor/history.db");
    EXPECT_EQ(stats(first), stats(second));
    EXPECT_HAS(first.run("parlor casino --resume", "2\n1\n").out, "You now have $11.00");
    EXPECT_EQ(import(second, released).out, "Added 0 games. 10 games were here already.\n");
}

TEST_F(Import, AddsNothingTheSecondTime) {
    // Games from one seed, in what is nearly always one second, are alike in all but their ids.
    first.run("for n in 1 2 3; do echo 684 | parlor fermi --seed 1; done");
    for (const char* opponent : {"random", "habit", "watcher", "champion"}) {
        first.run(std::string("parlor roshambo --bet 2 --first-to 3 --opponent ") + opponent,
                  "r\np\ns\nr\nr\np\ns\nr\nr\np\ns\nr\nquit\n");
    }
    first.run("parlor fermi --daily", "quit\n");
    first.run("parlor casino --draws 2", "Al\n1\nPREMIUM\n0\n1\nyes\n0\n1\nno\n");
    const std::string file = exported(first);
    EXPECT_EQ(import(second, file + file).status, 0);
    EXPECT_HAS(import(second, file).out, "Added 0 games.");
    EXPECT_EQ(exported(second), file);
    EXPECT_EQ(stats(second), stats(first));
}

TEST_F(Import, KeepsTheLongerCopyIfTheOtherIsItsBeginning) {
    first.run("parlor roshambo", "r\nr\n");
    const std::string shortest = exported(first);
    import(second, shortest);
    second.run("parlor roshambo --resume", "s\ns\n");
    const std::string longest = exported(second);
    EXPECT_HAS(import(second, shortest).out, "1 game was here already.");
    EXPECT_HAS(import(first, shortest + longest + shortest).out, "Brought 1 game up to date.");
    EXPECT_EQ(exported(first), longest);
    EXPECT_EQ(exported(second), longest);
    EXPECT_EQ(first.run("parlor roshambo --resume", "r\n").err, "");
}

TEST_F(Import, KnowsASeededGameUnderAnyIdAndTellsItFromAnother) {
    import(first, changed("select(.id == 9)"));
    import(second, released);
    EXPECT_EQ(import(Shell(), exported(first) + exported(second)).out, "Added 10 games.\n");
    // Someone else followed the same link in the same second, and opened with another throw.
    const std::string other =
        changed("select(.id == 9) | .moves |= .[:1] | .plays = 1 | .wins = 0 | .losses = 0 | "
                ".moves[0] += {action: \"scissors\", net_cents: 0}");
    EXPECT_EQ(import(first, other).out, "Added 1 game.\n");
}

TEST_F(Import, KeepsBothOfTwoCopiesThatHaveParted) {
    import(first, released);
    import(second, released);
    first.run("parlor roshambo --resume", "r\n");
    second.run("parlor roshambo --resume", "p\n");
    ASSERT_NE(stats(first), stats(second));
    const std::string fromFirst = exported(first);
    EXPECT_HAS(import(first, exported(second)).out, "1 game had parted");
    import(second, fromFirst);
    EXPECT_EQ(stats(first), stats(second));
    EXPECT_EQ(first.run("jq '.roshambo | .user_wins + .computer_wins + .ties'", stats(first)).out,
              "5\n");
    EXPECT_EQ(import(first, exported(second)).out, "Added 0 games. 10 games were here already.\n");
}

TEST_F(Import, GivesTheSameStreaksInWhateverOrderGamesArrive) {
    const auto at = [this](const std::string& hour, const std::string& change) {
        return changed("select(.id == 1) | .started = \"2026-12-25T" + hour + ":00:00Z\"" + change);
    };
    const std::string free = " | .daily = null";
    const std::string lost = " | .status = \"gave_up\" | .plays = 1 | .moves |= .[:1]";
    import(first, at("01", free) + at("03", free) + at("05", ""));
    import(second, at("02", free + lost) + at("04", free) + at("06", lost));
    const std::string fromFirst = exported(first);
    import(first, exported(second));
    import(second, fromFirst);
    EXPECT_EQ(stats(first), stats(second));
    // The later try at the daily is the assisted one, and its loss breaks nothing.
    EXPECT_EQ(
        first
            .run("jq -c '.fermi | [.assisted, (.rule_sets[] | .streak, .longest_daily_streak)]'",
                 stats(first))
            .out,
        "[1,3,1]\n");
}

TEST_F(Import, TakesAFileAsEditorsAndMailLeaveIt) {
    const std::string file =
        first
            .run(R"(sed 's/$/\r\n /; 1s/^/\xEF\xBB\xBF/' | head -c -4)",
                 changed(". + {note: {a: [1]}} | to_entries | reverse | from_entries"))
            .out;
    EXPECT_EQ(import(first, file).out, "Added 10 games.\n");
    EXPECT_EQ(exported(first), released);
}

TEST_F(Import, NamesABadLineAndChangesNothing) {
    const std::vector<std::tuple<int, std::string, std::string>> faults{
        {2, "del(.status)", "The key \"status\" is missing."},
        {2, ".game = \"chess\"", "The value of \"game\" cannot be read."},
        {2, ".plays = 1.5", "The value of \"plays\" cannot be read."},
        {2, ".started = \"2026-12-25T24:00:00Z\"", "The value of \"started\" cannot be read."},
        {2, ".played = \"2026-12-25 04:26\"",
         "The value of \"played\" must be a time with its zone"},
        {7, ".settings.name = null", "Its settings are not those of any game."},
        {2, ".moves += [7]", "The value of \"moves\" cannot be read."},
        {2, "[.]", "It is not one whole game"},
        {2, ".settings.more = [[[[[[[[[[1]]]]]]]]]]", "It is not a game that Parlor exported."},
        {2, ".settings.secret = \"111\"", "Its settings are not those of any game."},
        {2, ".variant = \"<img src=x>\"", "Its settings are not those of any game."},
        {2, ".assisted = false", "Its result does not follow"},
        {3, ".status = \"won\"", "Its result does not follow"},
        {4, ".daily = \"2026-12-24\"", "Its secret is not that day's."},
        {5, ".moves += .moves", "Move 2 does not follow"},
        {7, ".moves[0].drawn = \"0\"", "Move 1 does not follow"},
        {8, ".moves[2].drawn = \"FNN\"", "Move 3 does not follow"},
        {9, ".moves[2].drawn = \"paper\"", "Move 3 does not follow"},
        {9, ".wins = 2", "Its result does not follow"},
        {10, ".moves[0].net_cents = 500", "Move 1 does not follow"}};
    for (const auto& [line, change, cause] : faults) {
        const Result result = import(second, changed("if .id == " + std::to_string(line) +
                                                     " then " + change + " else . end"));
        EXPECT_HAS(result.err, "line " + std::to_string(line) + ". " + cause);
        EXPECT_EQ(result.status, 2);
    }
    EXPECT_HAS(import(second, '\n' + released.substr(0, 700)).err, "line 3. It is not one whole");
    EXPECT_EQ(second.run("find .local").out, "");
}

TEST_F(Import, RefusesAFileThatIsTooLargeOrNotThere) {
    first.run("truncate -s " + std::to_string(app::mostImportBytes + 1) + " large");
    EXPECT_HAS(first.run("parlor history import large").err, "larger than 50 MB");
    EXPECT_HAS(first.run("parlor history import /dev/zero").err, "larger than 50 MB");
    EXPECT_HAS(first.run("parlor history import absent").err, "absent: No such file");
    EXPECT_HAS(first.run("parlor history import .").err, "Is a directory");
}

} // namespace parlor::test

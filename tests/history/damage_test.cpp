#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/sqlite/store.hpp>

#include <fstream>

namespace parlor::test {

/// A history too large to be checked unasked: a finished game, an open one, and 5 MB of ballast.
class Damage : public testing::Test {
protected:
    Damage() {
        shell.run("yes r | head -n 400 | cat - <(echo quit) | parlor roshambo; echo p | parlor "
                  "roshambo");
        sql("CREATE TABLE ballast AS SELECT zeroblob(5000000)");
        shell.run("cp " + file + " sound");
    }

    void sql(const std::string& statement) const {
        EXPECT_EQ(shell.run("sqlite3 " + file, statement).err, "");
    }

    /// Spoils the page that begins at a byte.
    void spoil(std::size_t start) const {
        std::fstream(file).seekp(static_cast<std::streamoff>(start)) << std::string(4096, 'y');
    }

    /// Spoils the first page of the finished game's moves, which saving never reads.
    void spoilOldMoves() const {
        spoil(std::stoul(shell
                             .run("sqlite3 " + file,
                                  "SELECT pgoffset FROM dbstat WHERE name = 'moves' AND pagetype "
                                  "= 'leaf' ORDER BY path LIMIT 1")
                             .out));
    }

    /// The sums of the file and of a log that holds anything.
    [[nodiscard]] std::string bytes() const {
        return shell.run("find " + file + "{,-wal} -size +0 -exec cksum {} +").out;
    }

    void expectNoSaving() const {
        const std::string before = bytes();
        const Result result = shell.run("parlor roshambo", "r\n");
        EXPECT_HAS(result.out, "The computer plays");
        EXPECT_HAS(result.err, "is damaged");
        EXPECT_EQ(bytes(), before);
    }

    static void addGame(sqlite::Store& store) {
        records::GameRecord game;
        game.settings = "{}";
        store.put(game);
    }

    Shell shell;
    const std::string file = shell.home() / ".local/share/parlor/history.db";
};

TEST_F(Damage, ThatAnExportPassedOverEndsSavingInLaterRuns) {
    spoilOldMoves();
    EXPECT_HAS(shell.run("parlor history export").err, "1 game could not be read");
    expectNoSaving();
    expectNoSaving();
    EXPECT_EQ(shell.run("parlor history export | jq .plays").out, "1\n");

    shell.run("cp sound " + file);
    EXPECT_EQ(shell.run("parlor roshambo", "r\n").err, "") << "a backup has been put back";
    EXPECT_EQ(shell.run("ls .local/share/parlor").out, "history.db\n");
}

TEST_F(Damage, ThatAWriteMetEndsSavingInLaterRuns) {
    spoil(std::stoul(
        shell.run("sqlite3 " + file, "SELECT pgoffset FROM dbstat WHERE name = 'dailies'").out));
    EXPECT_HAS(shell.run("parlor history import $SOURCE/tests/history/version-1.jsonl").err,
               "is damaged");
    expectNoSaving();
}

TEST_F(Damage, EndsSavingInEveryProgramThatHasTheFileOpenAndKeepsTheLogApart) {
    spoilOldMoves();
    std::string before;
    {
        sqlite::Store playing(file);
        sqlite::Store idle(file);
        idle.write([&] { addGame(idle); });
        playing.write([&] { addGame(playing); });
        before = bytes();
        EXPECT_EQ(shell.run("parlor history export").status, 1);
        EXPECT_THROW(playing.write([&] { addGame(playing); }), records::HistoryError);
    }
    EXPECT_EQ(bytes(), before);
    EXPECT_EQ(shell.run("parlor history export | wc -l").out, "3\n") << "two are in the log";
    shell.run("parlor stats");
    EXPECT_EQ(bytes(), before);
}

TEST_F(Damage, ThatAWritePassedOverUndoesThatWrite) {
    spoilOldMoves();
    sqlite::Store store(file);
    EXPECT_THROW(store.write([&] {
        addGame(store);
        store.salvage([&](const auto& game) { store.forEachMove(game.id, [](const auto&) {}); });
    }),
                 records::HistoryError);
    EXPECT_EQ(store.size(), 2);
}

TEST_F(Damage, IsSoughtOnceAGameMakesNoSense) {
    sql("UPDATE games SET status = 'odd' WHERE id = 1");
    EXPECT_EQ(shell.run("parlor stats --json | jq .unreadable").out, "1\n");
    EXPECT_EQ(shell.run("parlor roshambo", "r\n").err, "") << "the file itself is sound";
    spoilOldMoves();
    EXPECT_EQ(shell.run("parlor stats --json | jq .unreadable").out, "1\n");
    expectNoSaving();
}

} // namespace parlor::test

#include "saved_games.hpp"

namespace parlor::test {

TEST_F(SavedGames, GoOnExactlyAsIfTheyHadNotStopped) {
    const std::vector<std::array<std::string, 4>> games{
        {"roshambo", " --seed 9 --bet 2 --first-to 50", "r\np\ns\n", "s\ns\nr\np\nr\nr\n"},
        {"fermi", " --seed 1 --words a,b,c --max-guesses 4", "123\n456\nundo\n",
         "789\n684\nyes\nquit\n"},
        {"casino", " --seed 3 --highest 9 --draws 2 --payout 4", "Al\n1\nPREMIUM\n0\n1\n",
         "1\n2\nyes\n2\n3\nno\nyes\nJo\n5\nBASIC\n1\n1\n"}};
    for (const auto& [game, flags, first, second] : games) {
        const std::string whole =
            run(std::string("parlor ").append(game).append(flags),
                std::string(first).append(game == "casino" ? "yes\n" : "").append(second))
                .out;
        shell.run(std::string("parlor ").append(game).append(flags), first);
        const std::string resumed = shell.run("parlor " + game + " --resume", second).out;
        const std::string rest =
            resumed.substr(resumed.find(" " + second.substr(0, second.find('\n') + 1)));
        EXPECT_GT(rest.size(), 200U);
        EXPECT_TRUE(whole.ends_with(rest)) << whole << resumed;
    }
}

TEST_F(SavedGames, EndOnQuitButNotAtTheEndOfInput) {
    shell.run("parlor roshambo", "r\n");
    EXPECT_HAS(shell.run("parlor roshambo --resume", "quit\n").out, "Resuming");
    EXPECT_HAS(shell.run("parlor roshambo --resume").out, "no unfinished game");
    shell.run("parlor casino", "Al\n5\nBASIC\n0\n1\nno\n");
    EXPECT_HAS(shell.run("parlor casino --resume").out, "no unfinished game");
}

TEST_F(SavedGames, TouchNoFileWithoutAMoveOrWithNoSave) {
    shell.run("parlor fermi --no-save; parlor stats; parlor history export", "123\n");
    shell.run("parlor --no-save", "2\nr\n");
    shell.run("parlor fermi", "quit\n");
    EXPECT_TRUE(std::filesystem::is_empty(shell.home()));
    shell.run("XDG_DATA_HOME=$HOME/data parlor fermi", "111\n");
    EXPECT_TRUE(exists(shell.home() / "data/parlor/history.db"));
}

TEST_F(SavedGames, CountEveryGameInTheTotalsAndNoCreditAsWinnings) {
    shell.run("parlor fermi --secret 257", "257\n");
    shell.run("parlor roshambo --seed 1", "r\nr\nr\ns\n"); // Against s, p, r, s.
    shell.run("parlor casino --seed 54", "Al\n5\nPREMIUM\n0\n5\nyes\n2\n3\n");
    EXPECT_EQ(stat("[.fermi.won, $f, .roshambo.user_wins, .roshambo.computer_wins, .roshambo.ties, "
                   ".casino.spins, .casino.net_cents]"),
              "[1,null,1,1,2,2,-200]");
    EXPECT_EQ(stat("[.casino.balance[].net_cents]"), "[0,-500,-200]");
    EXPECT_HAS(shell.run("parlor stats").out, "Tied │████████████████████████████████████████ 2");
}

TEST_F(SavedGames, OfAnUnknownKindAreLeftOutOfTheStatistics) {
    shell.run("parlor fermi --secret 257; echo r | parlor roshambo; sqlite3 "
              ".local/share/parlor/history.db \"UPDATE games SET kind = 'darts' WHERE id = 2\"",
              "257\n");
    EXPECT_EQ(stat("[.fermi.won, .roshambo.opponents]"), "[1,{}]");
    EXPECT_FALSE(exists(shell.home() / ".local/share/parlor/history.db-damaged"));
}

TEST_F(SavedGames, NoticeAClearingOrAnUpgradeDuringAGame) {
    sqlite::Store history(shell.home() / "history.db");
    GameRecord game;
    save(history, game, MoveRecord{}, 0, {});
    sqlite::Store(shell.home() / "history.db").clear();
    EXPECT_THROW(save(history, game, MoveRecord{}, 0, {}), GameCleared);
    game = {};
    save(history, game, MoveRecord{}, 0, {});
    shell.run("sqlite3 history.db 'PRAGMA user_version = 2'");
    EXPECT_THROW(save(history, game, MoveRecord{}, 0, {}), HistoryError);
}

TEST_F(SavedGames, ExportTextAsTextAndAskBeforeClearing) {
    const std::string name = R"(O'Neil "%s" \ {} <b>)";
    shell.run("parlor casino --seed 54", name + "\n5\nBASIC\n0\n.5\n");
    EXPECT_EQ(shell.run("parlor history export | jq -j .settings.name").out, name);
    EXPECT_HAS(shell.run("parlor history export").out,
               R"("moves":[{"action":"0 0.5","drawn":"1","net_cents":-50,)");
    shell.run("parlor history clear", "no\n");
    shell.run("parlor history clear");
    EXPECT_EQ(stat(".casino.spins"), "1");
    shell.run("parlor history clear", "yes\n");
    EXPECT_EQ(stat(".casino.spins"), "0");
    EXPECT_EQ(shell.run("grep -r Neil .local").out, "");
}

TEST_F(SavedGames, OpenFromTheFirstVersion) {
    shell.run("mkdir -p .local/share/parlor; cp \"$SOURCE/tests/history/version-1.db\" "
              ".local/share/parlor/history.db");
    EXPECT_EQ(shell.run("parlor history export").out,
              readFile(PARLOR_SOURCE_DIR "/tests/history/version-1.jsonl"));
    EXPECT_EQ(stat("[.fermi.won, $f.longest_daily_streak, .roshambo.user_wins, .casino.net_cents]"),
              "[2,1,1,-600]");
    EXPECT_HAS(shell.run("parlor fermi --daily 2024-02-29").out, "Guess 2: ");
    EXPECT_HAS(shell.run("parlor fermi --resume", "257\n").out,
               "Hit Near Miss\nGuess 2 of 9: 257\nHit Hit Hit");
    EXPECT_HAS(shell.run("parlor roshambo --resume", "r\n").out,
               "Wins: 2  Losses: 1  Ties: 1\nBalance: $2.50");
    EXPECT_HAS(shell.run("parlor casino --resume", "2\n1\n").out,
               "Congratulations Zoë, you win. You now have $11.00");
}

TEST_F(SavedGames, AreKeptInFoldersThatOnlyTheirOwnerCanOpen) {
    EXPECT_EQ(shell
                  .run("umask 022; mkdir .local; echo r | parlor roshambo >/dev/null; stat -c %a "
                       ".local .local/share .local/share/parlor")
                  .out,
              "755\n700\n700\n")
        << "a folder that was there is left as it is";
}

TEST_F(SavedGames, WithEnormousSumsOrBadRowsLeaveTheOthersCounted) {
    win();
    for (int game = 0; game < 4; ++game) {
        shell.run("parlor casino --seed 54", "Al\n5\nPREMIUM\n1\n5\n");
    }
    shell.run(R"(sqlite3 .local/share/parlor/history.db "
        UPDATE games SET net_cents = 9223372036854775807 WHERE id = 2;
        DELETE FROM moves WHERE game = 3; UPDATE games SET status = 'odd' WHERE id = 4")");
    EXPECT_EQ(stat("[$f.won, .casino.spins, .casino.capped, .casino.net_cents > 9e18]"),
              "[1,3,true,true]");
    EXPECT_HAS(shell.run("parlor stats").out, "this total is not exact");
    EXPECT_HAS(shell.run("parlor stats").out, "1 game cannot be read, and is left out.");
}

TEST(PencilMarks, AreSavedWithTheGameAndAreNoHelp) {
    const Shell shell;
    const std::string out =
        shell
            .run("parlor fermi", "mark out 1 3,4\nMARK in 5\nmark place 3: 57\nmark clear 3\n"
                                 "mark in 0\nmark place 4 1\nmark 7\n")
            .out;
    EXPECT_HAS(out, "from 1 to 9, not 0.");
    EXPECT_HAS(out, "The place must be from 1 to 3, not 4.");
    EXPECT_HAS(out, "Error! For pencil marks, type");
    EXPECT_HAS(shell.run("parlor fermi --resume").out,
               "Marked out: 14 · Marked in: 5 · Place 3: 57\n");
    const std::string exported = shell.run("parlor history export").out;
    EXPECT_HAS(exported, R"("assisted":false)");
    EXPECT_HAS(exported, R"({"action":"mark","drawn":"14/5///57")");
    EXPECT_HAS(Shell().run("parlor history import /dev/stdin", exported).out, "Added 1 game.");
}

TEST_F(SavedGames, GainSkillsBesideTheGamesOfTheFirstVersion) {
    shell.run("mkdir -p .local/share/parlor; cp \"$SOURCE/tests/history/version-1.db\" "
              ".local/share/parlor/history.db");
    EXPECT_EQ(stat("$f.skills"), "[]");
    win();
    const std::string secret = begin();
    shell.run("parlor fermi --resume", "111\n" + secret + "\n");
    shell.run("parlor fermi --secret 257", "257\n");
    EXPECT_EQ(stat("$f.skills | [length, .[0] > .[1], .[0] < 100]"), "[2,true,true]");
    EXPECT_HAS(shell.run("parlor stats").out, "on average over 2 games");
    const std::string exported = shell.run("parlor history export").out;
    const std::string old = readFile(PARLOR_SOURCE_DIR "/tests/history/version-1.jsonl");
    EXPECT_EQ(shell.run("head -10 | jq -c 'del(.overtaken)'", exported).out,
              shell.run("jq -c 'del(.overtaken)'", old).out);

    const Shell other;
    other.run("jq -c 'del(.skill)' > bare; parlor history import bare", exported);
    EXPECT_HAS(other.run("parlor history import /dev/stdin", exported).out,
               "Brought 3 games up to date.");
    EXPECT_EQ(other.run("parlor history export").out, exported);
}

TEST_F(SavedGames, TakeNoSkillFromACopyThatWasPlayedOtherwise) {
    const std::string secret = begin();
    const Shell other;
    other.run("parlor history import /dev/stdin", shell.run("parlor history export").out);
    shell.run("parlor fermi --resume", "111\n" + secret + "\n");
    other.run("parlor fermi --resume", "222\n" + secret + "\n");

    const Shell third;
    third.run("jq -c 'del(.skill)' > bare; parlor history import bare",
              shell.run("parlor history export").out);
    third.run("parlor history import /dev/stdin", other.run("parlor history export").out);
    EXPECT_EQ(third.run("parlor history export | jq -c '[.status, .skill]'").out,
              "[\"won\",null]\n[\"won\"," + other.run("parlor history export | jq -j .skill").out +
                  "]\n");
}

} // namespace parlor::test

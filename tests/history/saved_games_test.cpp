#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/fermi/daily.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/records/history.hpp>
#include <parlor/sqlite/store.hpp>

#include <cstdlib>

namespace parlor::test {

using namespace records;
using cli::localDate;

class SavedGames : public testing::Test {
protected:
    std::string stat(const std::string& query) const {
        std::string out =
            shell
                .run("parlor stats --json | jq -c '.fermi.rule_sets[\"fermi 3 of 9\"] as $f | " +
                     query + "'")
                .out;
        return out.substr(0, out.find('\n'));
    }

    /// Starts an unassisted game with a guess that cannot win, and gives its secret.
    std::string begin() const {
        shell.run("parlor fermi", "111\n");
        return shell.run("parlor history export | tail -n 1 | jq -j .settings.secret").out;
    }

    void win(const std::string& before = "") const {
        shell.run("parlor fermi --resume", before + begin() + "\n");
    }

    Shell shell;
};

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

TEST_F(SavedGames, KeepTheStreakByItsRules) {
    win();
    win("222\n");
    EXPECT_EQ(stat("[$f.streak, $f.average, $f.best, $f.distribution]"),
              R"([2,2.5,2,{"2":1,"3":1}])");
    shell.run("parlor fermi", "quit\n");
    shell.run("parlor fermi --seed 5", "111\nquit\n");
    win("undo\n");
    EXPECT_EQ(stat("[$f.streak, $f.won, .fermi.won]"), "[2,2,3]")
        << "games without a move, and assisted ones, are left out";
    shell.run("parlor fermi", "111\nquit\n");
    EXPECT_EQ(stat("$f.streak"), "0");
    win();
    shell.run("parlor fermi --max-guesses 1", "111\n");
    EXPECT_EQ(stat("$f.streak"), "0");
    win();
    begin();
    shell.run("parlor fermi");
    EXPECT_EQ(stat("$f.streak"), "1") << "an unfinished game breaks nothing yet";
    shell.run("parlor fermi --secret 257", "257\n");
    EXPECT_EQ(stat("[$f.streak, $f.longest_streak]"), "[0,2]");
}

TEST_F(SavedGames, CountOnlyTheFirstTryAtADailyOnItsDay) {
    const std::string secret =
        run("parlor fermi --daily | grep -o 'was [0-9]*' | cut -c 5-", "quit\n").out;
    shell.run("parlor fermi --daily", secret);
    shell.run("parlor fermi --daily", secret);
    // The secret of this day is fixed for good.
    EXPECT_HAS(shell.run("parlor fermi --daily 2024-02-29", "497\n").out, "You win");
    EXPECT_EQ(stat("[.fermi.won, $f.streak, $f.daily_streak]"), "[3,1,1]");

    shell.run("parlor history clear --yes; parlor fermi --daily", "quit\n");
    shell.run("parlor fermi --daily", secret);
    EXPECT_EQ(stat("[.fermi.played, $f]"), "[1,null]") << "a peek at the secret is a try";
}

TEST_F(SavedGames, GoOnWithAnUnfinishedDaily) {
    shell.run("parlor fermi --daily", "111\n");
    EXPECT_HAS(
        shell.run("parlor fermi --daily", toString(app::dailySecret({}, localDate())) + "\n").out,
        "in 2 guesses");
    EXPECT_EQ(stat("[.fermi.played, $f.daily_streak]"), "[1,1]");
}

TEST_F(SavedGames, LetNoLaterHelpMendAStreak) {
    win();
    begin();
    shell.run("parlor fermi --secret 257", "257\n");
    shell.run("parlor fermi --resume", "hint\n");
    EXPECT_EQ(stat("[$f.streak, .fermi.assisted]"), "[0,2]");
}

TEST_F(SavedGames, PassOverADailyWhoseDateIsBlank) {
    sqlite::Store history(shell.home() / "history.db");
    for (int count = 0; count < 3; ++count) {
        GameRecord game;
        game.daily = readDate("2030-01-31");
        save(history, game, MoveRecord{}, 0, {});
    }
    shell.run(R"sh(sqlite3 history.db "UPDATE games SET daily = '' WHERE id = 1;
        UPDATE games SET daily = char(0) WHERE id = 2")sh");
    std::vector<std::int64_t> ids;
    history.read(
        [&] { history.forEachDaily([&](const GameRecord& game) { ids.push_back(game.id); }); });
    EXPECT_EQ(ids, std::vector<std::int64_t>{3});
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

TEST_F(SavedGames, KeepADailyWithTheDayItBegan) {
    // The second zone is 24 hours ahead of the first.
    shell.run("TZ=AAA+12 parlor fermi --daily", "111\n");
    const auto field = [&](const std::string& name) {
        return shell.run("parlor history export | jq -j " + name).out;
    };
    EXPECT_HAS(shell.run("TZ=BBB-12 parlor fermi --resume", field(".settings.secret") + "\n").out,
               "--daily " + field(".daily"));
    EXPECT_EQ(stat("$f.streak"), "1");
}

TEST(Daily, SkipsAndRepeatsNoDayWhenClocksChange) {
    setenv("TZ", "AAA3BBB,M3.2.0/0,M11.1.0/0", 1); // Clocks change at midnight.
    constexpr std::time_t start = 1767236400;      // The first moment of 2026 there.
    Date last = localDate(start - 1);
    EXPECT_EQ(last.toString(), "2025-12-31");
    for (std::time_t quarter = 0; quarter < std::time_t{365} * 96; ++quarter) {
        const Date date = localDate(start + quarter * 900);
        ASSERT_TRUE(date == last || date.days == last.days + 1);
        ASSERT_EQ(localDate(start + quarter * 900 +
                            std::time_t{60} * cli::minutesToMidnight(start + quarter * 900))
                      .days,
                  date.days + 1);
        last = date;
    }
    EXPECT_EQ(last.toString(), "2026-12-31");
    unsetenv("TZ");
    EXPECT_REFUSED(readDate("2026-02-29"), "no day 29");
    EXPECT_REFUSED(readDate("26-2-3"), "YYYY-MM-DD");
}

TEST_F(SavedGames, ShareAWayToTheSameSecretWithoutShowingIt) {
    const std::string out = run("parlor fermi --secret 257", "279\n257\n").out;
    const std::string shared = out.substr(out.find("Parlor Fermi"));
    EXPECT_HAS(shared, "🟩🟨⬛\n🟩🟩🟩\n");
    EXPECT_LACKS(shared, "257");
    const auto command = shared.find("parlor fermi");
    EXPECT_HAS(run(shared.substr(command, shared.find('\n', command) - command), "257\n").out,
               "You win");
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

TEST_F(SavedGames, WarnBeforeAStreakEndsButAskOnlyAPerson) {
    win();
    const std::string secret = begin();
    const auto typed = [this](const std::string& flags, const std::string& lines) {
        return shell.run("TERM=dumb script -qec 'parlor fermi " + flags + "' /dev/null", lines).out;
    };
    EXPECT_HAS(typed("--resume", "quit\nno\n"),
               "Giving up counts as a loss. That ends your run of 1 win.");
    EXPECT_HAS(typed("", "222\nno\n" + secret + "\n"), "in 2 guesses")
        << "it goes back to that game";
    EXPECT_EQ(stat("$f.streak"), "2");
    const std::string piped = shell.run("parlor fermi", "111\nquit\n").out;
    EXPECT_HAS(piped, "That ends your run of 2 wins.\nYou gave up.");
    EXPECT_LACKS(shell.run("parlor fermi", "111\nquit\n").out, "your run");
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

TEST_F(SavedGames, CountOnlyAFirstTryAtAChallengeFromElsewhere) {
    const auto made = [](const Shell& where, const std::string& command,
                         const std::string& input = "") {
        return "parlor fermi --challenge " +
               where.run(command + " | grep -oE '[B-Z]{10}' | head -1", input).out;
    };
    const std::string mine = made(shell, "parlor fermi challenge --secret 257");
    const std::string shared = made(shell, "parlor fermi --secret 684", "684\n");
    EXPECT_HAS(shell.run(mine, "257\n").out, "(assisted)");
    EXPECT_HAS(shell.run(shared, "684\n").out, "(assisted)");

    const std::string theirs =
        made(Shell(), "parlor fermi challenge --rules mastermind --secret 1122");
    EXPECT_HAS(shell.run(theirs, "1212\n").out,
               "Welcome to Mastermind\nThis is a friend's challenge.");
    EXPECT_HAS(shell.run(theirs, "1122\n").out, "solved in 2 guesses\n") << "the first try goes on";
    EXPECT_HAS(shell.run(theirs, "1122\n").out, "solved in 1 guess (assisted)\n");

    const std::string peeked = made(Shell(), "parlor fermi challenge --secret 135");
    shell.run(peeked, "quit\n");
    EXPECT_HAS(shell.run(peeked, "135\n").out, "(assisted)");
    EXPECT_EQ(stat("[.fermi.played, .fermi.assisted]"), "[6,5]");
    EXPECT_HAS(
        Shell().run("parlor history import /dev/stdin", shell.run("parlor history export").out).out,
        "Added 8 games.");
    EXPECT_HAS(shell.run("parlor fermi --rules bagels" + mine.substr(12)).err, "has its own rules");
}

TEST_F(SavedGames, ShowOnTheMenuAndTheCalendarAndAtAFinishedDaily) {
    EXPECT_HAS(shell.run("parlor", "puzzle\n111\nquit\n").out, "Today's puzzle: Not played yet\n");
    const std::string again = shell.run("parlor", "puzzle\n").out;
    EXPECT_HAS(again, "Today's puzzle: Not solved");
    EXPECT_HAS(again, "  1.  111  ");
    EXPECT_HAS(again, "unsolved after 1 guess\n");
    shell.run("parlor fermi --daily 2024-02-29", "111\n");
    shell.run("parlor fermi lock --daily 2024-02-29", "quit\n");
    const std::string month = shell.run("parlor fermi calendar --month 2024-02").out;
    EXPECT_HAS(month, "February 2024\n  Mon    Tue    Wed    Thu    Fri    Sat    Sun\n" +
                          std::string(24, ' ') + "1 ··   2 ··");
    EXPECT_HAS(month, "28 ··  29 …×\n");
    EXPECT_HAS(shell.run("parlor fermi calendar --month 2024-2-1").err, "YYYY-MM.");
}

TEST_F(SavedGames, SendAChallengeWithItsLimit) {
    const std::string invitation =
        shell.run("parlor fermi challenge --secret 257 --max-guesses 4 | tail -n 1").out;
    EXPECT_HAS(invitation, " --max-guesses 4");
    EXPECT_HAS(run("parlor fermi --challenge '" + invitation + "'").out, "Guess 1 of 4");
}

TEST_F(SavedGames, CountADailyAndItsChallengeAsOneSecret) {
    const Shell source;
    source.run("parlor fermi --daily", "quit\n");
    const std::string secret = source.run("parlor history export | jq -r .settings.secret").out;
    const std::string code =
        source.run("parlor fermi --daily | grep -oE '[B-Z]{10}' | head -1", secret).out;

    shell.run("parlor fermi --challenge " + code, secret);
    EXPECT_EQ(shell.run("parlor history export | jq -c '[.daily != null, .assisted]'").out,
              "[true,false]\n");
    EXPECT_HAS(shell.run("parlor fermi --daily", secret).out, "(assisted)");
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

#include "saved_games.hpp"

namespace parlor::test {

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

TEST_F(SavedGames, ShowOnTheMenuAndTheCalendarAndAtAFinishedDaily) {
    EXPECT_HAS(shell.run("parlor", "puzzle\n123\n1234\nquit\n").out,
               "Today's puzzle: Not played yet · ");
    const std::string again = shell.run("parlor", "puzzle\n").out;
    EXPECT_HAS(again, "Today's puzzle: Not solved");
    EXPECT_HAS(again, "  1.  123");
    EXPECT_HAS(again, " · not solved\n");
    shell.run("parlor fermi --daily 2024-02-29", "111\n");
    shell.run("parlor fermi lock --daily 2024-02-29", "quit\n");
    const std::string month = shell.run("parlor fermi calendar --month 2024-02").out;
    EXPECT_HAS(month, "February 2024\n  Mon    Tue    Wed    Thu    Fri    Sat    Sun\n" +
                          std::string(24, ' ') + "1 ··   2 ··");
    EXPECT_HAS(month, "28 ··  29 …×\n");
    EXPECT_HAS(shell.run("parlor fermi calendar --month 2024-2-1").err, "YYYY-MM.");
}

} // namespace parlor::test

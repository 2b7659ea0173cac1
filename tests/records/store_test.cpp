#include "support/checks.hpp"
#include "support/shell.hpp"
#include "support/statistics.hpp"

#include <parlor/app/fermi/stakes.hpp>
#include <parlor/records/export.hpp>
#include <parlor/records/history.hpp>
#include <parlor/records/memory_store.hpp>
#include <parlor/records/trials.hpp>
#include <parlor/sqlite/store.hpp>

#include <sstream>

namespace parlor::test {

using namespace records;
using enum GameStatus;

/// The one set of tests that every store must pass.
class EachStore : public testing::TestWithParam<std::string> {
protected:
    /// Saves one more guess, match or spin, a millisecond after the last.
    void play(GameRecord& game, GameStatus status = Open, const MoveRecord& move = {}) {
        ++game.plays;
        game.status = status;
        save(store, game, move, ++now, on.value_or(game.daily.value_or(Date())));
    }

    GameRecord played(GameRecord game, GameStatus status) {
        play(game, status);
        return game;
    }

    std::optional<GameRecord> latest(const OpenGames& wanted) {
        std::optional<GameRecord> found;
        moves.clear();
        loadOpen(
            store, wanted, [&](const GameRecord& game) { found = game; },
            [&](const MoveRecord& move) { moves.push_back(move); });
        return found;
    }

    app::FermiRecord record(Date today = {}) {
        return gatherStatistics(store, today).fermi.ruleSets["v"];
    }

    Days days(Date today) { return gatherStatistics(store, today).days; }

    Shell shell;
    MemoryStore memory;
    sqlite::Store file{shell.home() / "history.db"};
    Store& store = GetParam() == "memory" ? static_cast<Store&>(memory) : file;
    std::int64_t now = 0;
    std::optional<Date> on; ///< The player's date; without one, each daily is played on its day.
    std::vector<MoveRecord> moves;
};

INSTANTIATE_TEST_SUITE_P(Stores, EachStore, testing::Values("memory", "sqlite"),
                         [](const auto& each) { return each.param; });

TEST_P(EachStore, StartsEmpty) {
    EXPECT_FALSE(hasOpen(store, {GameKind::Fermi}));
    EXPECT_FALSE(latest({GameKind::Fermi}));
    EXPECT_EQ(gatherStatistics(store, {}).fermi.played, 0);
}

TEST_P(EachStore, GivesBackAllThatItWasGiven) {
    GameRecord game{.kind = GameKind::Casino,
                    .variant = "O'Neil",
                    .settings = "{\"é\":1}",
                    .daily = Date{9},
                    .assisted = true};
    play(game, Open, {"0 1.0", "3"});
    play(game, Open, {"1 2.0", "1"});
    game.wins = 1;
    game.losses = 2;
    game.ties = 3;
    game.net = cents(-4);
    play(game, Open, {"", ""});
    const auto fields = [](const GameRecord& each) {
        return std::tie(each.id, each.kind, each.variant, each.settings, each.daily, each.assisted,
                        each.moves, each.plays, each.wins, each.losses, each.ties, each.net,
                        each.started, each.played, each.playedOn);
    };
    const GameRecord found = latest({GameKind::Casino}).value();
    EXPECT_TRUE(fields(found) == fields(game));
    EXPECT_EQ(std::pair(found.started, found.played), std::pair(std::int64_t{1}, std::int64_t{3}));
    EXPECT_EQ(moves, (std::vector<MoveRecord>{{"0 1.0", "3"}, {"1 2.0", "1"}, {"", ""}}));
}

TEST_P(EachStore, ResumesTheGameThatWasPlayedLast) {
    GameRecord daily = played({.variant = "v", .daily = Date{1}}, Open);
    GameRecord other = played({.variant = "v"}, Open);
    played({.variant = "v"}, Won);
    EXPECT_EQ(latest({GameKind::Fermi})->id, other.id) << "being overtaken is not being played";
    EXPECT_EQ(latest({GameKind::Fermi, daily.id})->id, daily.id);
    EXPECT_FALSE(latest({GameKind::Lock, daily.id}));
    EXPECT_FALSE(hasOpen(store, {GameKind::Casino}));
    play(daily);
    EXPECT_EQ(latest({GameKind::Fermi})->id, daily.id);
}

TEST_P(EachStore, LetsOnlyTheFirstOfTwoCopiesGoOn) {
    GameRecord first = played({}, Open);
    GameRecord second = first;
    play(first, Open, {"first", ""});
    EXPECT_THROW(play(second, Won), GameTaken);
    EXPECT_EQ(latest({GameKind::Fermi})->moves, 2);
    EXPECT_EQ(moves.back().action, "first");
}

TEST_P(EachStore, NeverMistakesANewGameForAClearedOne) {
    GameRecord old = played({}, Open);
    store.clear();
    EXPECT_FALSE(hasOpen(store, {GameKind::Fermi}));
    played({}, Open);
    EXPECT_THROW(play(old), GameCleared);
}

TEST_P(EachStore, RefusesAGameThatCannotBeReplayed) {
    played({.wins = 5}, Open);
    EXPECT_THROW(latest({GameKind::Fermi}), HistoryError);
}

TEST_P(EachStore, ExportsTheGamesThatCanBeReadAndCountsTheRest) {
    played({.settings = "{"}, Won);
    GameRecord garbled = played({.settings = "{}"}, Open);
    play(garbled, Won, {"\xFF", ""});
    played({.settings = "{}"}, Lost);
    std::ostringstream out;
    EXPECT_EQ(exportGames(store, out), 2);
    EXPECT_TRUE(out.str().starts_with("{\"id\":3,"));
    EXPECT_EQ(occurrences(out.str(), "\n"), 1);
}

TEST_P(EachStore, BreaksAStreakWhenAGameIsOvertaken) {
    played({.variant = "v"}, Won);
    played({.variant = "v"}, Won);
    GameRecord left = played({.variant = "v"}, Open);
    EXPECT_EQ(record().streak.current, 2);
    played({.variant = "v", .assisted = true}, Won);
    play(left, Won);
    EXPECT_EQ(record().streak.current, 0);
    EXPECT_EQ(record().streak.longest, 2);
    EXPECT_EQ(record().distribution, (std::map<std::int64_t, std::int64_t>{{1, 2}, {2, 1}}));
}

TEST_P(EachStore, LetsADailyWaitForOtherGames) {
    played({.variant = "v", .daily = Date{1}}, Won);
    GameRecord daily = played({.variant = "v", .daily = Date{2}}, Open);
    played({.variant = "v"}, Won);
    played({.variant = "w"}, Lost);
    EXPECT_EQ(record({2}).dailyStreak.current, 1);
    play(daily, Won);
    EXPECT_EQ(record({2}).dailyStreak.current, 2);
    EXPECT_EQ(record({2}).streak.current, 3);
}

TEST_P(EachStore, LetsAGameWaitForADailyOrOtherRules) {
    GameRecord left = played({.variant = "v"}, Open);
    played({.variant = "v", .daily = Date{1}}, Won);
    played({.variant = "w"}, Lost);
    play(left, Won);
    EXPECT_EQ(record({1}).streak.current, 2);
}

TEST_P(EachStore, GivesBackTheStreakOfADailyMarkedAsOvertaken) {
    GameRecord daily = played({.variant = "v", .daily = Date{1}}, Won);
    daily.overtaken = true;
    store.write([&] { store.put(daily); });
    EXPECT_EQ(record({1}).dailyStreak.current, 1);
}

TEST_P(EachStore, LetsOnlyTheFirstTryToBeginGoOnWithADaily) {
    GameRecord marked{.variant = "v", .daily = Date{1}};
    save(store, marked, MoveRecord{"mark", "1"}, ++now, {1});
    GameRecord first = played({.variant = "v", .daily = Date{1}}, Open);
    EXPECT_EQ(goneOnAs(store, marked, {1}), first.id);
    EXPECT_EQ(goneOnAs(store, first, {1}), 0);
    EXPECT_THROW(play(marked), GameTaken);
    EXPECT_THROW(played({.variant = "v", .daily = Date{1}}, Won), GameTaken);
    play(first, Won);
    EXPECT_THROW(played({.variant = "v", .daily = Date{1}}, Lost), GameTaken);
    EXPECT_FALSE(hasOpen(store, {GameKind::Fermi})) << "the marks lead nowhere";
    played({.variant = "w", .daily = Date{1}}, Won);
    EXPECT_EQ(days({1}).stars, 2);
}

TEST_P(EachStore, CountsOnlyTheFirstTryAtADailyToFinish) {
    played({.variant = "v", .daily = Date{1}}, Lost);
    played({.variant = "v", .daily = Date{1}, .assisted = true}, Won);
    EXPECT_EQ(record({1}).dailyStreak.longest, 0);
    EXPECT_EQ(days({1}).streak.longest, 0);
}

TEST_P(EachStore, CountsADayForAnyDailyAndAStarForEachWithoutHelp) {
    played({.variant = "v", .daily = Date{1}, .assisted = true}, Won);
    played({.variant = "w", .daily = Date{2}}, Won);
    played({.variant = "v", .daily = Date{2}}, Lost);
    played({.kind = GameKind::Lock, .variant = "lock", .daily = Date{2}}, Won);
    played({.kind = GameKind::Lock, .variant = "lock", .daily = Date{3}, .plays = 1}, Won);
    EXPECT_EQ(days({4}).streak.current, 3);
    EXPECT_EQ(days({4}).stars, 2) << "the last lock took two tries";
    EXPECT_EQ(days({5}).streak.current, 0);
    EXPECT_EQ(days({5}).streak.longest, 3);
}

TEST_P(EachStore, CountsADailyOnlyIfItIsSolvedOnItsDayOrTheOneBefore) {
    on = Date{5};
    for (const int day : {4, 5, 6, 7}) {
        played({.variant = "v", .daily = Date{day}}, Won);
    }
    EXPECT_EQ(days({5}).streak.longest, 1);
    EXPECT_EQ(days({6}).streak.current, 2);
    EXPECT_EQ(days({7}).streak.current, 2);
    on = Date{7};
    played({.variant = "v", .daily = Date{7}, .assisted = true}, Won);
    EXPECT_EQ(days({7}).streak.current, 3) << "a look ahead does not spend the day";
    EXPECT_EQ(days({7}).stars, 2);
}

TEST_P(EachStore, CountsDaysInARow) {
    for (const int day : {1, 2, 3, 5, 6}) {
        played({.variant = "v", .daily = Date{day}}, Won);
    }
    EXPECT_EQ(record({7}).dailyStreak.longest, 3);
    EXPECT_EQ(record({7}).dailyStreak.current, 2);
    EXPECT_EQ(record({8}).dailyStreak.current, 0);
}

TEST_P(EachStore, CountsNothingYetOfDaysThatHaveNotCome) {
    constexpr std::int64_t day = 86'400'000;
    now = 400 * day;
    played({.variant = "v", .daily = Date{400}}, Won);
    played({.variant = "v"}, Lost);
    for (const int date : {10, 11}) {
        now = date * day;
        played({.variant = "v", .daily = Date{date}}, Won);
    }
    EXPECT_EQ(record({11}).dailyStreak.current, 2);
    EXPECT_EQ(record({11}).streak.current, 2);
    EXPECT_EQ(record({11}).won, 2);
    EXPECT_EQ(record({13}).dailyStreak.current, 0);
    EXPECT_EQ(record({400}).dailyStreak.current, 1);
}

TEST_P(EachStore, ResumesWhatWasPlayedSinceTheClockMovedBack) {
    now = 900;
    const GameRecord ahead = played({.variant = "v"}, Open);
    played({.variant = "v", .daily = Date{8}, .assisted = true}, Open);
    const GameRecord early = played({.variant = "v", .daily = Date{9}}, Open);
    const OpenGames wanted{.kind = GameKind::Fermi, .today = Date{1}, .now = 200};
    EXPECT_EQ(latest(wanted)->id, ahead.id);
    now = 100;
    const GameRecord todays = played({.variant = "v", .daily = Date{1}}, Open);
    EXPECT_EQ(latest(wanted)->id, todays.id);
    EXPECT_EQ(latest({.kind = GameKind::Fermi, .today = Date{9}})->id, early.id);
}

TEST_P(EachStore, PutsAtStakeOnlyWhatADeedWouldEnd) {
    const auto stakes = [this](const GameRecord& game, app::Deed deed) {
        return app::stakesOf(store, game, deed, {8}).wins;
    };
    const GameRecord old = played({.variant = "v", .daily = Date{1}}, Open);
    for (const int day : {5, 6, 7}) {
        played({.variant = "v", .daily = Date{day}}, Won);
    }
    EXPECT_EQ(stakes(old, app::Deed::GiveUp), 0) << "the run began after it";
    EXPECT_EQ(stakes({.variant = "v", .daily = Date{8}}, app::Deed::GiveUp), 0)
        << "it has no guess";

    const GameRecord late = played({.variant = "v", .daily = Date{8}}, Open);
    EXPECT_EQ(stakes(late, app::Deed::GiveUp), 3);
    EXPECT_EQ(stakes({.variant = "v"}, app::Deed::Guess), 0);
    played({.variant = "v"}, Open);
    EXPECT_EQ(stakes({.variant = "v"}, app::Deed::Guess), 3);
}

TEST_P(EachStore, AddsUpMatchesAndSamplesTheBalance) {
    played({.kind = GameKind::RoShamBo, .variant = "habit", .wins = 1}, Ended);
    played({.kind = GameKind::RoShamBo, .variant = "random", .ties = 1}, Open);
    for (const int each : {1, -3}) {
        GameRecord game{.kind = GameKind::Casino};
        for (int spin = 0; spin < 120; ++spin) {
            game.net += cents(each);
            play(game);
        }
    }
    Statistics stats = gatherStatistics(store, {});
    EXPECT_EQ(stats.roshambo.opponents["habit"].userWins, 1);
    EXPECT_EQ(stats.roshambo.ties, 1);
    ASSERT_EQ(stats.casino.balance.size(), 121U);
    EXPECT_EQ(stats.casino.balance[60].net, cents(120));
    EXPECT_EQ(stats.casino.balance[61].net, cents(114));
    EXPECT_EQ(stats.casino.net, cents(-240));
}

TEST_P(EachStore, GathersTheTrialsAndNoOtherGame) {
    played({.kind = GameKind::RoShamBo, .variant = "owl"}, Won);
    played({.kind = GameKind::RoShamBo, .variant = "owl", .series = TrialSeries::Ladder}, Lost);
    played({.kind = GameKind::RoShamBo,
            .variant = "owl",
            .series = TrialSeries::Ladder,
            .assisted = true},
           Won);
    const GameRecord open =
        played({.kind = GameKind::RoShamBo, .variant = "owl", .series = TrialSeries::Ladder}, Open);
    for (const int score : {70, 90, 80}) {
        played({.kind = GameKind::Casino,
                .variant = "fair",
                .series = TrialSeries::Challenges,
                .skill = score},
               Won);
    }
    const Standings standings = gatherStandings(store);
    ASSERT_EQ(standings.size(), 2U);
    EXPECT_FALSE(standings.at({TrialSeries::Ladder, "owl"}).won);
    EXPECT_EQ(standings.at({TrialSeries::Ladder, "owl"}).failures, 1);
    EXPECT_EQ(standings.at({TrialSeries::Ladder, "owl"}).unfinished, open.id);
    EXPECT_EQ(standings.at({TrialSeries::Challenges, "fair"}).bestSkill, 90);
    EXPECT_EQ(gatherStatistics(store, {}).casino.spins, 0);
}

} // namespace parlor::test

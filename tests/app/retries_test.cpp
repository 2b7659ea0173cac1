#include "device.hpp"
#include "playthrough.hpp"
#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/fermi/retry_presenter.hpp>

namespace parlor::test {

using namespace app;

namespace {

/// Plays a game whose secret is 257, and keeps its review.
FermiSession reviewedGame(Device& device, const std::vector<std::string>& guesses) {
    FermiSettings settings;
    settings.secret = {2, 5, 7};
    FermiSession session(settings, device.archive);
    for (const std::string& guess : guesses) {
        session.guess(readCode(guess));
    }
    session.keep(reviewJobFor(session.puzzle()).run({}));
    return session;
}

/// The guess that was played in each position that has come back.
std::string dueOn(Device& device) {
    std::vector<std::string> played;
    for (const Retry& retry : retriesDue(device.archive)) {
        played.push_back(toString(retry.played));
    }
    EXPECT_EQ(anyRetryDue(device.archive), !played.empty());
    return text::joined(played);
}

} // namespace

TEST(Retries, ComeBackOnLaterDaysUntilTheyAreGotRight) {
    World world;
    Device device(world);
    reviewedGame(device, {"111", "333", "246", "257"});
    EXPECT_EQ(dueOn(device), "");
    world.now += World::day;
    const std::vector<Retry> due = retriesDue(device.archive);
    ASSERT_GE(due.size(), 2U);
    const std::string rest = dueOn(device).substr(7);
    noteRetry(device.archive, due[0], Tried::Right);
    noteRetry(device.archive, due[1], Tried::Shown);
    EXPECT_EQ(dueOn(device), trim(rest));
    world.now += 14 * World::day;
    EXPECT_EQ(dueOn(device), "333");
    world.now += World::day;
    EXPECT_EQ(dueOn(device), "");
}

TEST(Retries, StayForTheDayAfterAWrongTry) {
    World world;
    Device device(world);
    reviewedGame(device, {"123", "123", "456", "278", "257"});
    world.now += 14 * World::day;
    noteRetry(device.archive, retriesDue(device.archive).at(0), Tried::Wrong);
    EXPECT_EQ(dueOn(device), "123");
    world.now += World::day;
    EXPECT_EQ(dueOn(device), "123");
}

TEST(Retries, PutMissedOnesFirstAndAskForOnePositionOnce) {
    World world;
    Device device(world);
    reviewedGame(device, {"123", "123", "456", "278", "257"});
    world.now += World::day;
    noteRetry(device.archive, retriesDue(device.archive).at(0), Tried::Shown);
    reviewedGame(device, {"888", "257"});
    reviewedGame(device, {"999", "257"});
    world.now += World::day;
    EXPECT_TRUE(dueOn(device).starts_with("123 999")) << dueOn(device);
    EXPECT_EQ(dueOn(device).find("888"), std::string::npos);
    noteRetry(device.archive, retriesDue(device.archive).at(1), Tried::Right);
    world.now += World::day;
    EXPECT_EQ(dueOn(device).find_first_of("89"), std::string::npos) << dueOn(device);
}

TEST(Retries, AreNotRenewedByLookingBack) {
    World world;
    Device device(world);
    FermiSession session = reviewedGame(device, {"123", "123", "456", "278", "257"});
    world.now += World::day / 2;
    noteRetry(device.archive, retriesDue(device.archive).at(0), Tried::Right);
    session.keep(reviewJobFor(session.puzzle()).run({}));
    world.now += World::day;
    EXPECT_EQ(dueOn(device), "");
}

TEST(Retries, AreNotMendedByCopyingTheBetterGuessFromTheReview) {
    World world;
    Device device(world);
    const FermiSession session = reviewedGame(device, {"123", "123", "456", "278", "257"});
    noteRetry(device.archive, retryOf(session.puzzle(), {}, 1), Tried::Right);
    world.now += World::day;
    EXPECT_EQ(dueOn(device), "123");
}

TEST(Retries, StayMendedInACopyThatHasParted) {
    World world;
    Device phone(world);
    Device laptop(world);
    FermiSettings settings;
    settings.secret = {2, 5, 7};
    FermiSession(settings, phone.archive).guess({1, 1, 1});
    laptop.import(phone.exported());
    for (const auto& [device, second] : {std::pair{&phone, "234"}, {&laptop, "333"}}) {
        FermiSession session = device->fermi();
        session.guess(readCode(second));
        session.guess({2, 5, 7});
        session.keep(reviewJobFor(session.puzzle()).run({}));
    }
    world.now += World::day;
    ASSERT_TRUE(dueOn(laptop).starts_with("111 333"));
    noteRetry(phone.archive, retriesDue(phone.archive).at(0), Tried::Right);
    const std::string fromPhone = phone.exported();
    EXPECT_EQ(phone.import(laptop.exported()).parted, 1);
    EXPECT_EQ(laptop.import(fromPhone).parted, 1);
    for (Device* device : {&phone, &laptop}) {
        EXPECT_EQ(dueOn(*device).find("111"), std::string::npos);
        EXPECT_HAS(dueOn(*device), "333");
    }
}

TEST(Retries, StayMendedWhicheverWayDevicesAreMerged) {
    World world;
    Device phone(world);
    Device laptop(world);
    reviewedGame(phone, {"111", "123", "123", "456", "278", "257"});
    laptop.import(phone.exported());
    world.now += World::day;
    const std::vector<Retry> due = retriesDue(laptop.archive);
    noteRetry(phone.archive, due.front(), Tried::Right);
    noteRetry(laptop.archive, due.back(), Tried::Right);
    world.now += World::day;
    noteRetry(laptop.archive, due.front(), Tried::Shown);
    const std::string fromPhone = phone.exported();
    EXPECT_EQ(phone.import(laptop.exported()).updated, 1);
    EXPECT_EQ(laptop.import(fromPhone).updated, 1);
    world.now += World::day;
    EXPECT_EQ(retriesDue(phone.archive).size(), due.size() - 2);
    EXPECT_EQ(dueOn(phone), dueOn(laptop));
}

TEST(Retries, LeaveOutAnUnfinishedGameThatClaimsASlip) {
    World world;
    Device device(world);
    FermiSettings settings;
    settings.secret = {2, 5, 7};
    FermiSession session(settings, device.archive);
    session.guess({1, 1, 1});
    records::GameRecord game = session.record();
    game.slips.emplace().push_back({.guess = 1, .day = world.today()});
    device.store->put(game);
    world.now += World::day;
    EXPECT_EQ(dueOn(device), "");
}

TEST(Retries, AreStoredWithTheLatestDayFirst) {
    const std::string stored = "2030-02-02 3 mended,2030-01-31 1 new,2030-02-01 4 missed";
    EXPECT_EQ(toString(records::readSlips(stored)), stored);
    for (const char* bad : {"", "2030-02-02 0 new", "2030-02-02 1", "2030-02-30 1 new",
                            "2030-02-02 1 new,", "2030-02-02 1 old"}) {
        EXPECT_THROW(records::readSlips(bad), std::invalid_argument) << bad;
    }
}

TEST(Retries, KeepTheirPositionOverAReload) {
    Playthrough play;
    play.start(Screen::Home);
    const FermiRules rules(RuleSet::Mastermind, 5, 8);
    const Code first{1, 1, 2, 2, 3};
    const Turn turn{first, rules.answer({1, 2, 7, 7, 8}, first)};
    play.navigator->open(routeTo({rules, {"Hit", "Near", "Off"}, 9, {turn}, {1, 1, 1, 1, 1}}));
    const FermiView before = play.presenter<GuessEntry>().view();
    const Bookmark bookmark = play.presenter().bookmark();
    play.start(Screen::Home);
    play.navigator->open({.screen = Screen::Retry, .bookmark = bookmark});
    const FermiView after = play.presenter<GuessEntry>().view();
    EXPECT_EQ(after.advice, "Super Mastermind: you played 11111 here. Guesses left: 8.");
    EXPECT_EQ(after.board.rows.at(0).description, before.board.rows.at(0).description);
    EXPECT_HAS(after.board.rows.at(0).description, "Hit: 1, Near: 1");
}

TEST(Retries, RefuseABookmarkOfAPositionThatCannotBePlayed) {
    const FermiRules rules;
    const auto turn = [&](const Code& secret) {
        return Turn{{1, 2, 3}, rules.answer(secret, {1, 2, 3})};
    };
    const Code played{4, 5, 6};
    Playthrough play;
    play.start(Screen::Retry);
    EXPECT_TRUE(
        play.presenter().resume(routeTo({rules, {}, 2, {turn({2, 5, 7})}, played}).bookmark));
    for (const Retry& bad :
         {Retry{rules, {}, {}, {}, {1, 2}}, Retry{rules, {}, 1, {turn({2, 5, 7})}, played},
          Retry{rules, {}, {}, {turn({1, 2, 3})}, played},
          Retry{rules, {}, {}, {turn({2, 5, 7}), turn(played)}, played}}) {
        EXPECT_THROW(play.presenter().resume(routeTo(bad).bookmark), std::invalid_argument);
    }
}

TEST(RetryDialogue, DoesNotAskForBetterThanTheBest) {
    EXPECT_EQ(run("parlor fermi retry --secret 257 123").out,
              "Guess 1 was not costly, so there is nothing to try again.\n");
}

TEST(RetryDialogue, SaysHowEachGuessCompares) {
    const std::string out =
        run("parlor fermi retry --secret 257 123 456 257", "257\n25\n258\n111\nhelp\n278\n").out;
    EXPECT_HAS(out, "2.  456  Nano Fermi Nano\nFermi: you played 257 here.");
    EXPECT_HAS(out, "That is the guess that you played.");
    EXPECT_HAS(out, "A guess has 3 digits, not 2.");
    EXPECT_HAS(out, "258 is about the same.");
    EXPECT_HAS(out, "111 is worse. Guesses wasted on average: 1.00, against 0.17 for 257.");
    EXPECT_HAS(out, "You got it! Best move.");
    EXPECT_EQ(out.find("278 was"), std::string::npos);
}

TEST(RetryDialogue, IsOfferedBetweenGamesAndOnALaterDay) {
    const Shell shell;
    EXPECT_HAS(
        shell.run("TZ=AAA+24 parlor fermi --seed 1", "111\n684\nretry 3\nretry\n112\nquit\nno\n")
            .out,
        "112 is better, but not yet the best.");
    EXPECT_HAS(shell.run("TZ=AAA+24 parlor fermi retry").out, "Nothing to try again today");
    const std::string later = "TZ=UTC parlor";
    EXPECT_HAS(shell.run(later, "retry\n123\n").out, "You got it!");
    EXPECT_EQ(shell.run("TZ=BBB-24 parlor fermi retry").out.find("played 111"), std::string::npos);
}

} // namespace parlor::test

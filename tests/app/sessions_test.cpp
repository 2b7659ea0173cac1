#include "support/checks.hpp"

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/roshambo/roshambo_session.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/records/memory_store.hpp>

#include <algorithm>

namespace parlor::test {

using namespace app;

/// Games so large that two fair draws are all but never the same.
class Resuming : public testing::Test {
protected:
    Resuming() { settings.fermi.rules = {RuleSet::Mastermind, 5, 10}; }

    /// The secrets of the next three new games.
    static std::vector<Code> deals(FermiSession& session) {
        std::vector<Code> secrets;
        while (secrets.size() < 3) {
            session.newGame(session.settings());
            secrets.push_back(session.puzzle().secret());
        }
        return secrets;
    }

    static void miss(FermiSession& session) {
        Code guess = session.puzzle().secret();
        guess[0] = (guess[0] + 1) % 10;
        session.guess(guess);
    }

    const Date today{20'000};
    Archive archive{
        std::make_shared<records::MemoryStore>(), {[this] { return today; }, [] { return 0; }}, {}};
    Settings settings;
};

TEST_F(Resuming, DealsNoSecretAgainInOneRun) {
    for (const auto seed : {std::optional<std::uint64_t>(), std::optional<std::uint64_t>(1)}) {
        for (const auto daily : {std::optional<Date>(), std::optional(today)}) {
            archive.use([](records::Store& store) { store.clear(); });
            settings.fermi.seed = seed;
            FermiSession session(settings.fermi, archive);
            session.newGame(settings.fermi, daily);
            miss(session);
            const std::int64_t left = session.record().id;
            const auto seen = deals(session);
            ASSERT_TRUE(session.resume(left));
            EXPECT_NE(deals(session), seen);
        }
    }
}

TEST_F(Resuming, DealsNoSecretOfAGameThatWasResumedBefore) {
    settings.fermi.seed = 5;
    FermiSession first(settings.fermi, archive);
    miss(first);
    first.newGame(settings.fermi);
    miss(first);
    FermiSession later({}, archive);
    ASSERT_TRUE(later.resume());
    later.giveUp();
    ASSERT_TRUE(later.resume());
    EXPECT_NE(deals(later).front(), first.puzzle().secret());
}

TEST_F(Resuming, DealsNoSecretAgainInALaterRun) {
    FermiSession first(settings.fermi, archive);
    miss(first);
    FermiSession later(settings.fermi, archive);
    ASSERT_TRUE(later.resume());
    EXPECT_NE(deals(later), deals(first));
}

TEST_F(Resuming, ShowsNoMovesThatAGameTakenElsewhereWillGet) {
    const auto moves = [](RoShamBoSession& session) {
        std::vector<Move> drawn(40);
        std::ranges::generate(drawn, [&] { return session.play(Move::Rock).computer; });
        return drawn;
    };
    RoShamBoSession first({}, archive);
    first.play(Move::Rock);
    RoShamBoSession second({}, archive);
    ASSERT_TRUE(second.resume());
    second.play(Move::Rock);
    EXPECT_THROW(first.play(Move::Rock), records::GameTaken);
    first.newGame({});
    EXPECT_NE(moves(first), moves(second));
}

TEST_F(Resuming, ShowsNoSpinsThatAGameTakenElsewhereWillGet) {
    settings.casino.highest = 99;
    settings.casino.draws = 20;
    CasinoSession first(settings.casino, archive);
    first.seat(makePlayer(Player::BASIC, "Al", cents(100)));
    first.spin(0, {});
    CasinoSession second({}, archive);
    ASSERT_TRUE(second.resume());
    second.spin(0, {});
    EXPECT_THROW(first.spin(0, {}), records::GameTaken);
    first.leave();
    first.seat(makePlayer(Player::BASIC, "Jo", cents(100)));
    EXPECT_NE(first.spin(0, {}).numbers, second.spin(0, {}).numbers);
}

TEST_F(Resuming, AGameAgainstABotWaitsForThatBotToBeNamed) {
    settings.roshambo.guest = {"mine", settings.roshambo.opponent->make};
    RoShamBoSession(settings.roshambo, archive).play(Move::Rock);
    settings.roshambo.guest->name = "other";
    for (const RoShamBoSettings& given : {settings.roshambo, RoShamBoSettings()}) {
        RoShamBoSession session(given, archive);
        ASSERT_TRUE(session.resume());
        EXPECT_REFUSED(session.play(Move::Rock), "against the bot mine");
        EXPECT_EQ(session.record().plays, 1);
        if (!given.guest) {
            session.newGame(session.settings());
            EXPECT_EQ(session.record().variant, "random");
        }
    }
}

} // namespace parlor::test

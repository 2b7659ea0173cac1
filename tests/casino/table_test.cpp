#include "support/checks.hpp"

#include <parlor/casino/basic_player.hpp>
#include <parlor/casino/premium_player.hpp>
#include <parlor/casino/table.hpp>

#include <sstream>

namespace parlor::test {
namespace {

Table tableWith(std::string_view type, Money money, HouseRules rules = {}) {
    Table table(rules, Random(1));
    table.seat(makePlayer(type, "Al", money));
    return table;
}

/// Wagers on a number that is about to win, or about to lose.
Spin force(Table& table, bool hit, Money wager) {
    Random peek = table.random();
    const int next = peek.below(table.rules().pockets());
    return table.spin(hit ? next : (next + 1) % table.rules().pockets(), wager);
}

} // namespace

TEST(Player, DescribesItself) {
    PremiumPlayer player("Donna", cents(1250));
    EXPECT_EQ(player.type(), "PREMIUM");
    testing::internal::CaptureStdout();
    static_cast<const PlayerInterface&>(player).printPlayer(Player::BASIC);
    EXPECT_EQ(testing::internal::GetCapturedStdout(),
              "Donna has a balance of 12.5 and is a Basic type of player\n");

    player.setWager(cents(50));
    player.setGuess(3);
    std::ostringstream out;
    player.setOutput(out);
    player.printPlayer(player.type());
    EXPECT_EQ(out.str(),
              "Donna has a balance of 12.5 and is a Premium type of player, wagering $0.50 on 3\n");
}

TEST(Player, RefusesWhatItCannotHold) {
    Player player;
    EXPECT_EQ(player.money(), Money());
    EXPECT_REFUSED(player.setName(" "), "required");
    EXPECT_REFUSED(player.setMoney(cents(-1)), "-$0.01");
    EXPECT_REFUSED(player.setWager(cents(-1)), "negative");
    EXPECT_REFUSED(player.setType("basic"), "upper case");
}

TEST(Table, HoldsEachTypeToItsLimit) {
    EXPECT_EQ(BasicPlayer("Al", cents(99900)).wagerLimit(), cents(100));
    EXPECT_EQ(BasicPlayer("Al", cents(40)).wagerLimit(), cents(40));
    EXPECT_EQ(PremiumPlayer("Al", cents(99900)).wagerLimit(), cents(99900));
    Table table = tableWith(Player::BASIC, cents(500));
    const auto before = table.random().seed();
    EXPECT_THROW(table.spin(0, cents(101)), OverLimit);
    EXPECT_REFUSED(table.spin(4, cents(1)), "less than 4");
    EXPECT_EQ(table.random().seed(), before);
    EXPECT_EQ(table.player().money(), cents(500));
}

TEST(Table, ThirtyCentsLessThreeDimesIsExactlyBroke) {
    Table table = tableWith(Player::BASIC, cents(30));
    for (int loss = 0; loss < 3; ++loss) {
        EXPECT_TRUE(table.canPlay());
        force(table, false, cents(10));
    }
    EXPECT_EQ(table.player().money(), Money());
    EXPECT_FALSE(table.canPlay());
    EXPECT_REFUSED(table.spin(0, Money()), "no player with money");
}

TEST(Table, GivesCreditEachTimeAndNeverCallsItWinnings) {
    Table table = tableWith(Player::PREMIUM, cents(500));
    const Spin spin = force(table, false, cents(500));
    EXPECT_EQ(spin.balance, Money());
    EXPECT_EQ(spin.credit, cents(1000));
    force(table, false, cents(1000));
    EXPECT_EQ(force(table, false, cents(1)).credit, Money());
    EXPECT_EQ(table.player().creditDrawn(), cents(2000));
    EXPECT_EQ(table.net(), cents(-1501));
}

TEST(Table, PaysTheHousePayout) {
    Table even = tableWith(Player::PREMIUM, cents(500));
    EXPECT_EQ(force(even, true, cents(200)).balance, cents(700));
    Table fair = tableWith(Player::PREMIUM, cents(500), {3, 3, 1});
    EXPECT_EQ(force(fair, true, cents(200)).balance, cents(1100));
}

TEST(Table, RefusesAWagerWhoseWinningsWouldOverflow) {
    Table table = tableWith(Player::PREMIUM, cents(99999), {100, 3, 1});
    for (int win = 0; win < 6; ++win) {
        force(table, true, table.player().money());
    }
    EXPECT_REFUSED(force(table, true, table.player().money()), "counted");
}

TEST(Table, SpinsUniformly) {
    Table plain = tableWith(Player::BASIC, cents(1));
    EXPECT_TRUE(isUniform(4, [&] { return plain.spin(0, Money()).numbers; }));
    Table three = tableWith(Player::BASIC, cents(1), {1, 10, 3});
    EXPECT_TRUE(isUniform(165, [&] { return three.spin(0, Money()).numbers; }));
}

TEST(Table, HoldsItsBounds) {
    EXPECT_EQ(Table::checkBankroll(cents(1)), cents(1));
    EXPECT_EQ(Table::checkBankroll(cents(99999)), cents(99999));
    EXPECT_REFUSED(Table::checkBankroll(Money()), "greater than 0.0");
    EXPECT_REFUSED(Table::checkBankroll(cents(100000)), "less than 1000.0");
    EXPECT_EQ(HouseRules(100, 99, 99).pockets(), 100);
    EXPECT_EQ(HouseRules(1, 1, 1).pockets(), 2);
    EXPECT_REFUSED(HouseRules(0, 3, 1), "payout");
    EXPECT_REFUSED(HouseRules(101, 3, 1), "payout");
    EXPECT_REFUSED(HouseRules(1, 0, 1), "highest");
    EXPECT_REFUSED(HouseRules(1, 100, 1), "highest");
    EXPECT_REFUSED(HouseRules(1, 3, 0), "draws");
    EXPECT_REFUSED(HouseRules(1, 3, 4), "draws");
}

TEST(Table, SpinsTheNumbersThatItDraws) {
    const HouseRules rules(1, 9, 1);
    Table drawing(rules, Random(3));
    Table spinning(rules, Random(3));
    spinning.seat(makePlayer(Player::BASIC, "Al", cents(100)));
    for (int spin = 0; spin < 50; ++spin) {
        EXPECT_EQ(spinning.spin(0, {}).numbers, std::vector{drawing.drawNumber()});
    }
    EXPECT_TRUE(isUniform(10, [&] { return drawing.drawNumber(); }));
}

} // namespace parlor::test

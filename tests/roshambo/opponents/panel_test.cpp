#include <parlor/roshambo/opponents/champion.hpp>

#include <gtest/gtest.h>

namespace parlor::test {

using namespace roshambo::opponents;

namespace {

constexpr Context always{0, 0};
constexpr Context afterUser{1, 0};

/// A panel's beliefs after some matches, each two letters with the user's first.
std::array<Belief, 4> beliefsAfter(Panel panel, const std::vector<std::string>& matches) {
    std::array<std::vector<std::uint8_t>, 2> past;
    for (const std::string& match : matches) {
        for (std::size_t player = 0; player < 2; ++player) {
            past[player].insert(past[player].begin(),
                                static_cast<std::uint8_t>(readMove(match.substr(player, 1))));
        }
        panel.observe({past[0], past[1]}, past[0].size());
    }
    return panel.beliefs();
}

/// The certain belief in a move.
Belief sure(Move move) { return certainty(static_cast<std::size_t>(move)); }

} // namespace

TEST(Panel, SettlesADisagreementInEachWay) {
    // The computer mostly plays rock, but has played scissors both times after the user's paper.
    const auto [pooled, voted, surest, proven] = beliefsAfter(
        {{always, afterUser}, 1}, {"RR", "RR", "RR", "RR", "PR", "RS", "PR", "RS", "PR"});
    EXPECT_EQ(pooled, sure(Move::Rock));
    EXPECT_EQ(voted, sure(Move::Scissors));
    EXPECT_EQ(surest, sure(Move::Rock)) << "the reply to scissors";
    EXPECT_EQ(proven, sure(Move::Rock)) << "the reply to scissors";
}

TEST(Panel, ForgetsOnlyIfItsCountsFade) {
    const std::vector<std::string> matches{"RR", "RR", "RR", "RP", "RP"};
    EXPECT_EQ(beliefsAfter({{always}, 1}, matches)[0], sure(Move::Rock));
    EXPECT_EQ(beliefsAfter({{always}, 0.5F}, matches)[0], sure(Move::Paper));
}

TEST(Champion, ReadsARivalThatLetsItsTablesVote) {
    Champion champion;
    Random random(1);
    Panel rival = usualPanels({}).back();
    std::array<std::vector<std::uint8_t>, 2> past;
    past.fill(std::vector<std::uint8_t>(32));
    int score = 0;
    for (std::size_t played = 1; played <= 300; ++played) {
        const Match match{allMoves.at(bestReply(rival.beliefs()[1])), champion.choose(random)};
        past[0].insert(past[0].begin(), static_cast<std::uint8_t>(match.user));
        past[1].insert(past[1].begin(), static_cast<std::uint8_t>(match.computer));
        rival.observe({past[0], past[1]}, played);
        champion.observe(match);
        score += std::array{-1, 1, 0}.at(static_cast<std::size_t>(outcomeOf(match)));
    }
    EXPECT_GT(score, 240);
}

} // namespace parlor::test

#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/roshambo/roshambo.hpp>

namespace parlor::test {

TEST(RoShamBo, ScoresAndWordsAllNinePairs) {
    using enum Move;
    using enum Outcome;
    const std::vector<std::tuple<Move, Move, Outcome, std::string>> pairs{
        {Rock, Rock, Tie, "Both play rock. It's a tie."},
        {Rock, Paper, ComputerWin, "Paper covers rock. You lose."},
        {Rock, Scissors, UserWin, "Rock crushes scissors. You win."},
        {Paper, Rock, UserWin, "Paper covers rock. You win."},
        {Paper, Paper, Tie, "Both play paper. It's a tie."},
        {Paper, Scissors, ComputerWin, "Scissors cut paper. You lose."},
        {Scissors, Rock, ComputerWin, "Rock crushes scissors. You lose."},
        {Scissors, Paper, UserWin, "Scissors cut paper. You win."},
        {Scissors, Scissors, Tie, "Both play scissors. It's a tie."}};
    for (const auto& [user, computer, outcome, sentence] : pairs) {
        RoShamBo game;
        game.setBetAmount(cents(250));
        EXPECT_EQ(game.findWinner(user, computer), outcome);
        EXPECT_EQ(game.userWins(), outcome == UserWin ? 1 : 0);
        EXPECT_EQ(game.computerWins(), outcome == ComputerWin ? 1 : 0);
        EXPECT_EQ(game.ties(), outcome == Tie ? 1 : 0);
        EXPECT_EQ(game.balance(), cents(250) * (game.userWins() - game.computerWins()));
        EXPECT_EQ(std::string(reasonFor({user, computer})).append(" ").append(verdictOn(outcome)),
                  sentence);
    }
}

TEST(RoShamBo, LeavesTheBalanceAloneWithoutABet) {
    RoShamBo game;
    game.findWinner(Move::Rock, Move::Paper);
    EXPECT_EQ(game.balance(), Money());
}

TEST(RoShamBo, RefusesNegativeTalliesAndBadBets) {
    RoShamBo game;
    game.setUserWins(3);
    EXPECT_REFUSED(game.setUserWins(-1), "-1");
    EXPECT_REFUSED(game.setComputerWins(-2), "-2");
    EXPECT_REFUSED(game.setTies(-3), "-3");
    EXPECT_REFUSED(game.setBetAmount(cents(-1)), "-$0.01");
    EXPECT_EQ(game.userWins(), 3);
    EXPECT_EQ(readBet("1,000,000"), RoShamBo::maxBet);
    EXPECT_REFUSED(readBet("1000000.01"), "$1,000,000.00");
    EXPECT_REFUSED(readBet("0"), "$0.01");
}

TEST(RoShamBo, ChangesNothingOnOverflow) {
    RoShamBo game;
    game.setBetAmount(cents(1));
    game.setBalance(cents(INT64_MAX));
    EXPECT_THROW(game.findWinner(Move::Paper, Move::Rock), std::overflow_error);
    EXPECT_EQ(game.userWins(), 0);
    game.setComputerWins(INT32_MAX);
    EXPECT_THROW(game.findWinner(Move::Rock, Move::Paper), std::overflow_error);
    EXPECT_EQ(game.balance(), cents(INT64_MAX));
}

TEST(RoShamBo, PlaysUniformlyAndIndependently) {
    RoShamBo game(Random(1));
    EXPECT_TRUE(isUniform(3, [&] { return game.generateComputerPlay(); }));
    EXPECT_TRUE(isUniform(
        9, [&] { return std::array{game.generateComputerPlay(), game.generateComputerPlay()}; }));
}

TEST(RoShamBo, GeneratesTheMovesOfTheDefaultOpponent) {
    RoShamBo game(Random(7));
    std::string moves;
    for (int match = 0; match < 30; ++match) {
        moves.append(nameOf(game.generateComputerPlay())).append(".\n");
    }
    EXPECT_EQ(
        run("yes r | head -n 30 | parlor roshambo --seed 7 | sed -n 's/The computer plays //p'")
            .out,
        moves);
}

TEST(Move, GoesToAStreamAsDoesAnOutcome) {
    std::ostringstream out;
    out << Move::Scissors << ": " << Outcome::ComputerWin;
    EXPECT_EQ(out.str(), "scissors: You lose.");
}

} // namespace parlor::test

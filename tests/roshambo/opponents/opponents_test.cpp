#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/arena/tournament.hpp>
#include <parlor/core/text.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>
#include <parlor/text/opponents.hpp>
#include <parlor/text/tells.hpp>

#include <set>

namespace parlor::test {

using namespace roshambo::opponents;

namespace {

/// The computer's wins less its losses over 300 matches with a user who follows a rule.
template <typename Rule> int scoreAgainst(const char* name, Rule rule) {
    Random random(1);
    const auto opponent = readOpponent(name)->make(random);
    Match last{};
    int score = 0;
    for (int match = 0; match < 300; ++match) {
        last = {rule(last), opponent->choose(random)};
        opponent->observe(last);
        score += std::array{-1, 1, 0}.at(static_cast<std::size_t>(outcomeOf(last)));
    }
    return score;
}

Move winStayLoseShift(Match last) {
    return outcomeOf(last) == Outcome::UserWin ? last.user : counterTo(last.computer);
}

} // namespace

TEST(Opponents, PunishCommonHabits) {
    for (const char* name : {"watcher", "champion"}) {
        EXPECT_GT(scoreAgainst(name, [](Match) { return Move::Rock; }), 270) << name;
        EXPECT_GT(scoreAgainst(name, [](Match last) { return counterTo(last.user); }), 250) << name;
        EXPECT_GT(scoreAgainst(name, winStayLoseShift), 250) << name;
    }
}

TEST(Opponents, AreEachIntroduced) {
    for (const OpponentKind& kind : opponentKinds()) {
        EXPECT_NE(text::introduce({}, kind.name).summary, "") << kind.name;
    }
}

TEST(Opponents, TheChampionBeatsTheRest) {
    arena::Entries entries;
    for (const char* name : {"champion", "habit", "watcher", "random"}) {
        entries.add(name);
    }
    const auto standings =
        arena::playTournament({entries.prepare({}).bots, {6, 500}, 1}, [](auto, auto) {}).standings;
    EXPECT_GT(standings[0].against[1]->mean, 350);
    EXPECT_GT(standings[0].against[2]->mean, 100);
    EXPECT_LT(std::abs(standings[0].against[3]->mean), 30);
}

TEST(Opponents, TheHabitVariesAndIsWhatItReveals) {
    Random random(1);
    std::set<std::string> habits;
    int checked = 0;
    for (int game = 0; game < 60; ++game) {
        const auto habit = readOpponent("habit")->make(random);
        const std::string told = text::describeThinking({}, habit->reveal());
        habits.insert(told);
        const std::map<std::string, Match> moments{
            {" after your rock", {Move::Rock, Move::Rock}},
            {" after your paper", {Move::Paper, Move::Rock}},
            {" after your scissors", {Move::Scissors, Move::Rock}},
            {" after you won", {Move::Paper, Move::Rock}},
            {" after you lost", {Move::Rock, Move::Paper}},
            {" after a tie", {Move::Paper, Move::Paper}}};
        if (const auto at = told.find("repeat "); at != std::string::npos) {
            const std::string list = told.substr(at + 7, told.find('.') - at - 7);
            const auto cycle = split(list, ',');
            int kept = 0;
            for (std::size_t match = 0; match < 100; ++match) {
                kept += habit->choose(random) == readMove(cycle[match % cycle.size()]) ? 1 : 0;
                habit->observe({});
            }
            EXPECT_GT(kept, 80) << told;
        }
        for (const auto& [moment, last] : moments) {
            int kept = 0;
            for (int match = 0; match < 100; ++match) {
                habit->observe(last);
                kept += occurrences(told, std::string(nameOf(habit->choose(random))) + moment);
            }
            if (occurrences(told, moment) > 0) {
                EXPECT_GT(kept, 80) << told;
                ++checked;
            }
        }
    }
    EXPECT_GT(habits.size(), 40U);
    EXPECT_GT(checked, 20);
}

TEST(Tells, NameAPatternWithItsCounts) {
    Tells tells;
    Random random(1);
    for (std::size_t loss = 0; loss < 19; ++loss) {
        const Move beaten = randomMove(random);
        const Move next = advanced(beaten, loss < 14 ? 2 : loss % 2);
        tells.observe({beaten, counterTo(beaten)});
        tells.observe({next, next});
    }
    std::string all;
    for (const std::string& sentence : text::describeTells({}, tells)) {
        all += sentence;
    }
    EXPECT_HAS(all, "After losing you switch to what would have won: 14 of 19 times.");
}

TEST(Tells, SeldomFindAPatternInRandomPlay) {
    Random random(1);
    for (const int length : {10, 30, 100, 1000}) {
        int alarms = 0;
        for (int game = 0; game < 1000; ++game) {
            Tells tells;
            for (int match = 0; match < length; ++match) {
                tells.observe({randomMove(random), randomMove(random)});
            }
            alarms += text::describeTells({}, tells).front().starts_with("No pattern") ? 0 : 1;
        }
        EXPECT_LE(alarms, 50) << length;
    }
}

TEST(OpponentDialogue, GivesTellsAndRevealsTheHabitAtTheEnd) {
    const std::string out =
        run("{ yes r | head -n 20; echo tells; echo quit; } | parlor roshambo --opponent HABIT")
            .out;
    EXPECT_EQ(occurrences(out, "You play rock: 20 of 20 times."), 2);
    EXPECT_HAS(out, "My habit was");
    EXPECT_LACKS(run("parlor roshambo --opponent habit", "r\n").out, "My habit")
        << "the game is still open";
}

TEST(OpponentDialogue, ResumesEachOpponentExactly) {
    for (const OpponentKind& kind : opponentKinds()) {
        const Shell shell;
        const std::string start = "parlor roshambo --seed 4 --opponent " + std::string(kind.name);
        const std::string moves = "r\np\np\ns\nr\nr\np\ns\ns\n";
        shell.run(start, moves);
        const std::string resumed = shell.run("parlor roshambo --resume", moves + "quit\n").out;
        EXPECT_TRUE(run(start, moves + moves + "quit\n")
                        .out.ends_with(resumed.substr(resumed.find("? r\n"))))
            << kind.name;
        EXPECT_HAS(shell.run("parlor stats").out, "Matches against " + std::string(kind.name));
    }
}

TEST(Tells, TellEachHabitOnce) {
    const auto tellsOf = [](const auto& rule) {
        Random random(1);
        Tells tells;
        Match last{};
        for (int match = 0; match < 300; ++match) {
            tells.observe(last = {rule(last, random), randomMove(random)});
        }
        return text::describeTells({}, tells);
    };
    using Told = std::vector<std::string>;
    EXPECT_EQ(tellsOf([](Match, Random&) { return Move::Rock; }),
              Told{"You play rock: 300 of 300 times."});
    EXPECT_EQ(tellsOf([](Match last, Random&) { return counterTo(last.user); }),
              Told{"You switch to what beats your last move: 299 of 299 times."});
    EXPECT_EQ(tellsOf([](Match last, Random& random) {
                  return random.below(4) == 0 ? randomMove(random) : last.computer;
              }).size(),
              1U);
    const Told both = tellsOf([](Match last, Random& random) {
        const Outcome outcome = outcomeOf(last);
        return outcome == Outcome::Tie ? randomMove(random)
                                       : advanced(last.user, outcome == Outcome::UserWin ? 0 : 1);
    });
    ASSERT_EQ(both.size(), 2U);
    EXPECT_HAS(both[0] + both[1], "After winning you repeat your move");
    EXPECT_HAS(both[0] + both[1], "After losing you switch to the move that beat you");
}

} // namespace parlor::test

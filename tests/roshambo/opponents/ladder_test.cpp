#include "support/checks.hpp"

#include <parlor/roshambo/opponents/ladder.hpp>
#include <parlor/text/opponents.hpp>

#include <cmath>
#include <functional>
#include <set>

namespace parlor::test {

using namespace roshambo::opponents;

namespace {

constexpr int games = 100;

using Strategy = std::function<Move(const std::optional<Match>& last)>;

/// In how many games a rung is cleared by a strategy that is made afresh for each.
int timesCleared(const Rung& rung, const std::function<Strategy()>& make) {
    Random random(1);
    int cleared = 0;
    for (int game = 0; game < games; ++game) {
        const auto opponent = rung.opponent->make(random);
        const Strategy strategy = make();
        std::optional<Match> last;
        int lead = 0;
        for (int match = 0; match < rung.throws; ++match) {
            last = {strategy(last), opponent->choose(random)};
            opponent->observe(*last);
            lead += std::array{1, -1, 0}.at(static_cast<std::size_t>(outcomeOf(*last)));
        }
        cleared += lead >= rung.lead ? 1 : 0;
    }
    return cleared;
}

/// Knows a way of thinking but not this game's details. It imagines other rivals of the kind, and
/// trusts each as far as it has foreseen the real one's moves.
class Reader {
public:
    explicit Reader(const OpponentKind& kind) {
        imagined_.resize(100);
        for (Imagined& each : imagined_) {
            each.rival = kind.make(random_);
        }
    }

    Move operator()(const std::optional<Match>& last) {
        std::array<double, 3> votes{};
        for (Imagined& each : imagined_) {
            if (last) {
                each.rival->observe(*last);
                each.trust *= each.foreseen == last->computer ? 2 : 0.5;
            }
            each.foreseen = each.rival->choose(random_);
            votes.at(static_cast<std::size_t>(each.foreseen)) += each.trust;
        }
        return counterTo(std::ranges::max(
            allMoves, {}, [&](Move move) { return votes.at(static_cast<std::size_t>(move)); }));
    }

private:
    struct Imagined {
        std::shared_ptr<Opponent> rival;
        double trust = 1;
        Move foreseen = Move::Rock;
    };

    Random random_{2};
    std::vector<Imagined> imagined_;
};

} // namespace

TEST(Ladder, IsClearedByKnowingEachWayOfThinking) {
    for (int number = 1; number < topRung; ++number) {
        const Rung rung = rungOf(number);
        EXPECT_GE(timesCleared(rung, [&] { return Reader(*rung.opponent); }), 80) << number;
    }
}

TEST(Ladder, IsNotClearedByOneMoveFromTheThirdRungOn) {
    for (int number = 3; number <= topRung; ++number) {
        for (const Move move : allMoves) {
            const auto stubborn = [move] { return [move](const auto&) { return move; }; };
            EXPECT_EQ(timesCleared(rungOf(number), stubborn), 0) << number << nameOf(move);
        }
    }
}

TEST(Ladder, IsClearedByLuckThreeTimesInAHundred) {
    const Rung rung = rungOf(1);
    std::map<int, double> leads{{0, 1}};
    for (int match = 0; match < rung.throws; ++match) {
        for (const auto& [lead, chance] : std::exchange(leads, {})) {
            for (const int change : {-1, 0, 1}) {
                leads[lead + change] += chance / 3;
            }
        }
    }
    double luck = 0;
    for (const auto& [lead, chance] : leads) {
        luck += lead >= rung.lead ? chance : 0;
    }
    EXPECT_EQ(std::lround(100 * luck), 3);
}

TEST(Ladder, DrawsEachRivalsDetailsForEachGame) {
    Random random(1);
    for (int number = 1; number < topRung; ++number) {
        std::set<std::string> told;
        for (int game = 0; game < games; ++game) {
            told.insert(
                text::describeThinking({}, rungOf(number).opponent->make(random)->reveal()));
        }
        EXPECT_GE(told.size(), 3U) << number;
        EXPECT_NE(text::clueTo({}, number, 1), text::clueTo({}, number, 2));
    }
}

TEST(Opponents, ThatLearnSayWhatTheyExpect) {
    for (const OpponentKind& kind : opponentKinds()) {
        Random random(1);
        const auto opponent = kind.make(random);
        for (int match = 0; match < 30; ++match) {
            opponent->observe({Move::Paper, opponent->choose(random)});
        }
        const auto expected = opponent->expectation();
        const std::set<std::string_view> learners{"watcher", "champion", "owl", "fox"};
        ASSERT_EQ(expected.has_value(), learners.contains(kind.name)) << kind.name;
        if (expected && kind.name != "fox") {
            EXPECT_EQ(expected->move, Move::Paper) << kind.name;
            EXPECT_GT(expected->sureness, 0.8) << kind.name;
            EXPECT_LE(expected->sureness, 1) << kind.name;
        }
    }
}

} // namespace parlor::test

/// @file
/// The list of opponents, and the three simple ones.
#include <parlor/roshambo/opponents/opponent.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/roshambo/opponents/champion.hpp>

#include <algorithm>
#include <optional>

namespace parlor::roshambo::opponents {
namespace {

/// Cannot be outwitted, and cannot outwit.
class RandomOpponent : public Opponent {
public:
    Move choose(Random& random) override { return randomMove(random); }
    void observe(Match /*match*/) override {}
};

/// Follows a Habit that is drawn afresh for each game.
class HabitOpponent : public Opponent {
public:
    /// Draws a habit that is more than one move repeated.
    explicit HabitOpponent(Random& random)
        : kind_(static_cast<Kind>(random.below(3))),
          moves_(kind_ == Kind::Cycle ? 3U + static_cast<unsigned>(random.below(3)) : 3U) {
        while (std::ranges::count(moves_, moves_.front()) == std::ssize(moves_)) {
            std::ranges::generate(moves_, [&random] { return randomMove(random); });
        }
    }

    Move choose(Random& random) override {
        if (random.below(Habit::strayOneIn) == 0 || (!last_ && kind_ != Kind::Cycle)) {
            return randomMove(random);
        }
        if (kind_ == Kind::Cycle) {
            return moves_[played_ % moves_.size()];
        }
        return moves_[kind_ == Kind::Reply ? static_cast<std::size_t>(last_->user)
                                           : static_cast<std::size_t>(outcomeOf(*last_))];
    }

    void observe(Match match) override {
        last_ = match;
        ++played_;
    }

    [[nodiscard]] std::optional<Habit> reveal() const override { return Habit{kind_, moves_}; }

private:
    using Kind = Habit::Kind;

    Kind kind_;
    std::vector<Move> moves_;
    std::optional<Match> last_;
    std::size_t played_ = 0;
};

/// Counts the habits that people have: a favourite move, and a favourite step after each result.
class Watcher : public Opponent {
public:
    Move choose(Random& random) override {
        std::array<double, 3> belief{};
        for (const Move move : allMoves) {
            const auto index = static_cast<std::size_t>(move);
            belief.at(index) = favourites_.at(index);
            if (last_) {
                const std::size_t step = stepsBetween(last_->user, move);
                belief.at(index) *=
                    stepsAfter_.at(static_cast<std::size_t>(outcomeOf(*last_))).at(step);
            }
            // A little noise, so that it does not become a habit itself.
            belief.at(index) *= 100 + random.below(20);
        }
        const auto gain = [&belief](Move move) {
            return belief.at(static_cast<std::size_t>(advanced(move, 2))) -
                   belief.at(static_cast<std::size_t>(counterTo(move)));
        };
        return std::ranges::max(allMoves, {}, gain);
    }

    void observe(Match match) override {
        count(favourites_, static_cast<std::size_t>(match.user), 4);
        if (last_) {
            count(stepsAfter_.at(static_cast<std::size_t>(outcomeOf(*last_))),
                  stepsBetween(last_->user, match.user), 1);
        }
        last_ = match;
    }

private:
    using Counts = std::array<double, 3>;

    /// Counts one choice, and fades older ones to `floor`; a higher floor needs more evidence.
    static void count(Counts& counts, std::size_t choice, double floor) {
        for (double& each : counts) {
            each = floor + 0.95 * (each - floor);
        }
        ++counts.at(choice);
    }

    Counts favourites_{4.5, 4, 4};
    /// By the user's last result. It starts out expecting a winner to stay and a loser to switch.
    std::array<Counts, 3> stepsAfter_{{{1.5, 1, 1}, {1, 1.3, 1.5}, {1, 1.4, 1.2}}};
    std::optional<Match> last_;
};

constexpr std::array<OpponentKind, 4> kinds{{
    {"random",
     [](Random&) -> std::unique_ptr<Opponent> { return std::make_unique<RandomOpponent>(); }},
    {"habit",
     [](Random& random) -> std::unique_ptr<Opponent> {
         return std::make_unique<HabitOpponent>(random);
     }},
    {"watcher", [](Random&) -> std::unique_ptr<Opponent> { return std::make_unique<Watcher>(); }},
    {"champion", [](Random&) -> std::unique_ptr<Opponent> { return std::make_unique<Champion>(); }},
}};

} // namespace

std::span<const OpponentKind> opponentKinds() { return kinds; }

const OpponentKind* readOpponent(std::string_view text) {
    for (const OpponentKind& kind : kinds) {
        if (isWord(text, kind.name)) {
            return &kind;
        }
    }
    throw UnreadableText(msg("The opponents are random, habit, watcher and champion."));
}

} // namespace parlor::roshambo::opponents

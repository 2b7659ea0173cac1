/// @file
/// The list of opponents, and the two simple ones.
#include <parlor/roshambo/opponents/opponent.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/roshambo/opponents/champion.hpp>

#include <algorithm>
#include <optional>
#include <parlor/roshambo/opponents/rival.hpp>

namespace parlor::roshambo::opponents {
namespace {

/// Cannot be outwitted, and cannot outwit.
class RandomOpponent : public Opponent {
public:
    Move choose(Random& random) override { return randomMove(random); }
    void observe(Match /*match*/) override {}
};

/// Counts the habits that people have: a favourite move, and a favourite shift after each result.
class Watcher : public Opponent {
public:
    Move choose(Random& random) override {
        Counts belief = weights();
        // A little noise, so that it does not become a habit itself.
        for (double& weight : belief) {
            weight *= 100 + random.below(20);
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
            count(shiftsAfter_.at(static_cast<std::size_t>(outcomeOf(*last_))),
                  shiftBetween(last_->user, match.user), 1);
        }
        last_ = match;
    }

    [[nodiscard]] std::optional<Expectation> expectation() const override {
        const Counts belief = weights();
        const auto likeliest =
            static_cast<std::size_t>(std::ranges::max_element(belief) - belief.begin());
        return Expectation{allMoves.at(likeliest),
                           belief.at(likeliest) / (belief[0] + belief[1] + belief[2])};
    }

private:
    using Counts = std::array<double, 3>;

    /// How likely it thinks each of the user's moves, in proportion.
    [[nodiscard]] Counts weights() const {
        Counts belief = favourites_;
        for (std::size_t index = 0; last_ && index < belief.size(); ++index) {
            belief.at(index) *= shiftsAfter_.at(static_cast<std::size_t>(outcomeOf(*last_)))
                                    .at(shiftBetween(last_->user, allMoves.at(index)));
        }
        return belief;
    }

    /// Counts one choice, and fades older ones to `floor`; a higher floor needs more evidence.
    static void count(Counts& counts, std::size_t choice, double floor) {
        for (double& each : counts) {
            each = floor + 0.95 * (each - floor);
        }
        ++counts.at(choice);
    }

    Counts favourites_{4.5, 4, 4};
    /// By the user's last result. It starts out expecting a winner to stay and a loser to switch.
    std::array<Counts, 3> shiftsAfter_{{{1.5, 1, 1}, {1, 1.3, 1.5}, {1, 1.4, 1.2}}};
    std::optional<Match> last_;
};

/// Makes an opponent that draws nothing beforehand.
template <typename Kind> std::unique_ptr<Opponent> make(Random& /*random*/) {
    return std::make_unique<Kind>();
}

/// Makes the opponent with a habit.
std::unique_ptr<Opponent> makeHabit(Random& random) {
    return std::make_unique<Rival>(drawHabit(random));
}

/// The rival on one of the ladder's first seven rungs.
template <int Rung> constexpr OpponentKind rival(std::string_view name) {
    return {name,
            [](Random& random) -> std::unique_ptr<Opponent> {
                return std::make_unique<Rival>(drawThinking(Rung, random));
            },
            Rung};
}

constexpr std::array<OpponentKind, 11> kinds{{
    {"random", make<RandomOpponent>},
    {"habit", makeHabit},
    {"watcher", make<Watcher>},
    {"champion", make<Champion>, 8},
    rival<1>("mule"),
    rival<2>("hamster"),
    rival<3>("parrot"),
    rival<4>("hound"),
    rival<5>("owl"),
    rival<6>("fox"),
    rival<7>("chameleon"),
}};

} // namespace

std::span<const OpponentKind> opponentKinds() { return kinds; }

std::string opponentNames() {
    std::string names;
    for (const OpponentKind& kind : kinds) {
        names.append(names.empty() ? "" : ", ").append(kind.name);
    }
    return names;
}

const OpponentKind* readOpponent(std::string_view text) {
    for (const OpponentKind& kind : kinds) {
        if (isWord(text, kind.name)) {
            return &kind;
        }
    }
    throw UnreadableText(msg("The opponents are: {names}.", {{"names", opponentNames()}}));
}

} // namespace parlor::roshambo::opponents

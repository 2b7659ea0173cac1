/// @file
/// The move that each way of thinking leads to; none while it has too little to go on.
#include <parlor/roshambo/opponents/rival.hpp>

#include <algorithm>

namespace parlor::roshambo::opponents {
namespace {

using Memory = Rival::Memory;

constexpr std::size_t longestMemory = 7;

/// The place in the cycle, or the answer to the last match.
std::optional<Move> moveOf(const Habit& habit, const Memory& seen) {
    if (habit.kind == Habit::Kind::Cycle) {
        return habit.moves[seen.played % habit.moves.size()];
    }
    if (seen.recent.empty()) {
        return {};
    }
    const Match last = seen.recent.front();
    return habit
        .moves[habit.kind == Habit::Kind::Reply ? static_cast<std::size_t>(last.user)
                                                : static_cast<std::size_t>(outcomeOf(last))];
}

/// The favourite.
std::optional<Move> moveOf(const Favourite& way, const Memory& /*seen*/) { return way.move; }

/// An earlier move of the user's, or what beats it.
std::optional<Move> moveOf(const Copying& way, const Memory& seen) {
    if (seen.played < way.lag) {
        return {};
    }
    return advanced(seen.recent[way.lag - 1].user, way.outdoes ? 1 : 0);
}

/// Its own last move, shifted unless that won.
std::optional<Move> moveOf(const StayOrShift& way, const Memory& seen) {
    if (seen.recent.empty()) {
        return {};
    }
    const Match last = seen.recent.front();
    const std::array shifts{way.afterLoss, std::size_t{0}, way.afterTie};
    return advanced(last.computer, shifts.at(static_cast<std::size_t>(outcomeOf(last))));
}

/// The commonest of the user's latest moves, and its share of them.
std::optional<Expectation> commonest(const Counting& way, const Memory& seen) {
    const auto counted = static_cast<std::ptrdiff_t>(std::min(way.memory, seen.played));
    const auto end = seen.recent.begin() + counted;
    std::optional<Expectation> most;
    for (auto match = seen.recent.begin(); match != end; ++match) {
        const auto times = std::ranges::count(seen.recent.begin(), end, match->user, &Match::user);
        const double share = static_cast<double>(times) / static_cast<double>(counted);
        if (!most || share > most->sureness) {
            most = {match->user, share};
        }
    }
    return most;
}

/// What beats the commonest move.
std::optional<Move> moveOf(const Counting& way, const Memory& seen) {
    const auto expected = commonest(way, seen);
    return expected ? std::optional(counterTo(expected->move)) : std::nullopt;
}

/// What beats the move that it expects.
std::optional<Move> moveOf(const SecondGuessing& way, const Memory& seen) {
    if (seen.recent.empty()) {
        return {};
    }
    const Match last = seen.recent.front();
    if (const auto most = commonest({3}, seen); most && seen.played >= 3 && most->sureness == 1) {
        return counterTo(last.user);
    }
    const std::size_t rethinks = way.afterTies ? seen.played - seen.wins : seen.losses;
    // Beating the answer to a move takes the move that is a shift of two from it.
    return counterTo(advanced(way.fromOwn ? last.computer : last.user, way.shift + 2 * rethinks));
}

/// The move of the plan that its losses have brought it to.
std::optional<Move> moveOf(const Fickle& way, const Memory& seen) {
    const Fickle::Plan plan = way.plans.at(seen.losses / way.patience % way.plans.size());
    if (plan == Fickle::Plan::Stick) {
        return way.move;
    }
    if (seen.recent.empty()) {
        return {};
    }
    const Match last = seen.recent.front();
    return plan == Fickle::Plan::Circle ? advanced(last.computer, way.shift) : counterTo(last.user);
}

/// The move of any way of thinking.
std::optional<Move> intended(const Thinking& thinking, const Memory& seen) {
    return std::visit([&seen](const auto& way) { return moveOf(way, seen); }, thinking);
}

/// Some moves that are not all the same.
std::vector<Move> drawMoves(int count, Random& random) {
    std::vector<Move> moves(static_cast<std::size_t>(count));
    while (std::ranges::count(moves, moves.front()) == count) {
        std::ranges::generate(moves, [&random] { return randomMove(random); });
    }
    return moves;
}

} // namespace

Move Rival::choose(Random& random) {
    const auto move = intended(thinking_, memory_);
    return random.below(strayOneIn(thinking_)) == 0 || !move ? randomMove(random) : *move;
}

void Rival::observe(Match match) {
    memory_.recent.push_front(match);
    memory_.recent.resize(std::min(++memory_.played, longestMemory));
    memory_.wins += outcomeOf(match) == Outcome::ComputerWin ? 1U : 0U;
    memory_.losses += outcomeOf(match) == Outcome::UserWin ? 1U : 0U;
}

std::optional<Move> Rival::intention() const { return intended(thinking_, memory_); }

std::optional<Expectation> Rival::expectation() const {
    if (const auto* counting = std::get_if<Counting>(&thinking_)) {
        return commonest(*counting, memory_);
    }
    const auto move = intended(thinking_, memory_);
    if (!move || !std::holds_alternative<SecondGuessing>(thinking_)) {
        return {};
    }
    // It is as sure as its record allows, starting from one in two.
    return Expectation{advanced(*move, 2), static_cast<double>(memory_.wins + 1) /
                                               static_cast<double>(memory_.played + 2)};
}

Thinking drawHabit(Random& random) {
    const auto kind = static_cast<Habit::Kind>(random.below(3));
    return Habit{kind, drawMoves(kind == Habit::Kind::Cycle ? 3 + random.below(3) : 3, random)};
}

Thinking drawThinking(int rung, Random& random) {
    const auto below = [&random](int count) {
        return static_cast<std::size_t>(random.below(count));
    };
    switch (rung) {
    case 1:
        return Favourite{randomMove(random)};
    case 2:
        return Habit{Habit::Kind::Cycle, drawMoves(3 + random.below(2), random)};
    case 3:
        return Copying{1 + below(2), below(2) == 0};
    case 4:
        // Shifts that undid each other would let one repeated move trap it.
        return below(2) == 0 ? StayOrShift{1, below(2)} : StayOrShift{2, below(3)};
    case 5:
        return Counting{longestMemory - 2 * below(3)};
    case 6:
        return SecondGuessing{below(2) == 0, below(2) == 0, below(3)};
    default:
        const std::vector<int> order = random.distinct(3, 3);
        const auto plan = [&order](std::size_t index) { return Fickle::Plan(order[index]); };
        return Fickle{{plan(0), plan(1), plan(2)}, randomMove(random), 1 + below(2), 3 + below(3)};
    }
}

} // namespace parlor::roshambo::opponents

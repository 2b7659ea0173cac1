/// @file
/// A position's total is its size plus the totals of the parts that its best guess leaves.
#include <parlor/fermi/solver/search.hpp>

#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>
#include <bitset>
#include <mutex>

namespace parlor::fermi::solver {
namespace {

/// Smaller positions are settled sooner than they could be looked up.
constexpr std::size_t leastCached = 8;

/// With fewer guesses in the running, symmetry costs more to find than it saves.
constexpr std::size_t leastForSymmetry = 16;

/// Smaller positions are not worth handing to another thread.
constexpr std::size_t leastShared = 60;

} // namespace

/// The guesses of one position, competing for the least total. Threads may share it.
class Search::Contest {
public:
    /// Opens with `limit` as the total to beat and `left` guesses after this one. No guess here has
    /// more than `answers` answers besides the win.
    Contest(Position secrets, int left, int answers, int limit)
        : position(secrets), guessesLeft(left), branching(answers), best_{limit} {}

    /// The total that the guess at a rank in the ratings must stay below; the earlier wins a tie.
    int limitFor(std::size_t rank) {
        const std::scoped_lock lock(mutex_);
        return best_.bound + (best_.exact && rank < rank_ ? 1 : 0);
    }

    /// Offers a guess with its exact total and its rank in the ratings, and keeps it if it leads.
    void enter(std::size_t rank, Choice choice) {
        const std::scoped_lock lock(mutex_);
        if (std::pair(choice.total, rank) < std::pair(best_.bound, rank_)) {
            best_ = {choice.total, true, choice.guess};
            rank_ = rank;
        }
    }

    /// The winner, or else the limit as a lower bound.
    [[nodiscard]] const Knowledge& result() const { return best_; }

    const Position position;
    const int guessesLeft;
    const int branching;

private:
    SpinLock mutex_;
    Knowledge best_;
    std::size_t rank_ = 0;
};

Knowledge Search::solve(Position position, int guessesLeft, int limit) {
    const Knowledge known = recall(position, guessesLeft).value_or(Knowledge());
    if (known.exact || known.bound >= limit) {
        return known;
    }
    // No strategy that fits the guesses left can total more than this.
    const auto most =
        static_cast<int>(std::min<std::int64_t>(guessesLeft * std::ssize(position), impossible));
    Knowledge found = compareGuesses(position, guessesLeft, known.bound, std::min(limit, most + 1));
    if (!found.exact && found.bound > most) {
        found.bound = impossible;
    }
    if (position.size() >= leastCached) {
        cache_.store(position, guessesLeft, found);
    }
    return found;
}

std::optional<Knowledge> Search::recall(Position position, int guessesLeft) {
    if (guessesLeft < 4 && position.size() > mostFound(guessesLeft, table_.win())) {
        return Knowledge{impossible};
    }
    if (position.size() <= 2) {
        return Knowledge{2 * static_cast<int>(position.size()) - 1, true,
                         table_.guessOf(position.front())};
    }
    if (position.size() >= leastCached) {
        if (const auto known = cache_.find(position, guessesLeft)) {
            return known;
        }
    }
    // With a pair left over, the obvious choice needs three guesses.
    if (const auto choice = obviousChoice(table_, position);
        choice && (guessesLeft >= 3 || choice->total % 2 == 1)) {
        return Knowledge{choice->total, true, choice->guess};
    }
    return std::nullopt;
}

int Search::lookAhead(Position position, int guessesLeft, int enough) {
    thread_local Ratings ratings;
    const int bound = ratings.rate(table_, position, enough);
    if (position.size() >= leastCached) {
        cache_.store(position, guessesLeft, {bound});
    }
    return bound;
}

Knowledge Search::compareGuesses(Position position, int guessesLeft, int floor, int limit) {
    progress_.positions.fetch_add(1, std::memory_order_relaxed);
    Ratings ratings;
    floor = std::max(floor, ratings.rate(table_, position, limit));
    if (floor >= limit) {
        return {floor};
    }
    const bool whole = position.size() == table_.secrets().size();
    if (whole) {
        progress_.lower = floor;
    }
    Contest contest(position, afterOne(guessesLeft), ratings.branching(), limit);
    const auto compete = [&](std::size_t rank, Choice rated, Partition& partition) {
        const int toBeat = contest.limitFor(rank);
        if (std::max(floor, rated.total) >= toBeat) {
            return false;
        }
        if (const int total = tryGuess(contest, rated.guess, toBeat, partition); total < toBeat) {
            contest.enter(rank, {rated.guess, total});
            if (whole) {
                progress_.upper = std::min(contest.limitFor(SIZE_MAX), progress_.upper.load());
            }
        }
        return true;
    };

    // The favourite goes alone. It is often the best, and its total rules out most of the rest.
    Partition scratch;
    compete(0, {ratings.favourite(), floor}, scratch);
    if (contest.result().bound <= floor) {
        return contest.result();
    }
    std::vector<Choice> rivals = ratings.below(contest.result().bound);
    if (rivals.size() >= leastForSymmetry) {
        dropEquivalent(table_, position, rivals);
    }
    std::atomic<std::size_t> next = 1;
    const auto takeRivals = [&] {
        Partition partition;
        for (std::size_t rank = next++;
             rank < rivals.size() && compete(rank, rivals[rank], partition); rank = next++) {
        }
    };
    share_&& position.size() >= leastShared ? share_(takeRivals) : takeRivals();
    return contest.result();
}

int Search::tryGuess(const Contest& contest, GuessId guess, int limit, Partition& partition) {
    throwIfStopped(progress_.stop);
    if (std::chrono::steady_clock::now() > progress_.deadline) {
        throw OutOfTime();
    }
    partition.divide(table_, contest.position, guess);
    const auto parts = partition.parts();
    if (!parts.empty() && parts.back().size() == contest.position.size()) {
        return impossible;
    }

    // The total is always the sum of the best bounds so far, so every step can end the work.
    std::array<int, 256> bounds;
    int total = static_cast<int>(contest.position.size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        total += bounds[part] = sizeBound(parts[part].size(), contest.branching);
    }
    const auto raise = [&](std::size_t part, int bound) {
        total += std::max(bound - bounds[part], 0);
        bounds[part] = std::max(bound, bounds[part]);
    };
    const auto room = [&](std::size_t part) { return limit - total + bounds[part]; };

    // First what is known already, then a look ahead at the rest, and only then a search. The small
    // parts are the cheap ones, so they go first and leave the large ones less room.
    std::bitset<256> recalled;
    std::bitset<256> solved;
    for (std::size_t part = parts.size(); part-- > 0 && total < limit;) {
        const auto known = recall(parts[part], contest.guessesLeft);
        recalled[part] = known.has_value();
        solved[part] = known && known->exact;
        raise(part, known ? known->bound : 2 * static_cast<int>(parts[part].size()));
    }
    for (std::size_t part = 0; part < parts.size() && total < limit; ++part) {
        if (!recalled[part]) {
            raise(part, lookAhead(parts[part], contest.guessesLeft, room(part)));
        }
    }
    // Proving a bound costs far less than finding a total, and more the tighter it is. So each part
    // is asked for only its share of what is missing, by size, until all that can give it have.
    for (bool open = true; open && total < limit;) {
        std::int64_t unsolved = 0;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            unsolved += solved[part] ? 0 : std::ssize(parts[part]);
        }
        open = unsolved > 0;
        for (std::size_t part = 0; part < parts.size() && total < limit; ++part) {
            if (!solved[part]) {
                const auto share = static_cast<int>(
                    ((limit - total) * std::ssize(parts[part]) + unsolved - 1) / unsolved);
                const Knowledge known =
                    solve(parts[part], contest.guessesLeft, bounds[part] + share);
                unsolved -= std::ssize(parts[part]);
                solved[part] = known.exact;
                raise(part, known.bound);
            }
        }
    }
    return total;
}

int Search::totalAfter(Position position, int guessesLeft, GuessId guess, int limit) {
    Partition partition;
    return tryGuess(Contest(position, afterOne(guessesLeft), table_.win(), limit), guess, limit,
                    partition);
}

Choice greedyChoice(const AnswerTable& table, Position position, const std::stop_token& stop) {
    throwIfStopped(stop);
    if (const auto obvious = obviousChoice(table, position)) {
        return *obvious;
    }
    Ratings ratings;
    ratings.rate(table, position, impossible);
    Choice choice{ratings.favourite(), static_cast<int>(position.size())};
    Partition partition;
    partition.divide(table, position, choice.guess);
    for (const Position part : partition.parts()) {
        choice.total += greedyChoice(table, part, stop).total;
    }
    return choice;
}

} // namespace parlor::fermi::solver

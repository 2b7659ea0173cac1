/// @file
/// The contest among a position's guesses, and what is settled without one.
#include <parlor/fermi/solver/search.hpp>

#include <parlor/fermi/solver/probe.hpp>
#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>
#include <mutex>

namespace parlor::fermi::solver {
namespace {

/// With fewer guesses in the running and secrets, together, symmetry costs more than it saves.
constexpr std::size_t leastForSymmetry = 48;

/// What it costs to sort out one guess for a contest.
constexpr Work workPerColumn = 6;

/// Smaller positions are not worth handing to another thread.
constexpr std::size_t leastShared = 36;

} // namespace

/// The guesses of one position, competing for the least total. Threads may share it.
class Search::Contest {
public:
    /// Opens with `limit` as the total to beat; `floor` is a lower bound on every guess.
    Contest(Search& search, const Node& node, const Ratings& ratings, int floor, int limit)
        : search_(search), node_(node), ratings_(ratings), floor_(floor), best_{0, limit} {}

    /// The winner, or else the limit as a lower bound.
    Choice hold() {
        // The favourite goes alone. It is often the best, and its total rules out most of the rest.
        rivals_ = {{ratings_.favourite(), floor_}};
        takeRivals();
        if (best_.total <= floor_) {
            return best_;
        }
        const Position position = node_.position;
        rivals_ = ratings_.below(best_.total);
        if (rivals_.size() + position.size() >= leastForSymmetry) {
            dropEquivalent(search_.table_, position, rivals_);
        }
        std::ranges::stable_sort(rivals_, {}, &Choice::total);
        if (CloseUp::suits(search_.table_, node_, rivals_.size())) {
            closeUp_.emplace(search_.table_, position);
        }
        // The favourite is the lowest guess with the least rating, so it was kept, and is first.
        next_ = 1;
        if (search_.share_ && position.size() >= leastShared) {
            search_.share_([this] { takeRivals(); });
        } else {
            takeRivals();
        }
        return best_;
    }

private:
    /// Tries one rival after another, until those that are left are rated too high to win.
    void takeRivals() {
        Probe probe(search_, node_, ratings_.reach(), closeUp_ ? &*closeUp_ : nullptr);
        for (std::size_t rank = next_++; rank < rivals_.size(); rank = next_++) {
            const auto [guess, rating] = rivals_[rank];
            const int limit = limitFor(rank);
            if (std::max(floor_, rating) >= limit) {
                return;
            }
            const auto latest = [this, rank] { return limitFor(rank); };
            if (const int total = probe.totalOf(guess, limit, latest); total < latest()) {
                enter(rank, {guess, total});
            }
        }
    }

    /// The total that the guess at a rank in the ratings must stay below; the earlier wins a tie.
    int limitFor(std::size_t rank) {
        const std::scoped_lock lock(mutex_);
        return best_.total + (rank < rank_ ? 1 : 0);
    }

    /// Offers a guess with its exact total and its rank in the ratings, and keeps it if it leads.
    void enter(std::size_t rank, Choice choice) {
        const std::scoped_lock lock(mutex_);
        if (std::pair(choice.total, rank) < std::pair(best_.total, rank_)) {
            best_ = choice;
            rank_ = rank;
        }
        if (node_.position.size() == search_.table_.secrets().size()) {
            search_.progress_.upper = std::min(best_.total, search_.progress_.upper.load());
        }
    }

    Search& search_;
    const Node& node_;
    const Ratings& ratings_;
    int floor_;
    std::vector<Choice> rivals_; ///< The guesses in the running with their ratings, the best first.
    std::optional<CloseUp> closeUp_;
    std::atomic<std::size_t> next_ = 0;
    SpinLock mutex_;
    Choice best_;
    std::size_t rank_ = 0; ///< That of the best guess so far.
};

std::optional<Choice> Search::best(const Node& node) {
    std::optional<Choice> choice = atAGlance(node);
    if (!choice) {
        // The cache holds no guesses, but a known total leads straight back to its own.
        const Key key(table_, node);
        const Knowledge known = cache_.find(key).value_or(Knowledge());
        choice = compareGuesses(node, key, known.bound, known.exact ? known.bound + 1 : impossible);
    }
    return choice->total < impossible ? choice : std::nullopt;
}

int Search::total(const Node& node) {
    const std::optional<Choice> choice = atAGlance(node);
    return choice ? choice->total : solve(node, Key(table_, node), impossible).bound;
}

int Search::totalAfter(const Node& node, GuessId guess, int limit) {
    return Probe(*this, node, {table_.win(), table_.win() + 2}).totalOf(guess, limit);
}

Knowledge Search::solve(const Node& node, const Key& key, int limit,
                        std::unique_ptr<Ratings> ratings) {
    const Knowledge known = cache_.find(key).value_or(Knowledge());
    if (known.exact || known.bound >= limit) {
        return known;
    }
    const int total = compareGuesses(node, key, known.bound, limit, std::move(ratings)).total;
    return {total, total < limit};
}

std::optional<Choice> Search::atAGlance(const Node& node) const {
    const auto [position, guessesLeft, fresh] = node;
    if (guessesLeft < 4 && position.size() > mostFound(guessesLeft, table_.win())) {
        return Choice{0, impossible};
    }
    if (position.size() <= 2) {
        return Choice{table_.guessOf(position.front()), 2 * static_cast<int>(position.size()) - 1};
    }
    // With a pair left over, the obvious choice needs three guesses.
    const auto choice = obviousChoice(table_, position);
    return choice && (guessesLeft >= 3 || choice->total % 2 == 1) ? choice : std::nullopt;
}

bool Search::fits(const Node& node) {
    if (const std::optional<Choice> choice = atAGlance(node)) {
        return choice->total < impossible;
    }
    const Key key(table_, node);
    if (const auto known = cache_.find(key);
        known && (known->exact || known->bound >= impossible)) {
        return known->exact;
    }
    Ratings ratings;
    std::vector<Choice> rivals = ratings.thatMayFit(table_, node);
    progress_.spend(ratings.work());
    if (rivals.size() >= leastForSymmetry) {
        dropEquivalent(table_, node.position, rivals);
    }
    std::ranges::stable_sort(rivals, {}, &Choice::total);
    Probe probe(*this, node, ratings.reach());
    if (std::ranges::any_of(rivals, [&](Choice rival) { return probe.fits(rival.guess); })) {
        return true;
    }
    cache_.store(key, {impossible});
    return false;
}

Knowledge Search::lookAhead(const Node& node, const Key& key, int enough,
                            std::unique_ptr<Ratings>& kept) {
    thread_local Ratings ratings;
    const int rated = ratings.bound(table_, node, enough);
    // A guess that tells all the secrets apart attains its bound.
    const Knowledge known =
        rated > node.mostTotal()
            ? Knowledge{impossible}
            : Knowledge{rated, ratings.reach().branching == std::ssize(node.position)};
    cache_.store(key, known);
    progress_.spend(ratings.work());
    if (ratings.complete()) {
        kept = std::make_unique<Ratings>(std::move(ratings));
    }
    return known;
}

Choice Search::compareGuesses(const Node& node, const Key& key, int floor, int limit,
                              std::unique_ptr<Ratings> ratings) {
    progress_.positions.fetch_add(1, std::memory_order_relaxed);
    if (!ratings) {
        ratings = std::make_unique<Ratings>();
        ratings->rate(table_, node);
        progress_.spend(ratings->work());
    }
    progress_.spend(workPerColumn * std::ssize(table_.columns(node.fresh)));
    floor = std::max(floor, ratings->least());
    if (node.position.size() == table_.secrets().size()) {
        progress_.lower = floor;
    }
    limit = std::min(limit, node.mostTotal() + 1);
    Choice found =
        floor >= limit ? Choice{0, floor} : Contest(*this, node, *ratings, floor, limit).hold();
    if (found.total > node.mostTotal()) {
        found.total = impossible;
    }
    cache_.store(key, {found.total, found.total < limit});
    return found;
}

} // namespace parlor::fermi::solver

/// @file
/// The contest among a position's guesses, and what is settled without one.
#include <parlor/fermi/solver/search.hpp>

#include <parlor/fermi/solver/probe.hpp>
#include <parlor/fermi/solver/survey.hpp>

#include <algorithm>
#include <mutex>

namespace parlor::fermi::solver {
namespace {

/// With fewer guesses in the running and secrets, together, symmetry costs more than it saves.
constexpr std::size_t leastForSymmetry = 48;

/// What it costs to sort out one rival for a contest.
constexpr Work workPerRival = 60;

/// Smaller positions are not worth handing to another thread.
constexpr std::size_t leastShared = 100;

} // namespace

/// The guesses of one position, competing for the least total. Threads may share it.
class Search::Contest {
public:
    /// Opens with `limit` as the total to beat; `floor` is a lower bound on every guess.
    Contest(Search& search, const Node& node, int floor, int limit)
        : search_(search), node_(node), survey_(search.table_, node, search.progress_),
          floor_(std::max(floor, survey_.reach().bound(node.position.size()))), best_{0, limit} {}

    /// The winner, or else a lower bound of at least the limit.
    Choice hold() {
        if (search_.width_ == everyGuess) {
            rivals_ = {survey_.favourite()};
            floor_ = std::max(floor_, rivals_.front().total);
        } else if (floor_ < best_.total) {
            rivals_ = survey_.mostPromising(search_.width_, {search_.table_, node_.position});
            std::ranges::for_each(rivals_, [this](Choice& rival) { rival.total = floor_; });
        }
        if (floor_ >= best_.total) {
            return {0, floor_};
        }
        // The first guess goes alone. It is often the best, and its total rules out most others.
        takeRivals(1);
        if (best_.total <= floor_) {
            return best_;
        }
        const Position position = node_.position;
        if (search_.width_ == everyGuess) {
            listRivals();
        }
        if (CloseUp::suits(search_.table_, node_, rivals_.size())) {
            closeUp_.emplace(search_.table_, position);
        }
        next_ = 1;
        if (search_.share_ && position.size() >= leastShared) {
            search_.share_([this] { takeRivals(rivals_.size()); });
        } else {
            takeRivals(rivals_.size());
        }
        return best_;
    }

private:
    /// Lists one of each kind of guess that is rated low enough to win. The favourite is the lowest
    /// guess with the least rating, so it is kept, and comes first.
    void listRivals() {
        rivals_ = survey_.ratedBelow(best_.total);
        search_.progress_.spend(workPerRival * std::ssize(rivals_));
        if (rivals_.size() + node_.position.size() >= leastForSymmetry) {
            dropEquivalent(search_.table_, node_.position, rivals_);
        }
        sortChoices(search_.table_, rivals_);
    }

    /// Tries one rival after another up to a rank, unless the rest are rated too high to win.
    void takeRivals(std::size_t end) {
        Probe probe(search_, node_, survey_.reach(), closeUp_ ? &*closeUp_ : nullptr);
        for (std::size_t rank = next_++; rank < end; rank = next_++) {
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

    /// The total that the guess at a rank must stay below; the earlier wins a tie.
    int limitFor(std::size_t rank) {
        const std::scoped_lock lock(mutex_);
        return best_.total + (rank < rank_ ? 1 : 0);
    }

    /// Offers a guess with its exact total and its rank, and keeps it if it leads.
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
    Survey survey_;
    int floor_;
    std::vector<Choice> rivals_; ///< The guesses in the running, in turn, with lower bounds.
    std::optional<CloseUp> closeUp_;
    std::atomic<std::size_t> next_ = 0;
    SpinLock mutex_;
    Choice best_;
    std::size_t rank_ = 0; ///< That of the best guess so far.
};

std::optional<Choice> Search::best(const Node& node, int limit) {
    std::optional<Choice> choice = atAGlance(node);
    if (!choice) {
        // The cache holds no guesses, but a known total leads straight back to its own.
        const Key key = keyOf(node);
        const Knowledge known = cache_.find(key).value_or(Knowledge());
        choice = compareGuesses(node, key, known.bound, known.exact ? known.bound + 1 : limit);
    }
    return choice->total < impossible ? choice : std::nullopt;
}

int Search::total(const Node& node, int limit) {
    const std::optional<Choice> choice = atAGlance(node);
    return choice ? choice->total : solve(node, keyOf(node), limit).bound;
}

int Search::totalAfter(const Node& node, GuessId guess, int limit) {
    return Probe(*this, node, {table_.branching() + 2, table_.branching()}).totalOf(guess, limit);
}

Knowledge Search::solve(const Node& node, const Key& key, int limit) {
    const Knowledge known = cache_.find(key).value_or(Knowledge());
    if (known.exact || known.bound >= limit) {
        return known;
    }
    const int total = compareGuesses(node, key, known.bound, limit).total;
    return {total, total < limit};
}

std::optional<Choice> Search::atAGlance(const Node& node) const {
    const auto [position, guessesLeft, fresh] = node;
    if (guessesLeft < 4 && position.size() > mostFound(guessesLeft, table_.branching())) {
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
    const Key key = keyOf(node);
    if (const auto known = cache_.find(key);
        known && (known->exact || known->bound >= impossible)) {
        return known->exact;
    }
    Survey survey(table_, node, progress_);
    std::vector<Choice> rivals = width_ == everyGuess
                                     ? survey.thatMayFit()
                                     : survey.mostPromising(width_, {table_, node.position});
    progress_.spend(workPerRival * std::ssize(rivals));
    if (rivals.size() >= leastForSymmetry) {
        dropEquivalent(table_, node.position, rivals);
    }
    sortChoices(table_, rivals);
    Probe probe(*this, node, survey.reach());
    if (std::ranges::any_of(rivals, [&](Choice rival) { return probe.fits(rival.guess); })) {
        return true;
    }
    cache_.store(key, {.bound = impossible, .searched = true});
    return false;
}

Knowledge Search::lookAhead(const Node& node, const Key& key, int enough) {
    const int rated = Survey(table_, node, progress_).bound(enough);
    // A guess that tells all the secrets apart attains its bound. With two guesses left, the same
    // bound may come from an obvious choice that needs three.
    const bool attained = rated == 2 * std::ssize(node.position) && node.guessesLeft > 2;
    const Knowledge known =
        rated > node.mostTotal() ? Knowledge{impossible} : Knowledge{rated, attained};
    cache_.store(key, known);
    return known;
}

Choice Search::compareGuesses(const Node& node, const Key& key, int floor, int limit) {
    progress_.positions.fetch_add(1, std::memory_order_relaxed);
    limit = std::min(limit, node.mostTotal() + 1);
    Choice found = Contest(*this, node, floor, limit).hold();
    if (found.total > node.mostTotal()) {
        found.total = impossible;
    }
    cache_.store(key, {.bound = found.total, .exact = found.total < limit, .searched = true});
    return found;
}

} // namespace parlor::fermi::solver

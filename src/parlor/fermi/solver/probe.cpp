/// @file
/// A position's total is its size plus the totals of the parts that its guess leaves.
#include <parlor/fermi/solver/probe.hpp>

#include <parlor/fermi/solver/sort_few.hpp>

#include <cmath>
#include <utility>

namespace parlor::fermi::solver {

namespace {

// What it costs to divide a position, in all and for each secret; and the same in a close-up.
constexpr Work workPerProbe = 1000;
constexpr Work workPerSecret = 16;
constexpr Work workPerCloseUp = 400;
constexpr Work workPerSecretCloseUp = 3;

} // namespace

int Probe::totalOf(GuessId guess, int limit, const std::function<int()>& latest) {
    // Until some guess is known to keep to the limit on guesses, that is the likely way to fail.
    // With one guess to try in each position, though, asking costs as much as the total does.
    const bool doubtful =
        node_.guessesLeft != unlimited && limit > node_.mostTotal() && search_.width_ > 1;
    limit_ = limit;
    missing_ = limit - static_cast<int>(node_.position.size());
    open_.clear();
    if (closeUp_ != nullptr && !doubtful) {
        glanceCloseUp(guess);
    } else if (doubtful ? fits(guess) : divide(guess)) {
        glance(guess);
    } else {
        return impossible;
    }
    lookAhead();
    while (missing_ > 0 && !open_.empty()) {
        prove(latest);
    }
    return limit_ - missing_;
}

bool Probe::fits(GuessId guess) {
    return divide(guess) &&
           std::all_of(partition_.parts().rbegin(), partition_.parts().rend(), [&](Position part) {
               return search_.fits(node_.after(search_.table_, guess, part));
           });
}

bool Probe::divide(GuessId guess) {
    search_.progress_.spend(workPerProbe + workPerSecret * std::ssize(node_.position));
    partition_.divide(search_.table_, node_.position, guess);
    return partition_.parts().empty() || partition_.parts().back().size() < node_.position.size();
}

void Probe::glanceCloseUp(GuessId guess) {
    search_.progress_.spend(workPerCloseUp + workPerSecretCloseUp * std::ssize(node_.position));
    std::array<Subset, CloseUp::mostParts> room;
    const std::span<Subset> parts = closeUp_->divide(guess, room);
    if (parts.front().size == std::ssize(node_.position)) {
        missing_ = -impossible;
        return;
    }
    std::array<Knowledge, CloseUp::mostParts> known;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        known[index] = {reach_.bound(static_cast<std::size_t>(parts[index].size))};
        missing_ -= known[index].bound;
    }
    // The smallest parts seldom disappoint, so they come last.
    for (const bool small : {false, true}) {
        for (std::size_t index = 0; index < parts.size() && missing_ > 0; ++index) {
            if ((parts[index].size < 7) == small) {
                raise(known[index], closeUp_->glance(parts[index]));
            }
        }
    }
    std::span<SecretId> unlisted = listed_;
    for (std::size_t index = 0; index < parts.size() && missing_ > 0; ++index) {
        if (!known[index].exact) {
            const Position part = closeUp_->list(parts[index], unlisted);
            unlisted = unlisted.subspan(part.size());
            open_.push_back({node_.after(search_.table_, guess, part), known[index]});
        }
    }
    sortFew(open_, [](const Part& part) { return part.node.position.size(); });
}

void Probe::glance(GuessId guess) {
    for (const Position position : partition_.parts()) {
        open_.push_back(
            {node_.after(search_.table_, guess, position), {reach_.bound(position.size())}});
        missing_ -= open_.back().known.bound;
    }
    for (auto part = open_.rbegin(); part != open_.rend() && missing_ > 0; ++part) {
        const auto choice = search_.atAGlance(part->node);
        raise(part->known,
              {choice ? choice->total : 2 * static_cast<int>(part->node.position.size()),
               choice.has_value()});
    }
}

void Probe::lookAhead() {
    for (auto part = open_.rbegin(); part != open_.rend() && missing_ > 0; ++part) {
        if (!part->known.exact) {
            // While no bound could rule the guess out, the quickest will do.
            const bool far = missing_ > 8 * std::ssize(part->node.position) + limit_ / 2;
            part->key = search_.keyOf(part->node);
            const auto known = search_.cache_.find(part->key);
            raise(part->known, known ? *known
                                     : search_.lookAhead(part->node, part->key,
                                                         far ? 0 : part->known.bound + missing_));
        }
    }
}

void Probe::prove(const std::function<int()>& latest) {
    std::erase_if(open_, [](const Part& part) { return part.known.exact; });
    const auto weightOf = [](const Part& part) {
        return static_cast<std::int64_t>(std::sqrt(100 * part.node.position.size()));
    };
    std::int64_t weights = 0;
    for (const Part& part : open_) {
        weights += weightOf(part);
    }
    for (auto part = open_.begin(); part != open_.end() && missing_ > 0; ++part) {
        const auto share = static_cast<int>((missing_ * weightOf(*part) + weights - 1) / weights);
        raise(part->known, search_.solve(part->node, part->key, part->known.bound + share));
        weights -= weightOf(*part);
        if (latest) {
            const int limit = latest();
            missing_ -= std::exchange(limit_, limit) - limit;
        }
    }
}

void Probe::raise(Knowledge& known, const Knowledge& learned) {
    missing_ -= std::max(learned.bound - known.bound, 0);
    known = {std::max(learned.bound, known.bound), learned.exact};
}

} // namespace parlor::fermi::solver

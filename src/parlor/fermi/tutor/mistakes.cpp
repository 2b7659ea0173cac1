/// @file
/// A guess is held against what was known, and then against how the better one divides the secrets.
#include <parlor/fermi/tutor/mistakes.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace parlor::fermi::tutor {
namespace {

using locks::Fact;
using enum Mistake::Kind;

/// If a guess has fewer different digits than a better one: a digit that it repeats more often.
std::optional<int> doubledIn(const Code& guess, const Code& better) {
    const auto variety = [](const Code& code) { return std::set(code.begin(), code.end()).size(); };
    if (variety(guess) >= variety(better)) {
        return {};
    }
    return std::ranges::max(guess, {}, [&](int digit) {
        return std::ranges::count(guess, digit) -
               std::max<std::ptrdiff_t>(std::ranges::count(better, digit), 1);
    });
}

} // namespace

std::vector<Mistake> Critic::mistakesIn(const Code& guess, const Code& better) const {
    if (const auto same = std::ranges::find(turns_, guess, &Turn::guess); same != turns_.end()) {
        return {{.kind = Repeated, .turn = static_cast<std::size_t>(same - turns_.begin())}};
    }
    std::vector<Mistake> found = againstFacts(guess, better);
    if (const auto misfit = misfitOf(guess); misfit && found.empty() && couldWin(better)) {
        found.push_back({.kind = Hopeless, .turn = *misfit});
    }
    if (alive().size() == 1) {
        found.push_back({Missed});
        return found;
    }
    if (const auto digit = doubledIn(guess, better)) {
        found.push_back({Doubled, {Fact::Kind::In, *digit}});
    }
    if (const Mistake division = inDividing(guess, better);
        found.empty() || division.kind == Coarse) {
        found.push_back(division);
    }
    return found;
}

void Critic::learn(const Turn& turn) {
    turns_.push_back(turn);
    alive_.push_back(alive() & fitting_.emplace_back(space_.fitting(turn).secrets));
}

std::vector<Mistake> Critic::againstFacts(const Code& guess, const Code& better) const {
    using enum Fact::Kind;
    const bool betterCouldWin = couldWin(better);
    const auto known = [this](const Fact& fact) {
        return alive().within(space_.where(fact)) && !space_.all().within(space_.where(fact));
    };
    std::vector<Mistake> found;
    for (const Fact& fact : space_.facts()) {
        if (!known(fact) || holdsOf(fact, guess) == holdsOf(fact, better)) {
            continue;
        }
        // Only the plainest way to put a fault is kept.
        const bool plainest = fact.kind == Out ||
                              (fact.kind == NotAt && !known({Out, fact.digit})) ||
                              (fact.kind == In && betterCouldWin);
        if (holdsOf(fact, better) && plainest) {
            found.push_back(ignoring(fact));
        } else if (holdsOf(fact, guess) && fact.kind == At) {
            found.push_back({Confirmed, fact});
        }
    }
    std::ranges::stable_partition(found, [](const Mistake& each) { return each.fact.kind == Out; });
    return found;
}

Mistake Critic::ignoring(const Fact& fact) const {
    const auto firstProof = [&](const std::vector<locks::SecretSet>& sets) {
        const auto proves = [&](const locks::SecretSet& each) {
            return each.within(space_.where(fact));
        };
        return static_cast<std::size_t>(std::ranges::find_if(sets, proves) - sets.begin());
    };
    const bool alone = firstProof(fitting_) < turns_.size();
    return {Ignored, fact, firstProof(alone ? fitting_ : alive_), alone,
            std::ranges::any_of(turns_, [&fact](const Turn& turn) {
                return std::ranges::count(turn.guess, fact.digit) > 0;
            })};
}

Mistake Critic::inDividing(const Code& guess, const Code& better) const {
    const std::vector<Code> secrets = space_.list(alive(), SIZE_MAX);
    const auto largestAndCount = [&](const Code& code) {
        std::map<Answer, std::size_t> parts;
        std::size_t largest = 0;
        for (const Code& secret : secrets) {
            largest = std::max(largest, ++parts[space_.rules().answer(secret, code)]);
        }
        return std::pair(largest, parts.size());
    };
    const auto [largest, answers] = largestAndCount(guess);
    const auto [bestLargest, bestAnswers] = largestAndCount(better);
    if (largest > bestLargest) {
        return {.kind = Coarse, .size = largest, .bestSize = bestLargest};
    }
    return {
        .kind = answers < bestAnswers ? Blunt : Subtle, .size = answers, .bestSize = bestAnswers};
}

bool Critic::couldWin(const Code& guess) const {
    locks::SecretSet secrets = alive();
    for (std::size_t place = 0; place < guess.size(); ++place) {
        secrets &= space_.where(Fact{Fact::Kind::At, guess[place], static_cast<int>(place)});
    }
    return secrets.size() > 0;
}

std::optional<std::size_t> Critic::misfitOf(const Code& code) const {
    for (std::size_t turn = 0; turn < turns_.size(); ++turn) {
        if (space_.rules().answer(code, turns_[turn].guess) != turns_[turn].answer) {
            return turn;
        }
    }
    return std::nullopt;
}

} // namespace parlor::fermi::tutor

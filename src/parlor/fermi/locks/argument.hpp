/// @file
/// Reasoning forwards one clue at a time, and then keeping only what the conclusion needed.
#pragma once

#include <parlor/fermi/locks/secret_set.hpp>

namespace parlor::fermi::locks {

/// The facts that have been stated so far, and the links that found them.
class Argument {
public:
    /// Starts from some facts; the space and the sets of the clues must outlive it.
    Argument(const Space& space, const std::vector<ClueSet>& clues, Facts given = {});

    /// The secrets of which every stated fact is true.
    [[nodiscard]] const SecretSet& alive() const { return alive_; }

    /// All that has been stated, in order.
    [[nodiscard]] const Facts& stated() const { return stated_; }

    /// The links so far. Their premises are empty, but for those given to state().
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }

    /// Draws on whichever one of some clues tells most, and says whether any told anything.
    bool advance(const std::vector<std::size_t>& among);

    /// Adds a link, and then what the rules alone make of it.
    void state(const Link& link);

    /// Adds a link for what the rules alone make of the stated facts, if that is anything new.
    void applyRules();

    /// Cuts each link down to what some wanted facts, or a contradiction, rest on, and gives it its
    /// premises. Links that are not needed become nothing. `wanted` ends as the given facts in use.
    std::vector<std::optional<Link>> trimmed(Facts& wanted) const;

private:
    /// Notes a link and its findings.
    void add(const Link& link);

    /// Those of some facts that have not been stated.
    [[nodiscard]] Facts unstated(Facts facts) const;

    /// Few enough of the first facts stated that, with some secrets, leave only those of a goal.
    [[nodiscard]] Facts premisesFor(std::size_t known, SecretSet secrets,
                                    const SecretSet& goal) const;

    const Space& space_;
    const std::vector<ClueSet>& clues_;
    Facts stated_;
    SecretSet alive_;
    std::vector<Link> links_;
};

} // namespace parlor::fermi::locks

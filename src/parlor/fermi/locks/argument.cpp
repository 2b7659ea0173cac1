/// @file
/// Choosing the next clue, and the premises of each link.
#include <parlor/fermi/locks/argument.hpp>

#include <parlor/fermi/solver/sort_few.hpp>

#include <algorithm>

namespace parlor::fermi::locks {

Argument::Argument(const Space& space, const std::vector<ClueSet>& clues, Facts given)
    : space_(space), clues_(clues), stated_(std::move(given)), alive_(space.where(stated_)) {}

bool Argument::advance(const std::vector<std::size_t>& among) {
    std::optional<Link> best;
    std::size_t fewest = alive_.size();
    for (const std::size_t clue : among) {
        const SecretSet left = alive_ & clues_[clue].secrets;
        if (left.size() == 0) {
            links_.push_back({clue, {}, {}});
            alive_ = left;
            return true;
        }
        Facts found = unstated(space_.factsOf(left));
        // A person looks first at what a clue says of its own digits, in their own places.
        Facts near;
        std::ranges::copy_if(found, std::back_inserter(near), [&](const Fact& fact) {
            const Code& guess = clues_[clue].guess;
            const bool placed = fact.kind == Fact::Kind::At || fact.kind == Fact::Kind::NotAt;
            return placed ? guess[static_cast<std::size_t>(fact.place)] == fact.digit
                          : std::ranges::count(guess, fact.digit) > 0;
        });
        const Facts& findings = near.empty() ? found : near;
        // So a clue that says more, but only of other digits, must wait.
        const std::size_t rank =
            (alive_ & space_.where(findings)).size() + (near.empty() ? alive_.size() : 0);
        if (!findings.empty() && (!best || rank < fewest)) {
            best = Link{clue, {}, findings};
            fewest = rank;
        }
    }
    if (best) {
        state(*best);
    }
    return best.has_value();
}

void Argument::state(const Link& link) {
    alive_ &= space_.where(link.findings);
    add(link);
    applyRules();
}

void Argument::applyRules() {
    if (const Facts more = unstated(space_.factsOf(alive_)); !more.empty()) {
        add({{}, {}, more});
    }
}

std::vector<std::optional<Link>> Argument::trimmed(Facts& wanted) const {
    std::vector<std::optional<Link>> kept(links_.size());
    std::size_t known = stated_.size();
    for (std::size_t index = links_.size(); index-- > 0;) {
        Link link = links_[index];
        known -= link.findings.size();
        const bool contradiction = link.findings.empty();
        std::erase_if(link.findings, [&](const Fact& fact) { return !has(wanted, fact); });
        if (link.findings.empty() && !contradiction) {
            continue;
        }
        if (!link.given) {
            SecretSet secrets = link.clue ? clues_[*link.clue].secrets : space_.all();
            link.premises =
                premisesFor(known, secrets, contradiction ? alive_ : space_.where(link.findings));
            secrets &= space_.where(link.premises);
            link.places = space_.placesOf(secrets);
            // Nobody would rule out two of a clue's digits and keep quiet about the third.
            for (const Fact& fact : links_[index].findings) {
                if (link.clue && fact.kind == Fact::Kind::Out && !has(link.findings, fact) &&
                    secrets.within(space_.where(fact))) {
                    link.findings.push_back(fact);
                }
            }
        }
        std::erase_if(wanted, [&](const Fact& fact) { return has(link.findings, fact); });
        std::ranges::copy_if(link.premises, std::back_inserter(wanted),
                             [&](const Fact& fact) { return !has(wanted, fact); });
        kept[index] = link;
    }
    return kept;
}

void Argument::add(const Link& link) {
    links_.push_back(link);
    stated_.insert(stated_.end(), link.findings.begin(), link.findings.end());
}

Facts Argument::unstated(Facts facts) const {
    std::erase_if(facts, [this](const Fact& fact) { return has(stated_, fact); });
    return facts;
}

Facts Argument::premisesFor(std::size_t known, SecretSet secrets, const SecretSet& goal) const {
    // Each is dropped if the rest will do: the weakest first, and of those the latest.
    Facts facts(stated_.begin(), stated_.begin() + static_cast<std::ptrdiff_t>(known));
    solver::sortFew(facts, [](const Fact& fact) { return -static_cast<int>(fact.kind); });
    std::vector<SecretSet> before{space_.all()};
    for (const Fact& fact : facts) {
        before.push_back(before.back() & space_.where(fact));
    }
    Facts needed;
    for (std::size_t index = facts.size(); index-- > 0;) {
        if (!(secrets & before[index]).within(goal)) {
            needed.push_back(facts[index]);
            secrets &= space_.where(facts[index]);
        }
    }
    return needed;
}

} // namespace parlor::fermi::locks

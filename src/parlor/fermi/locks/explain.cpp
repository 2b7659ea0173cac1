/// @file
/// Single clues are used for as long as they tell anything. Then something is supposed, and
/// followed through two or three clues to a contradiction.
#include <parlor/fermi/locks/explain.hpp>

#include <parlor/fermi/locks/argument.hpp>

#include <algorithm>
#include <map>

namespace parlor::fermi::locks {
namespace {

using Indexes = std::vector<std::size_t>;

/// A fact that is found by refuting its opposite.
struct Refuted {
    Indexes uses;
    std::vector<Link> refutation;
    Link lesson;
};

/// Those of some secrets that fit each of some clues.
SecretSet narrowed(SecretSet secrets, const std::vector<ClueSet>& clues, const Indexes& chosen) {
    for (const std::size_t clue : chosen) {
        secrets &= clues[clue].secrets;
    }
    return secrets;
}

/// Proves a fact that follows from some clues, by taking them one at a time if that will do.
Refuted refute(const Space& space, const std::vector<ClueSet>& clues, const Facts& known,
               const Indexes& uses, const Fact& fact) {
    Argument argument(space, clues, known);
    argument.state({{}, {}, {opposite(fact)}, true});
    while (argument.alive().size() > 0 && argument.advance(uses)) {
    }
    Refuted result{uses, {argument.links().front()}, {{}, known, {fact}, true}};
    if (argument.alive().size() == 0) {
        result.lesson.premises.clear();
        const auto links = argument.trimmed(result.lesson.premises);
        for (std::size_t index = 1; index < links.size(); ++index) {
            if (links[index]) {
                result.refutation.push_back(*links[index]);
            }
        }
    }
    return result;
}

/// The effort of following a refutation, against what it is worth.
double effortOf(const Refuted& refuted) {
    if (refuted.refutation.size() == 1) {
        return 1000;
    }
    std::size_t words = 0;
    for (const Link& link : refuted.refutation) {
        words += 3 + link.premises.size() + link.findings.size();
    }
    return static_cast<double>(words) *
           (refuted.lesson.findings.front().kind == Fact::Kind::NotAt ? 1.6 : 1);
}

/// What to do where a fact follows from two clues, but only a search of the codes shows it.
enum class OnSearch : std::uint8_t { Accept, TryThreeClues };

/// The easiest refutation among those that take the fewest clues, if anything is left to find.
std::optional<Refuted> easiestRefutation(const Space& space, const std::vector<ClueSet>& clues,
                                         const Argument& argument, OnSearch onSearch) {
    std::optional<Refuted> best;
    const auto consider = [&](const Indexes& uses) {
        for (const Fact& fact : space.factsOf(narrowed(argument.alive(), clues, uses))) {
            if (!argument.alive().within(space.where(fact))) {
                const Refuted each = refute(space, clues, argument.stated(), uses, fact);
                best = best && effortOf(*best) <= effortOf(each) ? best : each;
            }
        }
    };
    std::ranges::for_each(choices(clues.size(), 2), consider);
    if (!best || (onSearch == OnSearch::TryThreeClues && best->refutation.size() == 1)) {
        std::ranges::for_each(choices(clues.size(), 3), consider);
    }
    if (!best) {
        consider(choices(clues.size(), clues.size()).front());
    }
    return best;
}

/// Notes in a step what is known once some secrets are left.
void noteKnown(const Space& space, const SecretSet& alive, Step& step) {
    step.places = space.placesOf(alive);
    step.present.clear();
    for (const Fact& fact : space.factsOf(alive)) {
        if (fact.kind == Fact::Kind::In) {
            step.present.push_back(fact.digit);
        }
    }
}

/// The facts that sum some secrets up, without those that the others imply at a glance.
Facts summaryOf(const Space& space, const SecretSet& secrets) {
    Facts facts = space.factsOf(secrets);
    std::ranges::reverse(facts);
    Facts summary;
    for (const Fact& fact : facts) {
        if (fact.kind == Fact::Kind::At || !space.where(summary).within(space.where(fact))) {
            summary.push_back(fact);
        }
    }
    return summary;
}

/// Does explain().
std::vector<Step> stepsFrom(const Space& space, const std::vector<ClueSet>& clues,
                            const Facts& known, OnSearch onSearch) {
    const Indexes every = choices(clues.size(), clues.size()).front();
    Facts given = space.factsOf(space.all());
    std::ranges::copy_if(space.facts(), std::back_inserter(given),
                         [&](const Fact& fact) { return isEvident(space.rules(), known, fact); });
    Argument argument(space, clues, given);
    argument.applyRules();
    std::map<std::size_t, Refuted> refuted; // By the index of the lesson's link.
    while (argument.alive().size() > 1) {
        if (argument.advance(every)) {
            continue;
        }
        const auto next = easiestRefutation(space, clues, argument, onSearch);
        if (!next) {
            break;
        }
        refuted[argument.links().size()] = *next;
        argument.state(next->lesson);
    }

    Facts wanted = summaryOf(space, argument.alive());
    const auto links = argument.trimmed(wanted);
    std::vector<Step> steps;
    SecretSet alive = space.where(known);
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (!links[index]) {
            continue;
        }
        const Link& link = *links[index];
        if (link.given) {
            steps.push_back({refuted[index].uses, refuted[index].refutation});
        } else if (link.clue) {
            steps.push_back({{*link.clue}});
        } else if (steps.empty()) {
            steps.emplace_back();
        }
        steps.back().links.push_back(link);
        noteKnown(space, alive &= space.where(link.findings), steps.back());
    }
    return steps;
}

} // namespace

std::optional<Level> levelOf(const Space& space, const std::vector<ClueSet>& clues) {
    SecretSet alive = space.all();
    for (const Level level : allLevels) {
        const auto together =
            choices(clues.size(), std::min(static_cast<std::size_t>(level), clues.size()));
        for (SecretSet before; before != alive;) {
            before = alive;
            for (const Indexes& chosen : together) {
                alive = space.where(space.factsOf(narrowed(alive, clues, chosen)));
            }
        }
        if (alive.size() == 1) {
            return level;
        }
    }
    return std::nullopt;
}

std::optional<int> countSuppositions(const Space& space, const std::vector<ClueSet>& clues) {
    int count = 0;
    for (const Step& step : stepsFrom(space, clues, {}, OnSearch::Accept)) {
        if (step.refutation.size() == 1) {
            return std::nullopt;
        }
        count += step.refutation.empty() ? 0 : 1;
    }
    return count;
}

std::vector<Step> explain(const Space& space, const std::vector<ClueSet>& clues,
                          const Facts& known) {
    return stepsFrom(space, clues, known, OnSearch::TryThreeClues);
}

std::vector<Step> explain(const Lock& lock, const Facts& known) {
    const Space space(lock.rules);
    std::vector<ClueSet> clues;
    clues.reserve(lock.clues.size());
    for (const Turn& clue : lock.clues) {
        clues.push_back(space.fitting(clue));
    }
    return explain(space, clues, known);
}

} // namespace parlor::fermi::locks

/// @file
/// The turns are explained like a lock, and the first finding that is news is picked out.
#include <parlor/fermi/tutor/nudge.hpp>

#include <parlor/fermi/locks/explain.hpp>

#include <algorithm>
#include <set>
#include <tuple>

namespace parlor::fermi::tutor {
namespace {

using namespace locks;
using enum Fact::Kind;

/// How much a player needs to be told a fact, from most to least.
enum class Need : std::uint8_t { Forgotten, Hidden, Slight, Plain, None };

/// Whether a turn's answer says a fact in so many words.
bool saysOutright(const FermiRules& rules, const Turn& turn, const Fact& fact) {
    if (!rules.positional() && turn.answer.front() != turn.answer.back()) {
        return false;
    }
    for (int place = 0; place < rules.length(); ++place) {
        const auto index = static_cast<std::size_t>(place);
        const Clue clue = turn.answer[index];
        const int digit = turn.guess[index];
        if (fact == Fact{clue == Clue::Nano ? Out : In, digit} ||
            fact == Fact{clue == Clue::Fermi ? At : NotAt, digit, place}) {
            return true;
        }
    }
    return false;
}

/// What some turns say of the digits that they leave untried, if their guesses share no digit.
Facts tallyOf(const FermiRules& rules, const std::vector<Turn>& turns,
              const std::vector<std::size_t>& uses) {
    const bool repeats = rules.set() == RuleSet::Mastermind;
    std::set<int> tried;
    std::ptrdiff_t missing = rules.length();
    for (const std::size_t index : uses) {
        const Turn& turn = turns[index];
        const std::set<int> own(turn.guess.begin(), turn.guess.end());
        // Elsewhere, a digit that is guessed twice is counted twice.
        const std::size_t apart = tried.size() + (repeats ? own.size() : turn.guess.size());
        tried.insert(own.begin(), own.end());
        if (tried.size() != apart) {
            return {};
        }
        missing -= rules.length() - std::ranges::count(turn.answer, Clue::Nano);
    }
    Facts facts;
    for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
        if (!tried.contains(digit)) {
            facts.push_back({missing == 0 ? Out : In, digit});
        }
    }
    return missing == 0 || (!repeats && missing == std::ssize(facts)) ? facts : Facts();
}

/// What the turns prove, and what the player has made of it.
class Position {
public:
    /// Works through at least one turn; the turns must outlive it.
    Position(const FermiRules& rules, const std::vector<Turn>& turns, const Facts& noticed)
        : space_(rules), turns_(turns), alive_(space_.all()) {
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            before_ = alive_;
            // A turn that told nothing new would only make the reasoning slower.
            if (const ClueSet clue = space_.fitting(turns[turn]); !alive_.within(clue.secrets)) {
                alive_ &= clue.secrets;
                clues_.push_back(clue);
                turnOf_.push_back(turn);
            }
        }
        std::ranges::copy_if(noticed, std::back_inserter(noticed_), [this](const Fact& fact) {
            return alive_.within(space_.where(fact));
        });
        shown_ = noticed_;
        std::ranges::copy_if(space_.facts(), std::back_inserter(shown_), [this](const Fact& fact) {
            return isOutright(fact) || space_.all().within(space_.where(fact));
        });
    }

    /// The way to all that some first turns prove, with each clue numbered as its turn.
    [[nodiscard]] std::vector<Step> steps(std::size_t turns) const {
        const auto used = std::ranges::lower_bound(turnOf_, turns) - turnOf_.begin();
        std::vector<Step> all = explain(space_, {clues_.begin(), clues_.begin() + used});
        for (Step& step : all) {
            std::ranges::for_each(step.uses, [this](std::size_t& clue) { clue = turnOf_[clue]; });
            for (std::vector<Link>* links : {&step.refutation, &step.links}) {
                for (Link& link : *links) {
                    link.clue = link.clue ? std::optional(turnOf_[*link.clue]) : std::nullopt;
                }
            }
        }
        return all;
    }

    /// What follows from adding up the answers to guesses that have no digit in common.
    [[nodiscard]] std::vector<Step> tallies() const {
        std::vector<Step> found;
        const auto most = std::min(clues_.size(), static_cast<std::size_t>(FermiRules::maxLength));
        for (std::size_t count = 2; count <= most && !space_.rules().positional(); ++count) {
            for (std::vector<std::size_t> uses : choices(clues_.size(), count)) {
                std::ranges::for_each(uses, [this](std::size_t& clue) { clue = turnOf_[clue]; });
                if (const Facts facts = tallyOf(space_.rules(), turns_, uses); !facts.empty()) {
                    found.push_back({.uses = uses, .links = {{{}, {}, facts}}, .tallied = true});
                }
            }
        }
        return found;
    }

    /// Few enough turns that, together, they still prove some facts.
    [[nodiscard]] std::vector<std::size_t> proofOf(const Facts& facts) const {
        std::vector<std::size_t> needed;
        SecretSet kept = space_.all();
        for (std::size_t last = clues_.size(); last-- > 0;) {
            SecretSet others = kept;
            for (std::size_t clue = 0; clue < last; ++clue) {
                others &= clues_[clue].secrets;
            }
            if (!others.within(space_.where(facts))) {
                kept &= clues_[last].secrets;
                needed.insert(needed.begin(), turnOf_[last]);
            }
        }
        return needed;
    }

    /// Whether a fact is on the board or in the marks, or has been told.
    [[nodiscard]] bool isShown(const Fact& fact) const {
        return isEvident(space_.rules(), shown_, fact);
    }

    /// The need for a fact that the turns prove.
    [[nodiscard]] Need needFor(const Fact& fact) const {
        // Whoever has placed a digit knows that it is in, and nowhere else.
        const auto covers = [&](const Fact& known) {
            return space_.where(known).within(space_.where(fact));
        };
        if (std::ranges::any_of(noticed_, covers)) {
            return Need::None;
        }
        if (before_.within(space_.where(fact))) {
            if (!holdsOf(fact, turns_.back().guess)) {
                // To leave out a digit that is known may be the best way to test others.
                if (fact.kind == Out || fact.kind == NotAt) {
                    return Need::Forgotten;
                }
            } else if (fact.kind != Out || isOutright(fact)) {
                return Need::None;
            }
        }
        if (isOutright(fact)) {
            return Need::Plain;
        }
        return fact.kind == NotAt ? Need::Slight : Need::Hidden;
    }

private:
    /// Whether any turn's answer says a fact.
    [[nodiscard]] bool isOutright(const Fact& fact) const {
        return std::ranges::any_of(
            turns_, [&](const Turn& turn) { return saysOutright(space_.rules(), turn, fact); });
    }

    Space space_;
    const std::vector<Turn>& turns_;
    SecretSet alive_;
    SecretSet before_; ///< The secrets that were left before the last guess.
    Facts noticed_;    ///< Those that are right.
    Facts shown_;      ///< Those, and what the rules or an answer say outright.
    std::vector<ClueSet> clues_;
    std::vector<std::size_t> turnOf_;
};

/// A step cut down to one link, and that link to its strongest fact or a few of one kind.
Step cutDown(Step step, Link link) {
    const Fact::Kind kind = std::ranges::max(link.findings, {}, &Fact::kind).kind;
    std::erase_if(link.findings, [kind](const Fact& fact) { return fact.kind != kind; });
    // More than one place would be the start of a guess.
    link.findings.resize(kind == At ? 1 : link.findings.size());
    if (!link.given) {
        step.refutation.clear();
    }
    step.links = {link};
    return step;
}

/// A step of one link or, if that rests on a fact which the player has not been shown, the step
/// that finds the fact, and so on down.
Step foundationOf(const Step& wanted, const std::vector<Step>& steps, const Position& position) {
    const auto hidden = [&position](const Fact& fact) { return !position.isShown(fact); };
    const Facts& premises = wanted.links.front().premises;
    const auto missing = std::ranges::find_if(premises, hidden);
    if (missing == premises.end()) {
        return wanted;
    }
    for (const Step& step : steps) {
        for (Link link : step.links) {
            if (has(link.findings, *missing)) {
                std::erase_if(link.findings, [&](const Fact& fact) {
                    return !has(premises, fact) || !hidden(fact);
                });
                return foundationOf(cutDown(step, link), steps, position);
            }
        }
    }
    throw std::logic_error("Every premise is found by an earlier link.");
}

} // namespace

std::optional<Step> nudgeFor(const FermiRules& rules, const std::vector<Turn>& turns,
                             const locks::Facts& noticed) {
    if (turns.empty()) {
        return std::nullopt;
    }
    const Position position(rules, turns, noticed);
    std::optional<Step> best;
    std::tuple<bool, bool, bool, std::size_t, Need> bestRank;
    // What was forgotten is explained from the turns that had shown it in time.
    std::vector<Step> steps = position.tallies();
    std::ranges::move(position.steps(turns.size() - 1), std::back_inserter(steps));
    std::ranges::move(position.steps(turns.size()), std::back_inserter(steps));
    for (const Step& step : steps) {
        for (Link link : step.links) {
            const auto need = [&position](const Fact& fact) { return position.needFor(fact); };
            const Need most = need(std::ranges::min(link.findings, {}, need));
            std::erase_if(link.findings, [&](const Fact& fact) { return need(fact) != most; });
            // What only a search can show is kept for last, and no reason skips an earlier one.
            const std::size_t detour = link.given ? step.refutation.size() : 0;
            const bool ready = std::ranges::all_of(
                link.premises, [&position](const Fact& fact) { return position.isShown(fact); });
            const std::tuple rank(detour == 1, !ready, most == Need::Plain, detour, most);
            if (most != Need::None && (!best || rank < bestRank)) {
                best = cutDown(step, link);
                bestRank = rank;
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    Step nudge = foundationOf(*best, steps, position);
    if (!nudge.tallied && !nudge.links.front().given) {
        nudge.uses = position.proofOf(nudge.links.front().premises);
    }
    return nudge;
}

} // namespace parlor::fermi::tutor

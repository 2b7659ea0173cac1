/// @file
/// Turning a game's turns into positions for the Analyst.
#include <parlor/fermi/solver/coach.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/solver/analyst.hpp>

#include <algorithm>
#include <utility>

namespace parlor::fermi::solver {
namespace {

/// Removes the secrets that would have answered a turn's guess otherwise.
void narrow(const FermiRules& rules, const Turn& turn, Codes& secrets) {
    const Symbols guess = toSymbols(rules, turn.guess);
    const std::uint8_t answer = answerNumber(rules, turn.answer);
    std::erase_if(secrets,
                  [&](const Symbols& secret) { return score(rules, secret, guess) != answer; });
}

/// The secrets that fit every turn, in ascending order.
Codes remaining(const FermiRules& rules, const std::vector<Turn>& turns) {
    Codes secrets = allSecrets(rules);
    for (const Turn& turn : turns) {
        narrow(rules, turn, secrets);
    }
    return secrets;
}

/// An analyst for the secrets that some turns leave, of which there must be some. The book holds
/// only what endless patience finds.
std::unique_ptr<Analyst> analystFor(const FermiRules& rules, const std::vector<Turn>& turns,
                                    const Codes& secrets, Work patience,
                                    const std::stop_token& stop) {
    if (secrets.empty()) {
        throw InvalidArgumentException(msg("No secret fits all the clues."));
    }
    return std::make_unique<Analyst>(rules, secrets, patience, stop,
                                     patience == endless ? openingsFor(rules, turns, secrets.size())
                                                         : std::vector<Opening>());
}

/// A position under review, with what has been worked out about it.
class Study {
public:
    /// Finds the best guess for the secrets that some turns leave.
    Study(const FermiRules& rules, const std::vector<Turn>& turns, const Codes& secrets,
          Work patience, const std::stop_token& stop)
        : analyst_(analystFor(rules, turns, secrets, patience, stop)), best_(analyst_->best()),
          settled_(std::ranges::binary_search(secrets, best_.guess)) {}

    /// What answers any further questions.
    Analyst& analyst() { return *analyst_; }

    /// The guesses that the best play takes on average.
    [[nodiscard]] double expected() const { return best_.expected; }

    /// The best guess, which between equals is one that could win now. Finding that takes patience
    /// which a proof may need, so it is asked for last.
    Symbols advice() {
        if (!std::exchange(settled_, true)) {
            const auto rival = analyst_->bestThatCouldWin(unlimited);
            best_ = rival && rival->expected == best_.expected ? *rival : best_;
        }
        return best_.guess;
    }

private:
    std::unique_ptr<Analyst> analyst_;
    Verdict best_;
    bool settled_; ///< Whether no equal guess remains to be looked for.
};

/// Takes the rounding out of a difference between averages of whole numbers.
double tidy(double value) { return std::abs(value) < 1e-9 ? 0 : value; }

/// Whether two guesses divide some secrets into parts of the same sizes.
bool divideAlike(const FermiRules& rules, const Codes& secrets, const Symbols& first,
                 const Symbols& second) {
    return std::ranges::equal(
        splitByAnswer(rules, secrets, first), splitByAnswer(rules, secrets, second),
        [](const Codes& one, const Codes& other) { return one.size() == other.size(); });
}

} // namespace

Work patienceFor(const FermiRules& rules) {
    return rules == FermiRules(rules.set()) ? endless : laptopSecond / 3;
}

Hint hintFor(const FermiRules& rules, const std::vector<Turn>& turns,
             std::optional<int> guessesLeft, std::optional<Work> patience,
             const std::stop_token& stop) {
    const Codes secrets = remaining(rules, turns);
    const auto analyst =
        analystFor(rules, turns, secrets, patience.value_or(patienceFor(rules)), stop);
    const auto safe = guessesLeft ? analyst->bestWithin(*guessesLeft) : std::nullopt;
    Verdict best = safe ? *safe : analyst->best();
    Hint hint;
    hint.risky = guessesLeft && !safe;
    hint.lastChance = hint.risky && guessesLeft == 1;
    if (hint.lastChance) {
        best.guess = secrets.front();
    } else if (!std::ranges::binary_search(secrets, best.guess)) {
        const auto rival = analyst->bestThatCouldWin(safe ? *guessesLeft : unlimited);
        // Between equals, a chance to win now is the better advice.
        if (rival && rival->expected == best.expected) {
            best = *rival;
        } else if (rival) {
            hint.rival = toCode(rules, rival->guess);
            hint.rivalExpected = rival->expected;
        }
    }
    hint.remaining = secrets.size();
    for (std::size_t index = 0; secrets.size() <= Hint::mostListed && index < secrets.size();
         ++index) {
        hint.listed.push_back(toCode(rules, secrets[index]));
    }
    hint.guess = toCode(rules, best.guess);
    hint.expected = best.expected;
    hint.proven = analyst->proven();
    hint.couldWin = std::ranges::binary_search(secrets, best.guess);
    for (const Codes& part : splitByAnswer(rules, secrets, best.guess)) {
        hint.answers += part.empty() ? 0 : 1;
        hint.mostLeft = std::max(hint.mostLeft, part.size());
    }
    return hint;
}

std::vector<TurnReview> review(const FermiRules& rules, const std::vector<Turn>& turns,
                               std::optional<Work> patience, const std::stop_token& stop) {
    const Work work = patience.value_or(patienceFor(rules));
    const auto book = work == endless ? afterFirstGuess(rules) : std::nullopt;
    std::vector<TurnReview> reviews;
    std::vector<Turn> played;
    Codes secrets = allSecrets(rules);
    std::optional<Study> study;
    const auto present = [&]() -> Study& {
        return study ? *study : study.emplace(rules, played, secrets, work, stop);
    };
    for (const Turn& turn : turns) {
        const Symbols guess = toSymbols(rules, turn.guess);
        const std::uint8_t answer = answerNumber(rules, turn.answer);
        const Codes before = secrets;
        Study& faced = present();
        const double least = faced.expected();
        played.push_back(turn);
        narrow(rules, turn, secrets);
        // A guess that ruled nothing out leaves the position, and the work done on it, as it was.
        // Where proof is certain, any other position is searched once, as the next turn's.
        const bool moved = secrets != before;
        const bool ahead = !isWin(turn.answer) && (!moved || work == endless);
        std::vector<double> after = book && reviews.empty()
                                        ? *book
                                        : faced.analyst().expectedAfter(
                                              guess, ahead ? std::optional(answer) : std::nullopt);
        const bool proven = faced.analyst().proven();
        const Symbols advice = faced.advice();
        if (moved) {
            study.reset();
        }
        after[answer] = ahead ? present().expected() : after[answer];
        double usual = 0;
        for (const Symbols& secret : before) {
            usual += after[score(rules, secret, guess)] / static_cast<double>(before.size());
        }
        // Estimates differ even between guesses that are mirror images of each other.
        const bool asGood = !proven && divideAlike(rules, before, guess, advice);

        reviews.push_back({turn.guess, toCode(rules, advice), before.size(), secrets.size(),
                           asGood ? 0 : std::max(tidy(1 + usual - least), 0.0),
                           tidy(usual - after[answer]), proven});
    }
    return reviews;
}

std::size_t countSecrets(const FermiRules& rules, const std::vector<Turn>& turns) {
    return remaining(rules, turns).size();
}

bool consistent(const FermiRules& rules, const std::vector<Turn>& turns) {
    return !remaining(rules, turns).empty();
}

std::vector<std::size_t> suspects(const FermiRules& rules, const std::vector<Turn>& turns) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        std::vector<Turn> others = turns;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
        if (consistent(rules, others)) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace parlor::fermi::solver

/// @file
/// Turning a game's turns into positions for the Analyst.
#include <parlor/fermi/solver/coach.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/solver/analyst.hpp>

#include <algorithm>
#include <cmath>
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

/// Whether so few guesses are left that it could change the best play, which in no game of any size
/// comes near twenty.
bool binds(std::optional<int> guessesLeft) { return guessesLeft && *guessesLeft < 20; }

/// The hint for some secrets, from an analyst of them that has been asked nothing yet.
Hint hintFrom(Analyst& analyst, const FermiRules& rules, const Codes& secrets,
              std::optional<int> guessesLeft) {
    const int limit = binds(guessesLeft) ? guessesLeft.value_or(unlimited) : unlimited;
    const auto safe = guessesLeft ? analyst.bestWithin(limit) : std::nullopt;
    Verdict best = safe ? *safe : analyst.best();
    Hint hint;
    hint.risky = guessesLeft && !safe;
    hint.lastChance = hint.risky && guessesLeft == 1;
    if (hint.lastChance) {
        best.guess = secrets.front();
    } else if (!std::ranges::binary_search(secrets, best.guess)) {
        const auto rival = analyst.bestThatCouldWin(safe ? limit : unlimited);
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
    hint.proven = analyst.proven();
    hint.couldWin = std::ranges::binary_search(secrets, best.guess);
    for (const Codes& part : splitByAnswer(rules, secrets, best.guess)) {
        hint.answers += part.empty() ? 0 : 1;
        hint.mostLeft = std::max(hint.mostLeft, part.size());
    }
    return hint;
}

/// The mean, over some secrets, of a figure for each answer that a guess can get.
double meanOver(const FermiRules& rules, const Codes& secrets, const Symbols& guess,
                const std::vector<double>& byAnswer) {
    double mean = 0;
    for (const Symbols& secret : secrets) {
        mean += byAnswer[score(rules, secret, guess)] / static_cast<double>(secrets.size());
    }
    return mean;
}

/// Judges a turn again, against the hint that keeps to the guesses left. `average` is what its
/// guess takes with no limit.
///
/// The last guess is wasted unless it could win. Before that, a guess that keeps a sure win costs
/// what it adds to the average of play that keeps it. One that gives up a sure win may well be
/// quicker on average, but is a fault all the same. If no win is sure, the hint ignores the limit,
/// and the first judgement stands.
void holdToLimit(TurnReview& turn, double average, Analyst& analyst, const FermiRules& rules,
                 const Codes& secrets, int guessesLeft) {
    constexpr double leastCostOfRisk = 0.1;
    const Symbols guess = toSymbols(rules, turn.guess);
    const Hint hint = hintFrom(analyst, rules, secrets, guessesLeft);
    if (guessesLeft == 1) {
        turn.best = hint.guess;
        turn.cost = std::ranges::binary_search(secrets, guess) ? 0 : 1;
    } else if (turn.guess == hint.guess) {
        turn.best = hint.guess;
        turn.cost = 0;
    } else if (!hint.risky) {
        const double within =
            1 + meanOver(rules, secrets, guess, analyst.expectedAfter(guess, {}, guessesLeft));
        turn.best = hint.guess;
        turn.risked = std::isinf(within);
        turn.cost = turn.risked ? std::max(average - hint.expected, leastCostOfRisk)
                                : std::max(tidy(within - hint.expected), 0.0);
    }
    turn.proven = turn.proven && analyst.proven();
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
    return hintFrom(*analyst, rules, secrets, guessesLeft);
}

std::vector<TurnReview> review(const FermiRules& rules, const std::vector<Turn>& turns,
                               std::optional<int> maxGuesses, std::optional<Work> patience,
                               const std::stop_token& stop) {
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
        const double usual = meanOver(rules, before, guess, after);
        TurnReview judged{turn.guess,
                          toCode(rules, advice),
                          before.size(),
                          secrets.size(),
                          std::max(tidy(1 + usual - least), 0.0),
                          tidy(usual - after[answer]),
                          proven};
        // The book's first guesses are all alike, whatever the limit.
        if (const int left = maxGuesses.value_or(unlimited) - static_cast<int>(reviews.size());
            binds(left) && !(book && reviews.empty())) {
            const auto analyst =
                analystFor(rules, {played.begin(), played.end() - 1}, before, work, stop);
            holdToLimit(judged, 1 + usual, *analyst, rules, before, left);
        }
        // Estimates differ even between guesses that are mirror images of each other.
        if (!judged.proven && !judged.risked &&
            divideAlike(rules, before, guess, toSymbols(rules, judged.best))) {
            judged.cost = 0;
        }
        reviews.push_back(std::move(judged));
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

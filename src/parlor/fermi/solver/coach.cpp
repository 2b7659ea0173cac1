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

/// An analyst for the secrets that some turns leave, of which there must be some. The book is left
/// shut for a caller who sets the patience.
std::unique_ptr<Analyst> analystFor(const FermiRules& rules, const std::vector<Turn>& turns,
                                    const Codes& secrets, Work patience,
                                    const std::stop_token& stop) {
    if (secrets.empty()) {
        throw InvalidArgumentException(msg("No secret fits all the clues."));
    }
    return std::make_unique<Analyst>(rules, secrets, patience, stop,
                                     patience == patienceFor(rules)
                                         ? openingsFor(rules, turns, secrets.size())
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

/// More than any good strategy's longest game exceeds its average by.
constexpr double spread = 3;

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
    hint.risky = binds(guessesLeft) && !safe;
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

/// Judges a turn again, against the hint that keeps to the guesses left. `average` is what its
/// guess takes with no limit.
///
/// The last guess is wasted unless it could win. Before that, a guess that keeps a sure win costs
/// what it adds to the average of play that keeps it. One that gives up a sure win may well be
/// quicker on average, but is a fault all the same, so it costs at least what a review blames. If
/// no win is sure, the hint ignores the limit, and the first judgement stands. So it does without a
/// proof, as a sure win may have been missed.
void holdToLimit(TurnReview& turn, double average, Analyst& analyst, const FermiRules& rules,
                 const Codes& secrets, int guessesLeft) {
    const Symbols guess = toSymbols(rules, turn.guess);
    const Hint hint = hintFrom(analyst, rules, secrets, guessesLeft);
    if (guessesLeft == 1) {
        turn.best = hint.guess;
        turn.cost = std::ranges::binary_search(secrets, guess) ? 0 : 1;
    } else if (turn.guess == hint.guess) {
        turn.best = hint.guess;
        turn.cost = 0;
    } else if (!hint.risky && turn.proven && analyst.proven()) {
        const double within =
            1 + meanOver(rules, secrets, guess, analyst.expectedAfter(guess, {}, guessesLeft));
        if (!analyst.proven()) {
            return;
        }
        turn.best = hint.guess;
        turn.risked = std::isinf(within);
        turn.cost = turn.risked ? std::max(average - hint.expected, estimateError)
                                : std::max(tidy(within - hint.expected), 0.0);
    }
}

/// Goes through a game, turn by turn.
class Reviewer {
public:
    /// Starts after some turns, which it does not judge.
    Reviewer(const FermiRules& rules, std::vector<Turn> played, std::optional<int> maxGuesses,
             Work patience, std::stop_token stop)
        : rules_(rules), played_(std::move(played)), limit_(maxGuesses.value_or(unlimited)),
          patience_(patience), stop_(std::move(stop)), secrets_(remaining(rules, played_)) {}

    /// Judges a guess as if it had the answer of the lowest secret.
    TurnReview judge(const Code& guess) {
        present();
        return judge({guess, rules_.answer(toCode(rules_, secrets_.front()), guess)});
    }

    /// Sets the next turn beside the best guess, and moves on past it.
    TurnReview judge(const Turn& turn) {
        const std::vector<Turn> earlier = played_;
        const Codes before = secrets_;
        const auto book = earlier.empty() && patience_ == patienceFor(rules_)
                              ? afterFirstGuess(rules_, toSymbols(rules_, turn.guess))
                              : std::nullopt;
        const double least = present().expected();
        auto [judged, average] = play(turn, before, book);
        // The last guess allowed is always held to the limit. Before that, the book's figures
        // ignore it, and without a proof it can only excuse a guess.
        const int left = limit_ - static_cast<int>(earlier.size());
        const bool excusable = judged.cost >= estimateError && left < least + spread;
        if (left == 1 || (binds(left) && !book && (judged.proven || excusable))) {
            const auto analyst = analystFor(rules_, earlier, before, patience_, stop_);
            holdToLimit(judged, average, *analyst, rules_, before, left);
            judged.proven = judged.proven && analyst->proven();
        }
        judged.cost = judged.proven || judged.cost >= estimateError ? judged.cost : 0;
        return judged;
    }

private:
    /// Moves on from the secrets `before` a turn. It gives the turn's judgement with no limit on
    /// guesses, and what its guess takes on average. A `book` has the guesses after each answer.
    std::pair<TurnReview, double> play(const Turn& turn, const Codes& before,
                                       const std::optional<std::vector<double>>& book) {
        const Symbols guess = toSymbols(rules_, turn.guess);
        const std::uint8_t answer = answerNumber(rules_, turn.answer);
        Study& faced = present();
        const double least = faced.expected();
        played_.push_back(turn);
        narrow(rules_, turn, secrets_);
        // A guess that ruled nothing out leaves the position, and the work done on it, as it was.
        // Where proof is certain, any other position is searched once, as the next turn's.
        const bool moved = secrets_ != before;
        const bool ahead = !isWin(turn.answer) && (!moved || patience_ == endless);
        std::vector<double> after = book ? *book
                                         : faced.analyst().expectedAfter(
                                               guess, ahead ? std::optional(answer) : std::nullopt);
        const bool proven = faced.analyst().proven();
        const Symbols advice = faced.advice();
        if (moved) {
            study_.reset();
        }
        after[answer] = ahead ? present().expected() : after[answer];
        const double usual = meanOver(rules_, before, guess, after);
        return {{.guess = turn.guess,
                 .best = toCode(rules_, advice),
                 .before = before.size(),
                 .after = secrets_.size(),
                 .cost = std::max(tidy(1 + usual - least), 0.0),
                 .luck = tidy(usual - after[answer]),
                 .proven = proven},
                1 + usual};
    }

    /// The position that the turns so far have led to.
    Study& present() {
        return study_ ? *study_ : study_.emplace(rules_, played_, secrets_, patience_, stop_);
    }

    FermiRules rules_;
    std::vector<Turn> played_;
    int limit_;
    Work patience_;
    std::stop_token stop_;
    Codes secrets_;
    std::optional<Study> study_;
};

} // namespace

Work patienceFor(const FermiRules& rules) {
    if (rules == FermiRules(rules.set())) {
        return endless;
    }
    // A large game has several positions that are beyond proof, and a review tries each of them.
    return rules.secretCount() > 10'000 ? laptopSecond / 36 : laptopSecond / 6;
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
    Reviewer reviewer(rules, {}, maxGuesses, patience.value_or(patienceFor(rules)), stop);
    std::vector<TurnReview> reviews;
    reviews.reserve(turns.size());
    for (const Turn& turn : turns) {
        reviews.push_back(reviewer.judge(turn));
    }
    return reviews;
}

TurnReview reviewGuess(const FermiRules& rules, const std::vector<Turn>& turns, const Code& guess,
                       std::optional<int> maxGuesses, const std::stop_token& stop) {
    return Reviewer(rules, turns, maxGuesses, patienceFor(rules), stop).judge(guess);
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

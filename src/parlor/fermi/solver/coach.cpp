/// @file
/// Turning a game's turns into positions for the Analyst.
#include <parlor/fermi/solver/coach.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/solver/analyst.hpp>

#include <algorithm>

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

/// The analyst's best guess, which between equals is one that could win now.
Verdict bestOf(Analyst& analyst, const Codes& secrets) {
    const Verdict best = analyst.best();
    const auto rival = std::ranges::binary_search(secrets, best.guess)
                           ? std::nullopt
                           : analyst.bestThatCouldWin(unlimited);
    return rival && rival->expected == best.expected ? *rival : best;
}

/// Whether two guesses divide some secrets into parts of the same sizes.
bool divideAlike(const FermiRules& rules, const Codes& secrets, const Symbols& first,
                 const Symbols& second) {
    return std::ranges::equal(
        splitByAnswer(rules, secrets, first), splitByAnswer(rules, secrets, second),
        [](const Codes& one, const Codes& other) { return one.size() == other.size(); });
}

} // namespace

Hint hintFor(const FermiRules& rules, const std::vector<Turn>& turns,
             std::optional<int> guessesLeft, std::chrono::milliseconds patience,
             const std::stop_token& stop) {
    const Codes secrets = remaining(rules, turns);
    if (secrets.empty()) {
        throw InvalidArgumentException(msg("No secret fits all the clues."));
    }
    Analyst analyst(rules, secrets, patience, stop);
    const auto safe = guessesLeft ? analyst.bestWithin(*guessesLeft) : std::nullopt;
    Verdict best = safe ? *safe : analyst.best();
    Hint hint;
    hint.risky = guessesLeft && !safe;
    hint.lastChance = hint.risky && guessesLeft == 1;
    if (hint.lastChance) {
        best.guess = secrets.front();
    } else if (!std::ranges::binary_search(secrets, best.guess)) {
        const auto rival = analyst.bestThatCouldWin(safe ? *guessesLeft : unlimited);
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

std::vector<TurnReview> review(const FermiRules& rules, const std::vector<Turn>& turns,
                               std::chrono::milliseconds patience, const std::stop_token& stop) {
    std::vector<TurnReview> reviews;
    Codes secrets = allSecrets(rules);
    std::optional<Analyst> analyst;
    Verdict best;
    for (const Turn& turn : turns) {
        // A guess that ruled nothing out leaves the position, and the work done on it, as it was.
        if (reviews.empty() || reviews.back().after != reviews.back().before) {
            best = bestOf(analyst.emplace(rules, secrets, patience, stop), secrets);
        }
        const Symbols guess = toSymbols(rules, turn.guess);
        const std::vector<double> after = analyst->expectedAfter(guess);
        double usual = 0;
        for (const Symbols& secret : secrets) {
            usual += after[score(rules, secret, guess)] / static_cast<double>(secrets.size());
        }
        const std::size_t before = secrets.size();
        // Estimates differ even between guesses that are mirror images of each other.
        const bool asGood = !analyst->proven() && divideAlike(rules, secrets, guess, best.guess);
        narrow(rules, turn, secrets);
        // Totals are whole numbers, so anything smaller than this is rounding.
        const auto tidy = [](double value) { return std::abs(value) < 1e-9 ? 0 : value; };
        reviews.push_back({turn.guess, toCode(rules, best.guess), before, secrets.size(),
                           asGood ? 0 : std::max(tidy(1 + usual - best.expected), 0.0),
                           tidy(usual - after[answerNumber(rules, turn.answer)]),
                           analyst->proven()});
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

#pragma once

#include <parlor/fermi/solver/codes.hpp>

#include <map>

namespace parlor::test {

/// The least total by its definition: every guess, no bounds, and the game's own answers.
class BruteForce {
public:
    static constexpr int impossible = 1'000'000;

    explicit BruteForce(const FermiRules& rules) : rules_(rules) {
        for (const auto& guess : fermi::solver::allGuesses(rules)) {
            guesses.push_back(fermi::solver::toCode(rules, guess));
        }
        for (const auto& secret : fermi::solver::allSecrets(rules)) {
            secrets.push_back(fermi::solver::toCode(rules, secret));
        }
    }

    int total(const std::vector<Code>& left, int guessesLeft = -1) {
        if (guessesLeft == 0 || left.size() == 1) {
            return guessesLeft == 0 ? impossible : 1;
        }
        const auto [known, isNew] = totals_.try_emplace({left, guessesLeft}, impossible);
        for (std::size_t index = 0; isNew && index < guesses.size(); ++index) {
            known->second = std::min(known->second, totalAfter(left, guesses[index], guessesLeft));
        }
        return known->second;
    }

    int totalAfter(const std::vector<Code>& left, const Code& guess, int guessesLeft = -1) {
        std::map<Answer, std::vector<Code>> parts;
        for (const Code& secret : left) {
            parts[rules_.answer(secret, guess)].push_back(secret);
        }
        auto sum = static_cast<int>(left.size());
        for (const auto& [answer, part] : parts) {
            if (!isWin(answer)) {
                sum += part == left ? impossible : total(part, std::max(guessesLeft - 1, -1));
            }
        }
        return sum;
    }

    std::vector<Code> guesses;
    std::vector<Code> secrets;

private:
    FermiRules rules_;
    std::map<std::pair<std::vector<Code>, int>, int> totals_;
};

} // namespace parlor::test

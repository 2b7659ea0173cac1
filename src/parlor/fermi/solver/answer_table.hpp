/// @file
/// The answer of every guess to every secret that is still possible.
#pragma once

#include <parlor/fermi/solver/codes.hpp>

namespace parlor::fermi::solver {

/// A secret's number in an AnswerTable.
using SecretId = std::uint16_t;

/// A guess's number in an AnswerTable.
using GuessId = std::uint32_t;

/// The secrets that are still possible, in ascending order.
using Position = std::span<const SecretId>;

/// The guesses that hold the same symbols, in any order.
struct Bag {
    GuessId first = 0;       ///< Its lowest guess.
    GuessId end = 0;         ///< The number after that of its highest.
    std::uint32_t block = 0; ///< The first of the blocks that hold its guesses.
    SymbolSet symbols = 0;

    /// How many guesses it has.
    [[nodiscard]] std::size_t size() const { return end - first; }
};

/// Gives any answer from a few bytes for each secret, which stay in the processor's cache where a
/// byte for each pair of secret and guess would not.
///
/// How many symbols a guess *matches* depends only on its bag and on the secret's, so a small table
/// holds that. The order of the symbols decides the rest, one place at a time. An answer's number
/// is therefore that of the lowest answer with so many matches, plus a look-up for each place.
/// Positional answers come from the places alone, and count as having no matches.
class AnswerTable {
public:
    /// The kernels take so many guesses or bags at once.
    static constexpr std::size_t lanes = 32;

    /// A number of guesses or bags, rounded up to whole vectors.
    static constexpr std::size_t padded(std::size_t count) {
        return (count + lanes - 1) / lanes * lanes;
    }

    /// The most secrets that a SecretId can number.
    static constexpr std::size_t maxSecrets = 65535;

    /// For each number of matches, the lowest answer that has it.
    static constexpr std::array<std::uint8_t, 16> lowestAnswers{
        countedAnswer(0, 0), countedAnswer(0, 1), countedAnswer(0, 2),
        countedAnswer(0, 3), countedAnswer(0, 4), countedAnswer(0, 5)};

    /// How one secret answers.
    struct alignas(16) Secret {
        /// What each symbol adds to the answer by standing at each place.
        std::array<std::array<std::uint8_t, 16>, FermiRules::maxLength> places;
        const std::uint8_t* matches; ///< For each bag, and then 0 to the end of the last vector.
    };

    /// Some guesses of one bag, place by place. The bag's last guess fills any spare lanes.
    struct alignas(lanes) Block {
        std::array<std::array<std::uint8_t, lanes>, FermiRules::maxLength> places;
    };

    /// Takes the possible secrets, in ascending order.
    AnswerTable(const FermiRules& rules, Codes secrets);

    AnswerTable(const AnswerTable&) = delete;
    AnswerTable& operator=(const AnswerTable&) = delete;

    /// The rules by which the answers are scored.
    [[nodiscard]] const FermiRules& rules() const { return rules_; }
    /// The secret of each number.
    [[nodiscard]] const Codes& secrets() const { return secrets_; }
    /// The guess of each number. They stand bag by bag.
    [[nodiscard]] const Codes& guesses() const { return guesses_; }
    /// The bags, in the order of their guesses.
    [[nodiscard]] std::span<const Bag> bags() const { return bags_; }
    /// The guesses, as the kernels read them.
    [[nodiscard]] const Block* blocks() const { return blocks_.data(); }
    /// The secrets, as the kernels read them.
    [[nodiscard]] const Secret* answering() const { return answering_.data(); }
    /// The position in which every secret is possible.
    [[nodiscard]] Position everything() const { return everything_; }
    /// The number of the winning answer, which is the highest.
    [[nodiscard]] std::uint8_t win() const { return win_; }
    /// For each number of matches, how many answers have it.
    [[nodiscard]] std::span<const std::uint8_t> answersByMatch() const { return answersByMatch_; }
    /// The most answers that a guess can have, besides the win.
    [[nodiscard]] int branching() const { return branching_; }
    /// The most symbols that can all change names among the secrets.
    [[nodiscard]] SymbolSet fresh() const { return fresh_; }
    /// The index of a guess's bag.
    [[nodiscard]] std::size_t bagOf(GuessId guess) const { return bagOf_[guess]; }
    /// The symbols that a guess holds.
    [[nodiscard]] SymbolSet symbolsOf(GuessId guess) const { return bags_[bagOf_[guess]].symbols; }

    /// A function that gives the number of any secret's answer to one guess.
    [[nodiscard]] auto answersTo(GuessId guess) const {
        return [secrets = answering(), code = guesses_[guess], bag = bagOf_[guess]](SecretId id) {
            const Secret& secret = secrets[id];
            std::uint8_t answer = lowestAnswers[secret.matches[bag]];
            for (std::size_t place = 0; place < code.size(); ++place) {
                answer += secret.places[place][code[place]];
            }
            return answer;
        };
    }

    /// A number that puts guesses in ascending order, as their own numbers do not.
    [[nodiscard]] std::uint32_t rankOf(GuessId guess) const { return rankOf_[guess]; }

    /// The number of a guess, which must be legal.
    [[nodiscard]] GuessId guessId(const Symbols& code) const {
        return guessIdOf([&code](std::size_t place) { return code[place]; });
    }

    /// The number of the legal guess whose symbol at each place is given by a function.
    template <class SymbolAt> [[nodiscard]] GuessId guessIdOf(SymbolAt symbolAt) const {
        return guessByKey_[keyOf(symbolAt)];
    }

    /// The guess that names a secret.
    [[nodiscard]] GuessId guessOf(SecretId secret) const { return guessOf_[secret]; }

private:
    /// A number that no other code has, below `symbols ^ length`.
    template <class SymbolAt> [[nodiscard]] std::uint32_t keyOf(SymbolAt symbolAt) const {
        std::uint32_t key = 0;
        for (std::size_t place = 0; place < length_; ++place) {
            key = key * static_cast<std::uint32_t>(rules_.symbols()) + symbolAt(place);
        }
        return key;
    }

    /// Numbers the guesses of a bag, whose symbols are given in ascending order.
    void addBag(Symbols symbols);

    /// Works out how each secret answers.
    void addSecrets();

    FermiRules rules_;
    std::size_t length_;
    Codes secrets_;
    Codes guesses_;
    std::uint8_t win_;
    SymbolSet fresh_;
    int branching_ = 0;
    std::vector<std::uint8_t> answersByMatch_;
    std::vector<Bag> bags_;
    std::vector<Block> blocks_;
    std::vector<std::uint16_t> bagOf_;
    std::vector<std::uint32_t> rankOf_;
    std::vector<GuessId> guessByKey_;
    std::vector<SecretId> everything_;
    std::vector<GuessId> guessOf_;
    std::vector<Secret> answering_;
    std::vector<std::vector<std::uint8_t>> matches_; ///< For each bag that holds a secret.
};

} // namespace parlor::fermi::solver

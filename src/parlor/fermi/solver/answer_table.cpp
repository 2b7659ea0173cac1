/// @file
/// Sorting the guesses into bags, and working out how each secret answers.
#include <parlor/fermi/solver/answer_table.hpp>

#include <algorithm>
#include <bit>
#include <numeric>

namespace parlor::fermi::solver {
namespace {

/// The most symbols of which any two can change names and leave some sorted secrets the same.
SymbolSet freshIn(const FermiRules& rules, const Codes& secrets) {
    const auto alike = [&](std::uint8_t first, std::uint8_t second) {
        return std::ranges::all_of(secrets, [&](Symbols secret) {
            for (std::uint8_t& symbol :
                 std::span(secret).first(static_cast<std::size_t>(rules.length()))) {
                if (symbol == first || symbol == second) {
                    symbol = static_cast<std::uint8_t>(first + second - symbol);
                }
            }
            return std::ranges::binary_search(secrets, secret);
        });
    };
    const auto symbols = static_cast<std::uint8_t>(rules.symbols());
    unsigned most = 0;
    for (std::uint8_t first = 0; first + std::popcount(most) < symbols; ++first) {
        unsigned family = 1U << first;
        for (auto second = static_cast<std::uint8_t>(first + 1); second < symbols; ++second) {
            if (std::ssize(secrets) == rules.secretCount() || alike(first, second)) {
                family |= 1U << second;
            }
        }
        most = std::popcount(family) > std::popcount(most) ? family : most;
    }
    return static_cast<SymbolSet>(most);
}

/// Five bits for each symbol, of which each copy in a code sets the next so many. The bits that a
/// secret shares with a guess are then its matches.
std::uint64_t copiesIn(std::span<const std::uint8_t> code, unsigned bitsEach) {
    std::array<unsigned, FermiRules::maxSymbols> counts{};
    std::uint64_t bits = 0;
    for (const std::uint8_t symbol : code) {
        bits |= ((std::uint64_t{1} << (counts[symbol] += bitsEach)) - 1)
                << (symbol * FermiRules::maxLength);
    }
    return bits;
}

} // namespace

AnswerTable::AnswerTable(const FermiRules& rules, Codes secrets)
    : rules_(rules), length_(static_cast<std::size_t>(rules.length())),
      secrets_(std::move(secrets)), win_(winningAnswer(rules)), fresh_(freshIn(rules, secrets_)),
      answersByMatch_(rules.positional() ? 1 : length_ + 1),
      guessByKey_(keyOf([&](std::size_t /*place*/) { return rules.symbols() - 1U; }) + 1) {
    std::iota(answersByMatch_.begin(), answersByMatch_.end(), rules.positional() ? win_ + 1 : 1);
    // One symbol alone cannot be out of place, unless each is judged by itself.
    if (rules.secretsRepeat() || !rules.guessesRepeat()) {
        --answersByMatch_.back();
    }
    branching_ = std::accumulate(answersByMatch_.begin(), answersByMatch_.end(), -1);
    for (const Symbols& guess : allGuesses(rules)) {
        if (std::ranges::is_sorted(std::span(guess).first(length_))) {
            addBag(guess);
        }
    }
    addSecrets();
}

void AnswerTable::addBag(Symbols symbols) {
    const auto code = std::span(symbols).first(length_);
    Bag bag{.first = static_cast<GuessId>(guesses_.size()),
            .block = static_cast<std::uint32_t>(blocks_.size())};
    for (const std::uint8_t symbol : code) {
        bag.symbols |= static_cast<SymbolSet>(1U << symbol);
    }
    for (bool more = true; more; more = std::ranges::next_permutation(code).found) {
        rankOf_.push_back(keyOf([&](std::size_t place) { return code[place]; }));
        guessByKey_[rankOf_.back()] = static_cast<GuessId>(guesses_.size());
        guesses_.push_back(symbols);
        bagOf_.push_back(static_cast<std::uint16_t>(bags_.size()));
    }
    bag.end = static_cast<GuessId>(guesses_.size());
    bags_.push_back(bag);
    blocks_.resize(bag.block + padded(bag.size()) / lanes);
    for (std::size_t index = 0; index < padded(bag.size()); ++index) {
        const Symbols& guess = guesses_[std::min(bag.first + index, guesses_.size() - 1)];
        for (std::size_t place = 0; place < length_; ++place) {
            blocks_[bag.block + index / lanes].places[place][index % lanes] = guess[place];
        }
    }
}

void AnswerTable::addSecrets() {
    std::vector<std::uint64_t> copies;
    copies.reserve(bags_.size());
    for (const Bag& bag : bags_) {
        copies.push_back(copiesIn(std::span(guesses_[bag.first]).first(length_), 1));
    }
    matches_.resize(bags_.size());
    answering_.reserve(secrets_.size());
    for (const Symbols& secret : secrets_) {
        const auto code = std::span(secret).first(length_);
        everything_.push_back(static_cast<SecretId>(everything_.size()));
        guessOf_.push_back(guessId(secret));
        std::vector<std::uint8_t>& matches = matches_[bagOf_[guessOf_.back()]];
        if (matches.empty()) {
            matches.resize(padded(bags_.size()));
            // Where each digit is judged alone, the secret's only copy credits them all.
            const std::uint64_t held =
                rules_.positional()
                    ? 0
                    : copiesIn(code, rules_.secretsRepeat() ? 1 : FermiRules::maxLength);
            std::ranges::transform(copies, matches.begin(), [held](std::uint64_t guessed) {
                return static_cast<std::uint8_t>(std::popcount(held & guessed));
            });
        }
        Secret& answers = answering_.emplace_back(Secret{{}, matches.data()});
        for (std::size_t place = 0; place < length_; ++place) {
            const std::uint8_t value = rules_.positional() ? placeValues[place] : 1;
            for (const std::uint8_t symbol : code) {
                answers.places[place][symbol] = rules_.positional() ? value : 0;
            }
            answers.places[place][code[place]] += value;
        }
    }
}

} // namespace parlor::fermi::solver

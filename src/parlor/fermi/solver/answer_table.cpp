/// @file
/// Ordering the columns, and filling the table.
#include <parlor/fermi/solver/answer_table.hpp>

#include <algorithm>

namespace parlor::fermi::solver {
namespace {

/// The bytes from one row to the next. An odd number of vectors spreads a column over the whole of
/// the processor's cache, where a power of two would crowd it into one set.
std::size_t strideFor(std::size_t guesses) {
    return AnswerTable::padded(guesses) | AnswerTable::lanes;
}

/// The most symbols of which any two can change names and leave some sorted secrets the same.
std::vector<std::uint8_t> freshIn(const FermiRules& rules, const Codes& secrets) {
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
    std::vector<std::uint8_t> most;
    for (std::uint8_t first = 0; first + std::ssize(most) < symbols; ++first) {
        std::vector family{first};
        for (auto second = static_cast<std::uint8_t>(first + 1); second < symbols; ++second) {
            if (std::ssize(secrets) == rules.secretCount() || alike(first, second)) {
                family.push_back(second);
            }
        }
        if (family.size() > most.size()) {
            most = family;
        }
    }
    return most;
}

/// A number for each symbol, which counts the fresh ones from the highest down.
using Heights = std::array<int, FermiRules::maxSymbols>;

/// How many of some fresh symbols are above all those in a guess.
int sparedBy(std::span<const std::uint8_t> guess, const Heights& heights, int fresh) {
    for (const std::uint8_t symbol : guess) {
        fresh = heights[symbol] > 0 ? std::min(fresh, heights[symbol] - 1) : fresh;
    }
    return fresh;
}

/// Whether each fresh symbol that a guess takes is the lowest that is left.
bool ascends(std::span<const std::uint8_t> guess, const Heights& heights, int fresh) {
    return std::ranges::all_of(guess, [&](std::uint8_t symbol) {
        const int height = heights[symbol];
        const bool lowest = height == 0 || height >= fresh;
        fresh = sparedBy({&symbol, 1}, heights, fresh);
        return lowest;
    });
}

} // namespace

AnswerTable::AnswerTable(const FermiRules& rules, Codes secrets, const Share& share)
    : rules_(rules), secrets_(std::move(secrets)), win_(winningAnswer(rules)),
      stride_(static_cast<std::size_t>(bytesFor(rules, 1))), fresh_(freshIn(rules, secrets_)),
      columns_(fresh_.size() + 1), cells_(static_cast<std::uint8_t*>(::operator new(
                                       secrets_.size() * stride_, std::align_val_t{lanes}))) {
    arrangeGuesses();
    for (const Symbols& secret : secrets_) {
        everything_.push_back(static_cast<SecretId>(everything_.size()));
        guessOf_.push_back(guessId(secret));
    }
    constexpr std::size_t batch = 512;
    shareOut(share, (secrets_.size() + batch - 1) / batch, [this](std::size_t index) {
        BulkScorer scorer(rules_, guesses_);
        const std::size_t end = std::min((index + 1) * batch, secrets_.size());
        for (std::size_t row = index * batch; row < end; ++row) {
            scorer.scoreAll(secrets_[row], {cells_.get() + row * stride_, stride_});
        }
    });
}

void AnswerTable::arrangeGuesses() {
    // Each fresh symbol's height: 1 for the highest, 2 for the next, and 0 for any other symbol.
    Heights heights{};
    for (std::size_t index = 0; index < fresh_.size(); ++index) {
        heights.at(fresh_[index]) = static_cast<int>(fresh_.size() - index);
    }
    const Codes legal = allGuesses(rules_);
    constexpr GuessId unplaced = UINT32_MAX;
    columnOf_.resize(keyOf([&](std::size_t place) { return legal.back()[place]; }) + 1, unplaced);
    for (int fresh = this->fresh(); fresh >= 0; --fresh) {
        for (const Symbols& guess : legal) {
            const auto symbols = std::span(guess).first(static_cast<std::size_t>(rules_.length()));
            if (!ascends(symbols, heights, fresh)) {
                continue;
            }
            GuessId& column = columnOf_[keyOf([&](std::size_t place) { return guess[place]; })];
            if (column == unplaced) {
                column = static_cast<GuessId>(guesses_.size());
                guesses_.push_back(guess);
                spared_.push_back(
                    static_cast<std::uint8_t>(sparedBy(symbols, heights, this->fresh())));
            }
            columns_[static_cast<std::size_t>(fresh)].push_back(column);
        }
    }
}

Symbols AnswerTable::inOrder(Symbols guess) const {
    std::vector<std::uint8_t> taken;
    for (std::uint8_t& symbol : std::span(guess).first(static_cast<std::size_t>(rules_.length()))) {
        if (std::ranges::binary_search(fresh_, symbol)) {
            const auto turn =
                static_cast<std::size_t>(std::ranges::find(taken, symbol) - taken.begin());
            if (turn == taken.size()) {
                taken.push_back(symbol);
            }
            symbol = fresh_[turn];
        }
    }
    return guess;
}

std::uint64_t AnswerTable::bytesFor(const FermiRules& rules, std::size_t secrets) {
    std::size_t guesses = 1;
    for (int place = 0; place < rules.length(); ++place) {
        guesses *= static_cast<std::size_t>(rules.symbols() - (rules.guessesRepeat() ? 0 : place));
    }
    return std::uint64_t{secrets} * strideFor(guesses);
}

} // namespace parlor::fermi::solver

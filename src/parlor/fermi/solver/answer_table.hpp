/// @file
/// The answer of every guess to every secret that is still possible.
#pragma once

#include <parlor/fermi/solver/codes.hpp>
#include <parlor/fermi/solver/share.hpp>

#include <algorithm>
#include <memory>

namespace parlor::fermi::solver {

/// A secret's row in an AnswerTable.
using SecretId = std::uint16_t;

/// A guess's column in an AnswerTable.
using GuessId = std::uint32_t;

/// The secrets that are still possible, in ascending order.
using Position = std::span<const SecretId>;

/// A row for each secret and a column for each legal guess, so that one vector instruction reads
/// the answers to many guesses.
///
/// Symbols that no guess has used yet are *fresh*, and which of them a guess takes cannot matter.
/// So only guesses that take them in ascending order need be searched. The columns are ordered to
/// put those first, however many symbols are still fresh.
class AnswerTable {
public:
    /// Rows are padded to a multiple of this, the widest vector in use.
    static constexpr std::size_t lanes = 64;

    /// A number of columns, rounded up to whole vectors.
    static constexpr std::size_t padded(std::size_t columns) {
        return (columns + lanes - 1) / lanes * lanes;
    }

    /// The most secrets that a SecretId can number.
    static constexpr std::size_t maxSecrets = 65535;

    /// Works out every answer for the possible secrets, which are in ascending order.
    AnswerTable(const FermiRules& rules, Codes secrets, const Share& share = {});

    /// The memory that a table for this many secrets would take.
    static std::uint64_t bytesFor(const FermiRules& rules, std::size_t secrets);

    /// The rules by which the answers were scored.
    [[nodiscard]] const FermiRules& rules() const { return rules_; }
    /// The secret of each row.
    [[nodiscard]] const Codes& secrets() const { return secrets_; }
    /// The guess of each column.
    [[nodiscard]] const Codes& guesses() const { return guesses_; }
    /// The position in which every secret is possible.
    [[nodiscard]] Position everything() const { return everything_; }
    /// The number of the winning answer, which is the highest.
    [[nodiscard]] std::uint8_t win() const { return win_; }
    /// How many symbols are fresh at first: the most that can all change names among the secrets.
    [[nodiscard]] int fresh() const { return static_cast<int>(fresh_.size()); }

    /// How many of some fresh symbols, the highest, are still fresh after a guess.
    [[nodiscard]] int freshAfter(int fresh, GuessId guess) const {
        return std::min<int>(fresh, spared_[guess]);
    }

    /// The columns worth searching while so many symbols are fresh, in the order of their guesses.
    /// They are the table's first.
    [[nodiscard]] std::span<const GuessId> columns(int fresh) const {
        return columns_[static_cast<std::size_t>(fresh)];
    }

    /// The same guess, but for taking the fresh symbols in ascending order.
    [[nodiscard]] Symbols inOrder(Symbols guess) const;

    /// A secret's answer to each guess, and then 0 to the end of the last vector.
    [[nodiscard]] const std::uint8_t* row(SecretId secret) const {
        return cells_.get() + secret * stride_;
    }

    /// The column of a guess, which must be legal.
    [[nodiscard]] GuessId guessId(const Symbols& code) const {
        return guessIdOf([&code](std::size_t place) { return code[place]; });
    }

    /// The column of the legal guess whose symbol at each place is given by a function.
    template <class SymbolAt> [[nodiscard]] GuessId guessIdOf(SymbolAt symbolAt) const {
        return columnOf_[keyOf(symbolAt)];
    }

    /// The column that guesses a row's secret.
    [[nodiscard]] GuessId guessOf(SecretId secret) const { return guessOf_[secret]; }

private:
    /// Gives back memory that was aligned for vectors.
    struct Release {
        /// Frees the cells.
        void operator()(std::uint8_t* cells) const {
            ::operator delete(cells, std::align_val_t{lanes});
        }
    };

    /// A number that no other code has, below `symbols ^ length`.
    template <class SymbolAt> [[nodiscard]] std::size_t keyOf(SymbolAt symbolAt) const {
        std::size_t key = 0;
        for (std::size_t place = 0; place < static_cast<std::size_t>(rules_.length()); ++place) {
            key = key * static_cast<std::size_t>(rules_.symbols()) + symbolAt(place);
        }
        return key;
    }

    /// Puts the guesses into their columns.
    void arrangeGuesses();

    FermiRules rules_;
    Codes secrets_;
    Codes guesses_;
    std::uint8_t win_;
    std::size_t stride_;
    std::vector<std::uint8_t> fresh_;  ///< The symbols that are fresh at first, in ascending order.
    std::vector<std::uint8_t> spared_; ///< For each guess, the fresh symbols above its own.
    std::vector<std::vector<GuessId>> columns_;
    std::vector<SecretId> everything_;
    std::vector<GuessId> columnOf_;
    std::vector<GuessId> guessOf_;
    std::unique_ptr<std::uint8_t, Release> cells_;
};

} // namespace parlor::fermi::solver

/// @file
/// The answer of every guess to every secret that is still possible.
#pragma once

#include <parlor/fermi/solver/codes.hpp>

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
class AnswerTable {
public:
    /// Rows are padded to a multiple of this, the widest vector in use.
    static constexpr std::size_t lanes = 64;

    /// The most secrets that a SecretId can number.
    static constexpr std::size_t maxSecrets = 65535;

    /// Works out every answer for the possible secrets, which are in ascending order.
    AnswerTable(const FermiRules& rules, Codes secrets);

    /// The memory that a table for this many secrets would take.
    static std::size_t bytesFor(const FermiRules& rules, std::size_t secrets);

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
    /// The length of a row with its padding, in which every answer is 0.
    [[nodiscard]] std::size_t width() const { return width_; }

    /// A secret's answer to each guess, in width() cells.
    [[nodiscard]] const std::uint8_t* row(SecretId secret) const {
        return cells_.get()->answers.data() + secret * width_;
    }

    /// The column of a guess, which must be legal.
    [[nodiscard]] GuessId guessId(const Symbols& code) const { return columnOf_[keyOf(code)]; }

    /// The column that guesses a row's secret.
    [[nodiscard]] GuessId guessOf(SecretId secret) const { return guessOf_[secret]; }

private:
    /// As many cells as one vector holds, aligned for it.
    struct alignas(lanes) Block {
        std::array<std::uint8_t, lanes> answers;
    };

    /// A number that no other code has, below `symbols ^ length`.
    [[nodiscard]] std::size_t keyOf(const Symbols& code) const;

    FermiRules rules_;
    Codes secrets_;
    Codes guesses_;
    std::uint8_t win_;
    std::size_t width_;
    std::vector<SecretId> everything_;
    std::vector<GuessId> columnOf_;
    std::vector<GuessId> guessOf_;
    std::unique_ptr<Block[]> cells_;
};

/// A position divided by the answers to one guess. It is reused, to spare allocations.
class Partition {
public:
    /// Groups a position's secrets by their answers to a guess, in place of the earlier parts.
    void divide(const AnswerTable& table, Position position, GuessId guess);

    /// The secrets of each answer but the win, fewest first.
    [[nodiscard]] std::span<const Position> parts() const { return parts_; }

private:
    std::vector<SecretId> secrets_;
    std::vector<Position> parts_;
};

} // namespace parlor::fermi::solver

/// @file
/// Lower bounds on a position's total, from the cheapest to the tightest.
///
/// If no guess has more than `b` answers besides the win, then at most 1 secret is found by the
/// first guess, `b` by the second, `b * b` by the third, and so on. That bounds a position by its
/// size; bounding each part that a guess makes bounds the guess.
#pragma once

#include <parlor/fermi/solver/node.hpp>

#include <optional>

namespace parlor::fermi::solver {

/// The most that any guess achieves in a position, and so in any part of it.
struct Reach {
    int branching = 0; ///< Its answers, besides the win.
    int saving = 0;    ///< Those answers, and two more if it can win.

    /// A lower bound for a part. Each of the first four guesses is paid for by every secret that
    /// cannot have been found before it.
    [[nodiscard]] int bound(std::size_t size) const {
        const auto secrets = static_cast<int>(size);
        return std::max(2 * secrets - 1, 3 * secrets - saving) +
               std::max(secrets - 1 - branching - branching * branching, 0);
    }
};

/// The most secrets, up to 65,535, that so many guesses could find if none has over `branching`
/// answers besides the win.
std::uint16_t mostFound(int guesses, int branching);

/// A guess, and the total that it leads to.
struct Choice {
    GuessId guess = 0;
    int total = 0;
};

/// A possible secret that tells all the others apart, or all but one pair, with its exact total. No
/// guess can do better, and most small positions have one; with none, the total is at least twice
/// the size.
std::optional<Choice> obviousChoice(const AnswerTable& table, Position position);

/// A lower bound for every guess in one position, by looking one guess ahead.
class Ratings {
public:
    /// Rates the guesses that are worth searching with so many fresh symbols, and gives the least
    /// rating, which bounds the position.
    int rate(const AnswerTable& table, const Node& node);

    /// Only a bound, as good as that of rate() or at least `enough`, for a position that has no
    /// obvious choice.
    int bound(const AnswerTable& table, const Node& node, int enough);

    /// Rates the guesses, and lists those whose parts are not plainly too large for the guesses
    /// left.
    std::vector<Choice> thatMayFit(const AnswerTable& table, const Node& node);

    /// The most that any guess achieves here.
    [[nodiscard]] Reach reach() const { return reach_; }

    /// Whether every guess has its rating, as it has after rate() and may have after bound().
    [[nodiscard]] bool complete() const { return !ratings_.empty(); }

    /// The least rating, once they are complete.
    [[nodiscard]] int least() const { return least_; }

    /// What the latest rating or bound cost.
    [[nodiscard]] Work work() const { return work_; }

    /// The lowest guess with the least rating.
    [[nodiscard]] GuessId favourite() const;

    /// The guesses rated below a total, with their ratings, in ascending order of guess.
    [[nodiscard]] std::vector<Choice> below(int limit) const;

private:
    /// Counts the parts of every guess, or until one has `enough`, and gives the least rating by
    /// that count alone.
    int countParts(const AnswerTable& table, const Node& node, int enough);

    /// Whether it is worth measuring the parts. In a smaller position, some guess nearly always
    /// avoids any crowded one.
    [[nodiscard]] bool crowded() const {
        return std::ssize(starts_) > std::ptrdiff_t{3} * reach_.branching;
    }

    /// Turns the counts into ratings, and gives the least.
    int rateCounted(const AnswerTable& table);

    std::span<const GuessId> columns_;
    std::vector<const std::uint8_t*> starts_; ///< The position's rows.
    std::vector<std::uint8_t> savings_;       ///< What each guess saves on three for each secret.
    std::vector<std::uint16_t> ratings_;
    int base_ = 0; ///< Three for each secret.
    int least_ = 0;
    Reach reach_;
    Work work_ = 0;
};

} // namespace parlor::fermi::solver

/// @file
/// Sets of secrets as bits, so that reasoning is a few machine words at a time.
#pragma once

#include <parlor/fermi/locks/lock.hpp>
#include <parlor/fermi/solver/codes.hpp>

namespace parlor::fermi::locks {

/// Some of the secrets of one Space.
class SecretSet {
public:
    /// Starts with room for a number of secrets, and none of them.
    explicit SecretSet(std::size_t room = 0) : words_((room + 63) / 64) {}

    /// Adds the secret with an index.
    void add(std::size_t index) { words_[index / 64] |= std::uint64_t{1} << (index % 64); }

    /// Whether the secret with an index is here.
    [[nodiscard]] bool has(std::size_t index) const {
        return (words_[index / 64] >> (index % 64) & 1U) != 0;
    }

    /// Keeps only the secrets that another set has too.
    SecretSet& operator&=(const SecretSet& other);

    /// The secrets that are in both.
    friend SecretSet operator&(SecretSet first, const SecretSet& second) { return first &= second; }

    /// Whether every secret here is in another set too.
    [[nodiscard]] bool within(const SecretSet& other) const;

    /// How many secrets there are.
    [[nodiscard]] std::size_t size() const;

    /// Whether the same secrets are in both.
    bool operator==(const SecretSet& other) const = default;

private:
    std::vector<std::uint64_t> words_;
};

/// A clue's guess, and the secrets that give its answer.
struct ClueSet {
    Code guess;
    SecretSet secrets;
};

/// Every secret of some rules, and which of them each fact is true of.
class Space {
public:
    /// Works through all of the secrets once.
    explicit Space(const FermiRules& rules);

    /// The rules whose secrets these are.
    [[nodiscard]] const FermiRules& rules() const { return rules_; }

    /// Every secret.
    [[nodiscard]] const SecretSet& all() const { return all_; }

    /// Every fact that could be known, the weakest first.
    [[nodiscard]] const Facts& facts() const { return facts_; }

    /// The secrets of which a fact is true.
    [[nodiscard]] const SecretSet& where(const Fact& fact) const { return sets_[indexOf(fact)]; }

    /// The secrets of which every fact is true.
    [[nodiscard]] SecretSet where(const Facts& facts) const;

    /// The secrets that would give a clue's answer to its guess.
    [[nodiscard]] ClueSet fitting(const Turn& clue) const;

    /// The facts that are true of all of some secrets.
    [[nodiscard]] Facts factsOf(const SecretSet& secrets) const;

    /// The digits that some secrets have in each place.
    [[nodiscard]] std::vector<Code> placesOf(const SecretSet& secrets) const;

    /// The first secrets of a set, in rising order.
    [[nodiscard]] std::vector<Code> list(const SecretSet& secrets, std::size_t most) const;

private:
    /// Where a fact is in facts().
    [[nodiscard]] std::size_t indexOf(const Fact& fact) const;

    FermiRules rules_;
    solver::Codes secrets_;
    SecretSet all_;
    Facts facts_;
    std::vector<SecretSet> sets_;
};

/// Every way to choose a number of indexes below a count, each in rising order.
std::vector<std::vector<std::size_t>> choices(std::size_t count, std::size_t chosen);

} // namespace parlor::fermi::locks

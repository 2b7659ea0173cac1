/// @file
/// A puzzle of pure deduction, and the reasoning that opens it.
#pragma once

#include <parlor/fermi/rules.hpp>

#include <algorithm>
#include <array>
#include <optional>

/// Making, grading and explaining locks.
namespace parlor::fermi::locks {

/// How many clues must be held in mind at once.
enum class Level : std::uint8_t { Easy = 1, Medium, Hard };

/// Every Level, from the easiest.
inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard};

/// The name of each Level in flags, JSON and saved games, from the easiest.
inline constexpr std::array levelNames{"easy", "medium", "hard"};

/// A level's place in #levelNames.
constexpr std::size_t indexOf(Level level) { return static_cast<std::size_t>(level) - 1; }

/// The most clues that are reasoned about; a made lock has far fewer.
inline constexpr std::size_t mostClues = 20;

/// Guesses with their answers, which exactly one secret fits.
struct Lock {
    FermiRules rules;
    Level level = Level::Easy;
    Code secret;
    std::vector<Turn> clues;
    bool entered = false; ///< It came from elsewhere, so no seed makes it.
    int grade = 0;        ///< From 1, if it was made for a grade of the climb.
};

/// One thing that can be known of a secret.
struct Fact {
    /// What is known, from the least that a fact can say to the most.
    enum class Kind : std::uint8_t { NotAt, Out, In, At };

    Kind kind = Kind::In;
    int digit = 0;
    int place = 0; ///< From 0, for `At` and `NotAt`.

    /// Lets a fact be found in a list.
    bool operator==(const Fact& other) const = default;
};

using Facts = std::vector<Fact>;

/// Whether a fact is true of a code.
inline bool holdsOf(const Fact& fact, const Code& code) {
    const bool placed = fact.kind == Fact::Kind::At || fact.kind == Fact::Kind::NotAt;
    const bool there = placed ? code.at(static_cast<std::size_t>(fact.place)) == fact.digit
                              : std::ranges::count(code, fact.digit) > 0;
    return there == (fact.kind == Fact::Kind::At || fact.kind == Fact::Kind::In);
}

/// The fact that is true just when another is not.
inline Fact opposite(Fact fact) {
    fact.kind = static_cast<Fact::Kind>(3 - static_cast<int>(fact.kind));
    return fact;
}

/// Whether a list has a fact.
inline bool has(const Facts& facts, const Fact& fact) {
    return std::ranges::find(facts, fact) != facts.end();
}

/// Whether a fact is among some others, or follows from one of them at a glance: a digit that is
/// out is in no place, and one that is placed is in, and has its place to itself.
inline bool isEvident(const FermiRules& rules, const Facts& known, const Fact& fact) {
    using enum Fact::Kind;
    return std::ranges::any_of(known, [&](const Fact& each) {
        const bool same = each.digit == fact.digit;
        if (fact.kind == NotAt && each.kind == At) {
            return each.place == fact.place ? !same : same && !rules.secretsRepeat();
        }
        return each == fact || (same && fact.kind == NotAt && each.kind == Out) ||
               (same && fact.kind == In && each.kind == At);
    });
}

/// One inference, from a clue or from the rules alone.
struct Link {
    std::optional<std::size_t> clue; ///< Its index.
    Facts premises;
    Facts findings;                ///< None, if the premises and the clue cannot all hold.
    bool given = false;            ///< It was supposed, or proved by refuting its opposite.
    std::vector<Code> places = {}; ///< What its clue and premises leave possible in each place.
};

/// What a person would say in one breath.
struct Step {
    std::vector<std::size_t> uses; ///< The indexes of the clues, in rising order.

    /// If not empty, this leads from supposing a fact to a contradiction. The supposition stands
    /// alone if no code fits it but there is no short way to see that.
    std::vector<Link> refutation = {};
    std::vector<Link> links = {}; ///< What is found. After a refutation, the first is its lesson.

    std::vector<Code> places = {}; ///< The digits that are then possible in each place.
    Code present = {};             ///< The digits that are then known to be in the secret.

    bool tallied = false; ///< It adds up the right digits of clues that have no digit in common.
};

} // namespace parlor::fermi::locks

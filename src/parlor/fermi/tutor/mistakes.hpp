/// @file
/// What was wrong with a guess, in terms that a player could have seen.
#pragma once

#include <parlor/fermi/locks/secret_set.hpp>

namespace parlor::fermi::tutor {

/// One fault of a guess that the better guess does not have.
struct Mistake {
    /// What kind of fault it is.
    enum class Kind : std::uint8_t {
        Repeated,  ///< It was the guess of `turn`.
        Missed,    ///< Only the better guess still fitted.
        Ignored,   ///< It went against `fact`, which the turns up to `turn` had proved.
        Confirmed, ///< It spent a place on `fact`, which was certain.
        Doubled,   ///< It repeated the digit of `fact`, and so had fewer different digits.
        Hopeless,  ///< It did not fit `turn`, while the better guess could have won.
        Coarse,    ///< It could leave `size` secrets, and the better guess only `bestSize`.
        Blunt,     ///< It could get `size` answers, and the better guess `bestSize`.
        Subtle,    ///< Only a search shows why it is worse.
    };

    Kind kind = Kind::Subtle;
    locks::Fact fact = {};
    std::size_t turn = 0; ///< From 0.
    bool alone = false;   ///< That turn proves the fact by itself.
    bool again = false;   ///< The fact's digit had been guessed before.
    std::size_t size = 0;
    std::size_t bestSize = 0;
};

/// Follows a game turn by turn.
class Critic {
public:
    /// Starts before the first guess.
    explicit Critic(const FermiRules& rules) : space_(rules) {}

    /// The faults, at least one, of a next guess that is worse than another.
    [[nodiscard]] std::vector<Mistake> mistakesIn(const Code& guess, const Code& better) const;

    /// Moves on past a turn.
    void learn(const Turn& turn);

private:
    /// The secrets that fit every turn so far.
    [[nodiscard]] const locks::SecretSet& alive() const {
        return alive_.empty() ? space_.all() : alive_.back();
    }

    /// The faults that lie in how a guess treats what was known.
    [[nodiscard]] std::vector<Mistake> againstFacts(const Code& guess, const Code& better) const;

    /// The ignoring of a fact, with the turns that had proved it.
    [[nodiscard]] Mistake ignoring(const locks::Fact& fact) const;

    /// The fault that lies in how a guess divides the secrets.
    [[nodiscard]] Mistake inDividing(const Code& guess, const Code& better) const;

    /// Whether a guess is one of the secrets that are left.
    [[nodiscard]] bool couldWin(const Code& guess) const;

    /// The first turn that a code does not fit, if there is one.
    [[nodiscard]] std::optional<std::size_t> misfitOf(const Code& code) const;

    locks::Space space_;
    std::vector<Turn> turns_;
    std::vector<locks::SecretSet> fitting_; ///< The secrets that fit each turn.
    std::vector<locks::SecretSet> alive_;   ///< Those that fit it and all before it.
};

} // namespace parlor::fermi::tutor

/// @file
/// The champion's defence against being read.
#pragma once

#include <parlor/core/random.hpp>
#include <parlor/roshambo/opponents/tuning.hpp>

namespace parlor::roshambo::opponents {

/// Decides how far to trust a verdict that the rival may know too.
///
/// A random move neither gains nor loses on average, so the champion's expected score is the sum of
/// each match's trust times the verdict's pay. The guard keeps that sum in a bank, with a stake and
/// a trickle, and never trusts by more than the bank holds. So no rival can expect to gain more
/// than the stake and the trickle, even by losing on purpose while that costs nothing.
class Guard {
public:
    /// Starts with the stake in the bank, and no suspicion.
    explicit Guard(const Tuning::Guarding& tuning) : tuning_(tuning), bank_(tuning.stake) {}

    /// The chance, from 0 to 1, that the verdict is followed in the next match.
    [[nodiscard]] float trust() const;

    /// Draws whether to follow the verdict, with that chance.
    [[nodiscard]] bool follows(Random& random) const;

    /// Takes the verdict's pay in a match, 1, 0 or -1, whether or not it was followed.
    void observe(float pay);

private:
    Tuning::Guarding tuning_;
    float bank_;          ///< What may still be lost; never negative.
    float suspicion_ = 0; ///< Grows while nearly every trusted verdict loses, as it does if read.
    float recentPay_ = 0;
    float overallPay_ = 0;
    std::int64_t played_ = 0;
};

} // namespace parlor::roshambo::opponents

/// @file
/// The guard's books. They use only the pay, so that they come out alike on every processor.
#include <parlor/roshambo/opponents/guard.hpp>

#include <algorithm>

namespace parlor::roshambo::opponents {

float Guard::trust() const {
    const bool wary = suspicion_ >= tuning_.alarm;
    const float height = wary ? tuning_.wariness : 1;
    const bool inGrace = !wary && static_cast<float>(played_) <= tuning_.grace;
    const bool paying =
        recentPay_ >= height * tuning_.recentBar || overallPay_ >= height * tuning_.overallBar;
    if (played_ == 0 || !(inGrace || paying)) {
        return 0;
    }
    return std::min(1.0F, bank_ / std::max(1.0F, tuning_.reserve));
}

bool Guard::follows(Random& random) const {
    // A float holds every whole number up to this exactly.
    constexpr int scale = 1 << 24;
    return static_cast<float>(random.below(scale)) < trust() * scale;
}

void Guard::observe(float pay) {
    const float risked = trust();
    bank_ = std::min(bank_ + risked * pay + tuning_.trickle, tuning_.ceiling);
    suspicion_ = std::max(suspicion_ + risked * (pay < 0 ? 1 : -tuning_.relief), -tuning_.goodwill);
    recentPay_ = tuning_.recentMemory * recentPay_ + pay;
    overallPay_ = tuning_.overallMemory * overallPay_ + pay;
    ++played_;
}

} // namespace parlor::roshambo::opponents

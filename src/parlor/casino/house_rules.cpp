#include <parlor/casino/house_rules.hpp>

#include <parlor/core/errors.hpp>

namespace parlor {

HouseRules::HouseRules(int payout, int highest, int draws)
    : payout_(requireRange("The payout", payout, 1, maxPayout)),
      highest_(requireRange("The highest number", highest, 1, maxHighest)),
      draws_(requireRange("On this wheel, the number of draws", draws, 1, highest)) {}

} // namespace parlor

#include <parlor/casino/house_rules.hpp>

#include <parlor/core/message.hpp>

namespace parlor {

HouseRules::HouseRules(int payout, int highest, int draws)
    : payout_(requireWithin(payout, 1, maxPayout,
                            msg("The payout must be from {lowest} to {highest}, not {value}."))),
      highest_(requireWithin(
          highest, 1, maxHighest,
          msg("The highest number must be from {lowest} to {highest}, not {value}."))),
      draws_(requireWithin(draws, 1, highest,
                           msg("On this wheel, the number of draws must be from {lowest} to "
                               "{highest}, not {value}."))) {}

} // namespace parlor

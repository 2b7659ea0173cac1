/// @file
/// Reading the times that bots are allowed.
#include <parlor/console/bots/flags.hpp>

namespace parlor::console {
namespace {

/// Reads seconds with at most two decimals, up to an hour.
std::chrono::milliseconds readTimeout(std::string_view text) {
    const std::int64_t hundredths = readMoney(text).cents();
    if (hundredths < 1 || hundredths > 360'000 || text.find('$') != std::string_view::npos) {
        throw InvalidArgumentException(msg("The timeout must be from 0.01 to 3600 seconds."));
    }
    return std::chrono::milliseconds(10 * hundredths);
}

} // namespace

app::Flags termsFlags(arena::Terms& terms) {
    return {app::valueFlag("--timeout", "SECONDS",
                           msg("The time allowed for one answer (default 2)"), terms.timeout,
                           readTimeout),
            app::valueFlag("--startup", "SECONDS",
                           msg("The time allowed for a program's first answer (default 10)"),
                           terms.startUp, readTimeout)};
}

} // namespace parlor::console

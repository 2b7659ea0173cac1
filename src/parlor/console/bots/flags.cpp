/// @file
/// Reading the times that bots are allowed.
#include <parlor/console/bots/flags.hpp>

#include <iostream>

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

app::Flag paceFlag(arena::Terms& terms, int usual) {
    terms.pace = std::chrono::milliseconds(usual);
    const auto read = [](std::string_view text) {
        return std::chrono::milliseconds(
            requireWithin(readInteger(text), 1, 3'600'000,
                          msg("It must be from {lowest} to {highest}, not {value}.")));
    };
    return app::valueFlag("--pace", "N",
                          msg("The milliseconds allowed for an answer on average (default {pace})",
                              {{"pace", usual}}),
                          terms.pace, read);
}

app::Flag botsFlag(Message help, arena::Entries& entries, bool builtIns) {
    return {"BOT", "", std::move(help),
            [&entries, builtIns](std::string_view text) { entries.add(text, builtIns); },
            app::Flag::Takes::Many};
}

std::string explainSkipped(const text::Language& tr, const std::string& file) {
    return tr("Left out {file}. If it is a bot, compile it, or make it executable with chmod +x.",
              {{"file", file}});
}

std::vector<arena::Entry> botsOf(const text::Language& tr, const arena::Entries& entries) {
    // A student whose work was passed over in silence would get no mark.
    for (const std::string& file : entries.skipped()) {
        std::cerr << "parlor: " << explainSkipped(tr, file) << '\n';
    }
    return entries.bots();
}

} // namespace parlor::console

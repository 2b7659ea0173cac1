/// @file
/// Passing a link's query to the declarations of the flags.
#include <parlor/app/links/link.hpp>

#include <parlor/app/settings.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/language_code.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace parlor::app {
namespace {

/// The flags of the command that a screen stands for.
Flags flagsOn(Screen screen, Settings& settings, const Clock& clock) {
    if (const Kind* kind = kindOn(screen)) {
        return flagsOf(kind->id, settings, clock);
    }
    Flags flags;
    if (screen == Screen::Assist) {
        flags = ruleFlags(settings.fermi.choice) + Flags{wordsFlag(settings.fermi.words)};
    } else if (screen == Screen::Odds) {
        flags = planFlags(settings.plan) + houseFlags(settings.casino);
    }
    return flags + Flags{noSaveFlag(settings)};
}

/// Whether a name is one that sites add to the links that pass through them.
bool isTracker(const std::string& name) {
    constexpr std::array starts{"utm_", "mc_", "_ga", "_gl", "_hs", "pk_", "mtm_"};
    constexpr std::array whole{"gbraid", "wbraid", "igsh",    "igshid",  "mibextid",
                               "ref",    "si",     "srsltid", "mkt_tok", "msclkid"};
    const std::string plain = plainForm(name);
    return plain.ends_with("clid") || std::ranges::count(whole, plain) > 0 ||
           std::ranges::any_of(starts, [&](const char* start) { return plain.starts_with(start); });
}

/// The flag that a query names without its dashes.
const Flag& flagNamed(const Flags& flags, const std::string& name) {
    std::vector<std::string> names;
    for (const Flag& flag : flags) {
        if (isWord(name, names.emplace_back(flag.name.substr(2)))) {
            return flag;
        }
    }
    throw InvalidArgumentException(
        msg("There is no setting {name} here. The settings are: {names}.",
            {{"name", inQuotes(name)}, {"names", text::joined(names, ", ")}}));
}

/// Gives a flag its value.
void set(const Flag& flag, const std::string& value) {
    if (value.size() > maxLineBytes) {
        throw InvalidArgumentException(
            msg("It is longer than {limit} bytes.", {{"limit", maxLineBytes}}));
    }
    if (flag.takes == Flag::Takes::Nothing && !value.empty()) {
        throw InvalidArgumentException(msg("It takes no value."));
    }
    flag.read(value);
}

/// A refusal that names the setting and the value which caused it.
InvalidArgumentException refuseSetting(const text::Language& tr, std::string_view name,
                                       std::string_view value,
                                       const InvalidArgumentException& cause) {
    return InvalidArgumentException(msg(
        "The setting {name} cannot be {value}. {cause}",
        {{"name", inQuotes(name)}, {"value", inQuotes(value)}, {"cause", tr(cause.message())}}));
}

} // namespace

void checkLanguage(std::string_view code, const std::vector<std::string>& offered,
                   const text::Language& tr) {
    try {
        text::requireOffered(code, offered);
    } catch (const InvalidArgumentException& refusal) {
        throw refuseSetting(tr, "lang", code, refusal);
    }
}

Screen readScreen(std::string_view path) {
    std::string_view name = path.substr(path.starts_with('/') ? 1 : 0);
    name.remove_suffix(name.ends_with('/') ? 1 : 0);
    for (std::size_t screen = 0; screen < screenNames.size(); ++screen) {
        if (name.empty() || isWord(name, screenNames.at(screen))) {
            return static_cast<Screen>(screen);
        }
    }
    throw InvalidArgumentException(
        msg("There is no screen called {name}.", {{"name", inQuotes(name)}}));
}

Settings readQuery(Screen screen, const Query& query, const Clock& clock,
                   const text::Language& tr) {
    Settings settings;
    const Flags flags = flagsOn(screen, settings, clock);
    std::set<const Flag*> given;
    for (const auto& [name, value] : query) {
        if (isTracker(name)) {
            continue;
        }
        const Flag& flag = flagNamed(flags, name);
        try {
            if (!given.insert(&flag).second) {
                throw InvalidArgumentException(msg("It is given twice."));
            }
            set(flag, value);
        } catch (const InvalidArgumentException& refusal) {
            throw refuseSetting(tr, name, value, refusal);
        }
    }
    settle(settings);
    return settings;
}

std::string wayTo(records::GameKind kind, const Query& flags, const std::string& address) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : flags) {
        parts.push_back(address.empty() ? fmt::format("--{} {}", name, value)
                                        : fmt::format("{}={}", name, value));
    }
    const Kind& entry = entryFor(kind);
    return address.empty() ? text::joined({"parlor", entry.within ? nameOf(*entry.within) : "",
                                           nameOf(kind), text::joined(parts)})
                           : address + linkTo(entry.screen, text::joined(parts, "&"));
}

std::string linkTo(Screen screen, const std::string& query) {
    const std::string name =
        screen == Screen::Home ? "" : screenNames.at(static_cast<std::size_t>(screen));
    return "#/" + name + (query.empty() ? "" : '?' + query);
}

} // namespace parlor::app

/// @file
/// Passing a link's query to the declarations of the flags.
#include <parlor/app/links/link.hpp>

#include <parlor/core/text.hpp>
#include <parlor/text/language_code.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace parlor::app {
namespace {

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

void readFlags(const Flags& flags, const Query& query, const text::Language& tr) {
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
}

std::string wayTo(records::GameKind kind, const Query& flags, const std::string& address) {
    const Kind& entry = entryFor(kind);
    return wayTo(entry.screen,
                 text::joined({"parlor", entry.within ? nameOf(*entry.within) : "", nameOf(kind)}),
                 flags, address);
}

std::string wayTo(Screen screen, const std::string& command, const Query& flags,
                  const std::string& address) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : flags) {
        parts.push_back(address.empty() ? fmt::format("--{} {}", name, value)
                                        : fmt::format("{}={}", name, value));
    }
    return address.empty() ? text::joined({command, text::joined(parts)})
                           : address + linkTo(screen, text::joined(parts, "&"));
}

std::string linkTo(Screen screen, const std::string& query) {
    const std::string name = screen == Screen::Home ? "" : nameOf(screen);
    return "#/" + name + (query.empty() ? "" : '?' + query);
}

} // namespace parlor::app

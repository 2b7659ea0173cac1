/// @file
/// Telling a person, or a script, why a bot forfeited.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/classroom/student.hpp>
#include <parlor/fermi/rules.hpp>
#include <parlor/records/record.hpp>
#include <parlor/text/language.hpp>

#include <nlohmann/json_fwd.hpp>

namespace parlor::classroom {

/// One thing that went wrong, in words.
struct Account {
    std::string what;
    std::string where;  ///< Empty for a withdrawal.
    std::string errors; ///< The end of the bot's standard error.
    std::string advice = {};
};

/// Words one reason for a bot's forfeits.
Account accountOf(const text::Language& tr, records::GameKind game, const std::string& bot,
                  const Forfeit& forfeit);

/// A bot's first few reasons for forfeits, with advice; `rules` are given for Fermi alone.
std::vector<Account> accountsOf(const text::Language& tr, const std::string& bot, Dialect dialect,
                                const Forfeits& forfeits,
                                const std::optional<FermiRules>& rules = {});

/// An account as lines for the terminal, without a last line end.
std::string toText(const Account& account);

/// Forfeits under the keys that scripts rely on.
nlohmann::ordered_json toJson(records::GameKind game, const Forfeits& forfeits);

} // namespace parlor::classroom

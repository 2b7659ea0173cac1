/// @file
/// The words and the keys for forfeits.
#include <parlor/classroom/forfeits.hpp>

#include <parlor/classroom/advice.hpp>
#include <parlor/core/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace parlor::classroom {
namespace {

using records::GameKind;

/// One place, in the terms of its game.
nlohmann::ordered_json placeAsJson(records::GameKind game, const Place& place) {
    return {{game == GameKind::Fermi ? "secret" : "rival", place.rival},
            {"game", place.game},
            {game == GameKind::Fermi ? "guess" : "throw", place.turn}};
}

} // namespace

Account accountOf(const text::Language& tr, records::GameKind game, const std::string& bot,
                  const Forfeit& forfeit) {
    constexpr std::size_t mostShown = 3;
    std::vector<std::string> places;
    for (const Place& place : forfeit.places) {
        const Arguments named{{"rival", place.rival}, {"game", place.game}, {"turn", place.turn}};
        if (places.size() < mostShown && forfeit.breach.fault != Fault::Withdrawn) {
            places.push_back(
                game == GameKind::Fermi
                    ? tr("Game {game}, guess {turn}, when the secret was {rival}.", named)
                    : tr("Against {rival}, game {game}, throw {turn}.", named));
        }
    }
    return {tr(plural("{bot} forfeited {count} game: {reason}.",
                      "{bot} forfeited {count} games: {reason}.", forfeit.games,
                      {{"bot", bot}, {"reason", tr(describe(forfeit.breach))}})),
            text::joined(places, "\n"), forfeit.breach.errors};
}

std::vector<Account> accountsOf(const text::Language& tr, const std::string& bot, Dialect dialect,
                                const Forfeits& forfeits, const std::optional<FermiRules>& rules) {
    constexpr std::size_t mostReasons = 3;
    std::vector<const Forfeit*> sorted;
    for (const auto& [reason, forfeit] : forfeits) {
        sorted.push_back(&forfeit);
    }
    const auto withdrawn = [](const Forfeit* each) {
        return each->breach.fault == Fault::Withdrawn;
    };
    std::ranges::stable_sort(sorted, {}, [&](const Forfeit* each) {
        return std::pair(withdrawn(each), each->places.front().game);
    });
    std::vector<Account> accounts;
    int others = 0;
    std::string lastAdvice;
    for (const Forfeit* forfeit : sorted) {
        if (accounts.size() >= mostReasons && !withdrawn(forfeit)) {
            others += forfeit->games;
            continue;
        }
        accounts.push_back(accountOf(
            tr, rules ? records::GameKind::Fermi : records::GameKind::RoShamBo, bot, *forfeit));
        const std::string advice = adviceOn(tr, forfeit->breach, dialect, rules);
        accounts.back().advice = advice == std::exchange(lastAdvice, advice) ? "" : advice;
    }
    if (others > 0) {
        accounts.push_back(
            {tr(plural("{bot} forfeited {count} more game, for a reason that --json gives.",
                       "{bot} forfeited {count} more games, for reasons that --json gives.", others,
                       {{"bot", bot}})),
             {},
             {}});
    }
    return accounts;
}

std::string toText(const Account& account) {
    std::string lines = account.what;
    for (const auto& [part, margin] :
         {std::pair(&account.where, "\n  "), std::pair(&account.errors, "\n  | "),
          std::pair(&account.advice, "\n  ")}) {
        for (const std::string_view line : split(*part, '\n')) {
            lines.append(part->empty() ? "" : margin).append(line);
        }
    }
    return lines;
}

nlohmann::ordered_json toJson(records::GameKind game, const Forfeits& forfeits) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const auto& [key, forfeit] : forfeits) {
        nlohmann::ordered_json json{{"reason", describe(forfeit.breach).english()},
                                    {"games", forfeit.games}};
        json.update(placeAsJson(game, forfeit.places.front()));
        json["stderr"] = forfeit.breach.errors;
        for (const Place& place : forfeit.places) {
            json["places"].push_back(placeAsJson(game, place));
        }
        list.push_back(json);
    }
    return list;
}

} // namespace parlor::classroom

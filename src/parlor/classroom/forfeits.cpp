/// @file
/// The words and the keys for forfeits.
#include <parlor/classroom/forfeits.hpp>

#include <parlor/core/text.hpp>

#include <nlohmann/json.hpp>

namespace parlor::classroom {
namespace {

using Json = nlohmann::ordered_json;
using records::GameKind;

/// One place, in the terms of its game.
Json placeAsJson(records::GameKind game, const Place& place) {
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
        if (places.size() < mostShown && !forfeit.breach.isAbsence()) {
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
    Json list = Json::array();
    for (const auto& [key, forfeit] : forfeits) {
        Json json{{"reason", describe(forfeit.breach).english()}, {"games", forfeit.games}};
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

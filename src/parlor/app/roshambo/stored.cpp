#include <parlor/app/roshambo/stored.hpp>

#include <parlor/app/saving/stored_json.hpp>
#include <parlor/roshambo/roshambo.hpp>

namespace parlor::app {

std::string storeRoShamBo(const Stored<RoShamBoSettings>& stored) {
    const RoShamBoSettings& settings = stored.settings;
    Json json = chanceAsJson(stored.random, settings.seed.has_value());
    if (settings.bet) {
        json["bet"] = settings.bet->toDecimal();
    }
    if (settings.firstTo) {
        json["first_to"] = *settings.firstTo;
    }
    return json.dump();
}

Stored<RoShamBoSettings> restoreRoShamBo(const std::string& json) {
    return readJson(json, [](const Json& object) {
        auto stored = withChance<RoShamBoSettings>(object);
        if (object.contains("bet")) {
            stored.settings.bet = readBet(textAt(object, "bet"));
        }
        if (object.contains("first_to")) {
            stored.settings.firstTo = readFirstTo(textAt(object, "first_to"));
        }
        return stored;
    });
}

} // namespace parlor::app

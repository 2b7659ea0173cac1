#include <parlor/app/saving/stored_json.hpp>

namespace parlor::app {

Json chanceAsJson(const Random& random, bool chosen) {
    return {{"seed", std::to_string(random.seed())}, {"seed_chosen", chosen}};
}

std::string textAt(const Json& json, const char* key) {
    return json.at(key).is_string() ? json.at(key).get<std::string>() : json.at(key).dump();
}

std::string storeChance(const Stored<CommonSettings>& stored) {
    return chanceAsJson(stored.random, stored.settings.seed.has_value()).dump();
}

Stored<CommonSettings> restoreChance(const std::string& json) {
    return readJson(json, withChance<CommonSettings>);
}

void rememberOptions(Stage& stage, Screen screen, const Json& options) {
    if (stage.archive.saving()) {
        // What cannot be read is replaced.
        Json all = Json::parse(std::string_view(stage.options), nullptr, false);
        all = all.is_object() ? all : Json::object();
        all[nameOf(screen)] = options;
        stage.cues.options = stage.options = all.dump();
    }
}

} // namespace parlor::app

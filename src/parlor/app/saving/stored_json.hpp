/// @file
/// What the games share in writing and reading their JSON.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/app/saving/stored.hpp>

#include <nlohmann/json.hpp>

namespace parlor::app {

using Json = nlohmann::json;

/// Where the source of chance stands, and whether the player chose it.
/// The seed is text, which no JSON reader will round.
Json chanceAsJson(const Random& random, bool chosen);

/// A key's value as text, so that the reader of typed values can judge it.
std::string textAt(const Json& json, const char* key);

/// Default settings with the stored source of chance.
template <typename Own> Stored<Own> withChance(const Json& json) {
    Stored<Own> stored{{}, Random(readSeed(textAt(json, "seed")))};
    if (json.at("seed_chosen").get<bool>()) {
        stored.settings.seed = stored.random.seed();
    }
    return stored;
}

/// Reads JSON text into a value, and refuses what is malformed or missing.
template <typename Read> auto readJson(const std::string& source, Read read) {
    try {
        return read(Json::parse(std::string_view(source)));
    } catch (const Json::exception& error) {
        throw std::invalid_argument(error.what());
    }
}

/// Has the options that were chosen on a screen kept for the next start, unless saving is off.
void rememberOptions(Stage& stage, Screen screen, const Json& options);

/// What `read` makes of the options that were kept for a screen, or else the settings given.
template <typename Own, typename Read>
Own recallOptions(const Stage& stage, Screen screen, const Own& given, Read read) {
    try {
        return readJson(stage.options,
                        [&](const Json& all) { return read(all.at(nameOf(screen))); });
    } catch (const std::invalid_argument&) {
        return given;
    }
}

} // namespace parlor::app

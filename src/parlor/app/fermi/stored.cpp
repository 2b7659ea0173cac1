#include <parlor/app/fermi/stored.hpp>

#include <parlor/app/saving/stored_json.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/puzzle.hpp>

namespace parlor::app {

std::string storeFermi(const Stored<FermiSettings>& stored, const Code& secret) {
    const FermiSettings& settings = stored.settings;
    Json json = chanceAsJson(stored.random, settings.seed.has_value());
    storeRules(settings.rules, json);
    json["secret"] = toString(secret);
    json["secret_chosen"] = settings.secret.has_value();
    json["words"] = {settings.words[Clue::Fermi], settings.words[Clue::Pico],
                     settings.words[Clue::Nano]};
    if (settings.maxGuesses) {
        json["max_guesses"] = *settings.maxGuesses;
    }
    if (settings.invitation) {
        json["challenge"] = codeOf(*settings.invitation);
    }
    return json.dump();
}

std::pair<Stored<FermiSettings>, Code> restoreFermi(const std::string& json) {
    return readJson(json, [](const Json& object) {
        auto stored = withChance<FermiSettings>(object);
        FermiSettings& settings = stored.settings;
        const Code secret = readCode(textAt(object, "secret"));
        const auto word = [&object](std::size_t index) {
            return readName(object.at("words").at(index).get<std::string>());
        };
        settings.rules = restoreRules(object);
        settings.words = {word(0), word(1), word(2)};
        if (object.at("secret_chosen").get<bool>()) {
            settings.secret = secret;
        }
        if (object.contains("max_guesses")) {
            settings.maxGuesses = fermi::readMaxGuesses(textAt(object, "max_guesses"));
        }
        if (object.contains("challenge")) {
            settings.invitation = fermi::readInvitation(textAt(object, "challenge"));
            if (settings.invitation->rules != settings.rules ||
                settings.invitation->secret != secret) {
                throw std::invalid_argument("the invitation is to another game");
            }
        }
        return std::pair(stored, secret);
    });
}

void storeRules(const FermiRules& rules, nlohmann::json& json) {
    json["rules"] = fermi::nameOf(rules.set());
    json["length"] = rules.length();
    json["symbols"] = rules.symbols();
}

FermiRules restoreRules(const nlohmann::json& json) {
    return {fermi::readRuleSet(textAt(json, "rules")), readInteger(textAt(json, "length")),
            readInteger(textAt(json, "symbols"))};
}

std::optional<FermiRules> rulesIn(const std::string& json) {
    try {
        return readJson(json, restoreRules);
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

void remember(Stage& stage, Screen screen, const FermiSettings& chosen) {
    Json json;
    storeRules(chosen.rules, json);
    if (chosen.maxGuesses) {
        json["max_guesses"] = *chosen.maxGuesses;
    }
    rememberOptions(stage, screen, json);
}

FermiSettings recall(const Stage& stage, Screen screen, const FermiSettings& given) {
    if (given.choice.given() || given.rules != FermiRules() || given.maxGuesses || given.secret ||
        given.seed || given.namesOneGame()) {
        return given;
    }
    return recallOptions(stage, screen, given, [&given](const Json& json) {
        FermiSettings settings = given;
        settings.setRules(restoreRules(json));
        if (json.contains("max_guesses")) {
            settings.maxGuesses = fermi::readMaxGuesses(textAt(json, "max_guesses"));
        }
        return settings;
    });
}

} // namespace parlor::app

/// @file
/// The keys of the stored settings. They are a stored format: add to them, but never change one.
#include <parlor/app/saving/stored_settings.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/roshambo/roshambo.hpp>

#include <nlohmann/json.hpp>

namespace parlor::app {
namespace {

using Json = nlohmann::json;

/// Where the source of chance stands, and whether the player chose it.
/// The seed is text, which no JSON reader will round.
Json chance(const Random& random, bool chosen) {
    return {{"seed", std::to_string(random.seed())}, {"seed_chosen", chosen}};
}

/// A key's value as text, so that the reader of typed values can judge it.
std::string text(const Json& json, const char* key) {
    return json.at(key).is_string() ? json.at(key).get<std::string>() : json.at(key).dump();
}

/// Default settings with the stored source of chance.
template <typename GameSettings> Stored<GameSettings> withChance(const Json& json) {
    Stored<GameSettings> stored{{}, Random(readSeed(text(json, "seed")))};
    if (json.at("seed_chosen").get<bool>()) {
        stored.settings.seed = stored.random.seed();
    }
    return stored;
}

/// Adds the keys for Fermi's rules.
void storeRules(const FermiRules& rules, Json& json) {
    json["rules"] = fermi::nameOf(rules.set());
    json["length"] = rules.length();
    json["symbols"] = rules.symbols();
}

/// Reads them back.
FermiRules restoreRules(const Json& json) {
    return {fermi::readRuleSet(text(json, "rules")), readInteger(text(json, "length")),
            readInteger(text(json, "symbols"))};
}

/// Reads JSON text into a value, and refuses what is malformed or missing.
template <typename Read> auto parse(const std::string& source, Read read) {
    try {
        return read(Json::parse(std::string_view(source)));
    } catch (const Json::exception& error) {
        throw std::invalid_argument(error.what());
    }
}

} // namespace

std::string storeFermi(const Stored<FermiSettings>& stored, const Code& secret) {
    const FermiSettings& settings = stored.settings;
    Json json = chance(stored.random, settings.seed.has_value());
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
    return parse(json, [](const Json& object) {
        auto stored = withChance<FermiSettings>(object);
        FermiSettings& settings = stored.settings;
        const Code secret = readCode(text(object, "secret"));
        const auto word = [&object](std::size_t index) {
            return readName(object.at("words").at(index).get<std::string>());
        };
        settings.rules = restoreRules(object);
        settings.words = {word(0), word(1), word(2)};
        if (object.at("secret_chosen").get<bool>()) {
            settings.secret = secret;
        }
        if (object.contains("max_guesses")) {
            settings.maxGuesses = fermi::readMaxGuesses(text(object, "max_guesses"));
        }
        if (object.contains("challenge")) {
            settings.invitation = fermi::readInvitation(text(object, "challenge"));
            if (settings.invitation->rules != settings.rules ||
                settings.invitation->secret != secret) {
                throw std::invalid_argument("the challenge is of another game");
            }
        }
        return std::pair(stored, secret);
    });
}

std::string storeLock(const fermi::locks::Lock& lock, const Stored<CommonSettings>& stored) {
    Json json = chance(stored.random, stored.settings.seed.has_value());
    storeRules(lock.rules, json);
    json["level"] = fermi::locks::levelNames.at(indexOf(lock.level));
    json["secret"] = toString(lock.secret);
    if (lock.entered) {
        json["entered"] = true;
    }
    for (const Turn& clue : lock.clues) {
        json["clues"].push_back(toString(clue.guess));
    }
    return json.dump();
}

std::pair<fermi::locks::Lock, Stored<CommonSettings>> restoreLock(const std::string& json) {
    return parse(json, [](const Json& object) {
        fermi::locks::Lock lock{restoreRules(object),
                                readLevel(text(object, "level")),
                                readCode(text(object, "secret")),
                                {}};
        lock.entered = object.contains("entered");
        lock.rules.checkSecret(lock.secret);
        for (const Json& each : object.at("clues")) {
            const Code guess = readCode(each.get<std::string>());
            lock.rules.checkGuess(guess);
            lock.clues.push_back({guess, lock.rules.answer(lock.secret, guess)});
        }
        if (lock.clues.empty() || lock.clues.size() > fermi::locks::mostClues) {
            throw std::invalid_argument("no lock has that many clues");
        }
        return std::pair(lock, withChance<CommonSettings>(object));
    });
}

std::optional<FermiRules> rulesIn(const std::string& json) {
    try {
        return parse(json, restoreRules);
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::string rememberOptions(const std::string& remembered, const char* screen,
                            const FermiSettings& chosen) {
    Json all = Json::parse(std::string_view(remembered), nullptr, false);
    all = all.is_object() ? all : Json::object();
    Json& json = all[screen] = Json::object();
    storeRules(chosen.rules, json);
    if (chosen.maxGuesses) {
        json["max_guesses"] = *chosen.maxGuesses;
    }
    if (chosen.level) {
        json["level"] = fermi::locks::levelNames.at(indexOf(*chosen.level));
    }
    return all.dump();
}

FermiSettings recallOptions(const std::string& remembered, const char* screen,
                            const FermiSettings& given) {
    if (given.choice.given() || given.rules != FermiRules() || given.maxGuesses || given.level ||
        given.secret || given.seed || given.daily || given.invitation) {
        return given;
    }
    try {
        return parse(remembered, [&](const Json& all) {
            const Json& json = all.at(screen);
            FermiSettings settings = given;
            const FermiRules& rules = settings.rules = restoreRules(json);
            settings.choice = {rules.set(), rules.length(), rules.symbols(), true};
            if (json.contains("max_guesses")) {
                settings.maxGuesses = fermi::readMaxGuesses(text(json, "max_guesses"));
            }
            if (json.contains("level") && !rules.positional()) {
                // Only at its usual size is a rule set sure to have every level.
                settings.choice = {rules.set(), {}, {}, true};
                settings.level = readLevel(text(json, "level"));
            }
            return settings;
        });
    } catch (const std::invalid_argument&) {
        return given;
    }
}

std::string storeRoShamBo(const Stored<RoShamBoSettings>& stored) {
    const RoShamBoSettings& settings = stored.settings;
    Json json = chance(stored.random, settings.seed.has_value());
    if (settings.bet) {
        json["bet"] = settings.bet->toDecimal();
    }
    if (settings.firstTo) {
        json["first_to"] = *settings.firstTo;
    }
    return json.dump();
}

Stored<RoShamBoSettings> restoreRoShamBo(const std::string& json) {
    return parse(json, [](const Json& object) {
        auto stored = withChance<RoShamBoSettings>(object);
        if (object.contains("bet")) {
            stored.settings.bet = readBet(text(object, "bet"));
        }
        if (object.contains("first_to")) {
            stored.settings.firstTo = readFirstTo(text(object, "first_to"));
        }
        return stored;
    });
}

std::string storeChance(const Stored<CommonSettings>& stored) {
    return chance(stored.random, stored.settings.seed.has_value()).dump();
}

Stored<CommonSettings> restoreChance(const std::string& json) {
    return parse(json, withChance<CommonSettings>);
}

std::string storeCasino(const Table& table, const CommonSettings& settings) {
    Json json = chance(table.random(), settings.seed.has_value());
    json["payout"] = table.rules().payout();
    json["highest"] = table.rules().highest();
    json["draws"] = table.rules().draws();
    json["name"] = table.player().name();
    json["type"] = table.player().type();
    json["bankroll"] = table.bankroll().toDecimal();
    return json.dump();
}

std::pair<Table, CommonSettings> restoreCasino(const std::string& json) {
    return parse(json, [](const Json& object) {
        const auto stored = withChance<CommonSettings>(object);
        Table table({readInteger(text(object, "payout")), readInteger(text(object, "highest")),
                     readInteger(text(object, "draws"))},
                    stored.random);
        table.seat(makePlayer(text(object, "type"), object.at("name").get<std::string>(),
                              readMoney(text(object, "bankroll"))));
        return std::pair(std::move(table), stored.settings);
    });
}

} // namespace parlor::app

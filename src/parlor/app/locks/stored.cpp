#include <parlor/app/locks/stored.hpp>

#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/saving/stored_json.hpp>
#include <parlor/fermi/locks/grades.hpp>

namespace parlor::app {

std::string storeLock(const fermi::locks::Lock& lock, const Stored<CommonSettings>& stored) {
    Json json = chanceAsJson(stored.random, stored.settings.seed.has_value());
    storeRules(lock.rules, json);
    json["level"] = fermi::locks::levelNames.at(indexOf(lock.level));
    json["secret"] = toString(lock.secret);
    if (lock.entered) {
        json["entered"] = true;
    }
    if (lock.grade > 0) {
        json["grade"] = lock.grade;
    }
    for (const Turn& clue : lock.clues) {
        json["clues"].push_back(toString(clue.guess));
    }
    return json.dump();
}

std::pair<fermi::locks::Lock, Stored<CommonSettings>> restoreLock(const std::string& json) {
    return readJson(json, [](const Json& object) {
        fermi::locks::Lock lock{restoreRules(object),
                                readLevel(textAt(object, "level")),
                                readCode(textAt(object, "secret")),
                                {}};
        lock.entered = object.contains("entered");
        lock.grade = object.value("grade", 0);
        if (lock.grade < 0 || lock.grade > fermi::locks::topGrade) {
            throw std::invalid_argument("there is no such grade");
        }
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

int gradeIn(const std::string& json) {
    try {
        return restoreLock(json).first.grade;
    } catch (const std::invalid_argument&) {
        return 0;
    }
}

void remember(Stage& stage, const LockSettings& chosen) {
    Json json = Json::object();
    if (!chosen.climbs()) {
        storeRules(chosen.choice.rules(), json);
    }
    if (chosen.level) {
        json["level"] = fermi::locks::levelNames.at(indexOf(*chosen.level));
    }
    rememberOptions(stage, Screen::Lock, json);
}

LockSettings recall(const Stage& stage, const LockSettings& given) {
    if (given.choice.given() || given.level || given.seed || given.daily || given.climb) {
        return given;
    }
    return recallOptions(stage, Screen::Lock, given, [&given](const Json& json) {
        LockSettings settings = given;
        if (json.empty()) {
            return settings;
        }
        const FermiRules rules = restoreRules(json);
        settings.choice = RuleChoice::of(rules);
        if (json.contains("level") && !rules.positional()) {
            // Only at its usual size is a rule set sure to have every level.
            settings.choice = {.set = rules.set(), .named = true};
            settings.level = readLevel(textAt(json, "level"));
        }
        return settings;
    });
}

} // namespace parlor::app

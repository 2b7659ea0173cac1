#include <parlor/app/casino/stored.hpp>

#include <parlor/app/saving/stored_json.hpp>

namespace parlor::app {

std::string storeCasino(const Table& table, const CommonSettings& settings) {
    Json json = chanceAsJson(table.random(), settings.seed.has_value());
    json["payout"] = table.rules().payout();
    json["highest"] = table.rules().highest();
    json["draws"] = table.rules().draws();
    json["name"] = table.player().name();
    json["type"] = table.player().type();
    json["bankroll"] = table.bankroll().toDecimal();
    return json.dump();
}

std::pair<Table, CommonSettings> restoreCasino(const std::string& json) {
    return readJson(json, [](const Json& object) {
        const auto stored = withChance<CommonSettings>(object);
        Table table({readInteger(textAt(object, "payout")), readInteger(textAt(object, "highest")),
                     readInteger(textAt(object, "draws"))},
                    stored.random);
        table.seat(makePlayer(textAt(object, "type"), object.at("name").get<std::string>(),
                              readMoney(textAt(object, "bankroll"))));
        return std::pair(std::move(table), stored.settings);
    });
}

} // namespace parlor::app

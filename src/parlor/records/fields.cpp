/// @file
/// The table of fields, and how each type of member becomes a cell and comes back.
#include <parlor/records/fields.hpp>

namespace parlor::records {
namespace {

/// What a cell holds, which is refused if it is of another type.
template <typename Type> Type& heldIn(Cell& cell) {
    if (!std::holds_alternative<Type>(cell)) {
        throw std::invalid_argument("a field has the wrong type");
    }
    return std::get<Type>(cell);
}

/// @cond
Cell toCell(bool truth) { return truth; }
Cell toCell(std::int64_t number) { return number; }
Cell toCell(int number) { return std::int64_t{number}; }
Cell toCell(Money money) { return money.cents(); }
Cell toCell(const std::string& text) { return text; }
Cell toCell(Date date) { return date.toString(); }
Cell toCell(const Slips& slips) { return toString(slips); }
Cell toCell(GameKind kind) { return std::string(nameOf(kind)); }
Cell toCell(GameStatus status) {
    return std::string(statusNames.at(static_cast<std::size_t>(status)));
}
template <typename Type> Cell toCell(const std::optional<Type>& value) {
    return value ? toCell(*value) : Cell();
}

void fromCell(Cell& cell, bool& truth) { truth = heldIn<bool>(cell); }
void fromCell(Cell& cell, std::int64_t& number) { number = heldIn<std::int64_t>(cell); }
void fromCell(Cell& cell, int& number) { number = static_cast<int>(heldIn<std::int64_t>(cell)); }
void fromCell(Cell& cell, Money& money) { money = Money::fromCents(heldIn<std::int64_t>(cell)); }
void fromCell(Cell& cell, std::string& text) { text = std::move(heldIn<std::string>(cell)); }
void fromCell(Cell& cell, Date& date) { date = readDate(heldIn<std::string>(cell)); }
void fromCell(Cell& cell, Slips& slips) { slips = readSlips(heldIn<std::string>(cell)); }
void fromCell(Cell& cell, GameKind& kind) {
    const std::string& name = heldIn<std::string>(cell);
    const auto found = std::ranges::find(kindNames, name);
    if (found == kindNames.end()) {
        throw UnknownKind(name);
    }
    kind = static_cast<GameKind>(found - kindNames.begin());
}
void fromCell(Cell& cell, GameStatus& status) {
    status = named<GameStatus>(statusNames, heldIn<std::string>(cell));
}
template <typename Type> void fromCell(Cell& cell, std::optional<Type>& value) {
    value.reset();
    if (cell != Cell()) {
        fromCell(cell, value.emplace());
    }
}
/// @endcond

/// Completes the field that holds one member of a record.
template <auto Member> constexpr StoredField fieldOf(StoredField field) {
    field.mayBeEmpty = requires(GameRecord game) { (game.*Member).has_value(); };
    field.read = [](const GameRecord& game) { return toCell(game.*Member); };
    field.write = [](GameRecord& game, Cell& cell) { fromCell(cell, game.*Member); };
    return field;
}

/// The variant as it is stored. That of a trial has its series in front, as in `ladder:mule`.
Cell storeVariant(const GameRecord& game) {
    return game.series
               ? seriesNames.at(static_cast<std::size_t>(*game.series)) + (':' + game.variant)
               : game.variant;
}

/// Takes the two apart again.
void restoreVariant(GameRecord& game, Cell& cell) {
    fromCell(cell, game.variant);
    game.series.reset();
    if (const std::size_t colon = game.variant.find(':'); colon != std::string::npos) {
        const auto found = std::ranges::find(seriesNames, game.variant.substr(0, colon));
        if (found != seriesNames.end()) {
            game.series = static_cast<TrialSeries>(found - seriesNames.begin());
            game.variant.erase(0, colon + 1);
        }
    }
}

constexpr std::array allFields{
    fieldOf<&GameRecord::id>({"id", Holds::Number}),
    fieldOf<&GameRecord::kind>({.column = "kind", .holds = Holds::Text, .exported = "game"}),
    StoredField{
        .column = "variant", .holds = Holds::Text, .read = storeVariant, .write = restoreVariant},
    fieldOf<&GameRecord::status>({"status", Holds::Text}),
    fieldOf<&GameRecord::assisted>({"assisted", Holds::Truth}),
    fieldOf<&GameRecord::overtaken>({"overtaken", Holds::Truth}),
    fieldOf<&GameRecord::daily>({"daily", Holds::Text}),
    fieldOf<&GameRecord::started>({"started", Holds::Time}),
    fieldOf<&GameRecord::played>({.column = "played", .holds = Holds::Time, .detail = true}),
    fieldOf<&GameRecord::plays>({"plays", Holds::Number}),
    fieldOf<&GameRecord::wins>({"wins", Holds::Number}),
    fieldOf<&GameRecord::losses>({"losses", Holds::Number}),
    fieldOf<&GameRecord::ties>({"ties", Holds::Number}),
    fieldOf<&GameRecord::net>({.column = "net_cents", .holds = Holds::Number, .browser = "net"}),
    fieldOf<&GameRecord::settings>({.column = "settings", .holds = Holds::Object, .detail = true}),
    fieldOf<&GameRecord::skill>(
        {.column = "skill", .holds = Holds::Number, .later = true, .detail = true, .most = 100}),
    fieldOf<&GameRecord::playedOn>({.column = "played_on",
                                    .holds = Holds::Text,
                                    .browser = "playedOn",
                                    .later = true,
                                    .detail = true}),
    fieldOf<&GameRecord::place>(
        {.column = "place", .holds = Holds::Number, .later = true, .most = INT32_MAX}),
    fieldOf<&GameRecord::seconds>({.column = "seconds",
                                   .holds = Holds::Number,
                                   .later = true,
                                   .detail = true,
                                   .most = INT32_MAX}),
    fieldOf<&GameRecord::slips>(
        {.column = "slips", .holds = Holds::Text, .later = true, .detail = true}),
    fieldOf<&GameRecord::moves>({"moves", Holds::Moves}),
};

} // namespace

void StoredField::set(GameRecord& game, Cell cell) const {
    const auto* number = std::get_if<std::int64_t>(&cell);
    if (most > 0 && number != nullptr && (*number < 0 || *number > most)) {
        throw std::invalid_argument("a field is out of range");
    }
    write(game, cell);
}

std::span<const StoredField> storedFields() { return allFields; }

} // namespace parlor::records

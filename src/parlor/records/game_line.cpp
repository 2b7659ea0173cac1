/// @file
/// The library reads the JSON, and this file decides how much of it is read and kept.
#include <parlor/records/game_line.hpp>

#include <parlor/core/errors.hpp>
#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor::records {
namespace {

using Json = nlohmann::json;

// A game's own keys take under 1 kB and nest 3 deep. The rest is room for later releases.
constexpr std::size_t mostBytesWithoutMove = 64'000;
constexpr std::size_t deepest = 8;

/// Refuses JSON that is too large or too deep to be a game.
[[noreturn]] void refuseShape() {
    throw InvalidArgumentException(msg("It is not a game that Parlor exported."));
}

/// Feeds a line to the parser, and refuses it when an allowance of bytes runs out. Counting values
/// would not do: the parser holds all of a string, a number or a run of spaces before it tells.
struct MeteredBytes {
    // NOLINTBEGIN(readability-identifier-naming): the standard library names these.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    std::string_view::const_iterator place;
    std::size_t* spent;

    /// The byte that is next to be read.
    char operator*() const { return *place; }

    /// Spends that byte.
    MeteredBytes& operator++() {
        if (++*spent > mostBytesWithoutMove) {
            refuseShape();
        }
        ++place;
        return *this;
    }

    /// Whether both stand at one byte of the line.
    bool operator==(const MeteredBytes& other) const { return place == other.place; }
};

/// Builds a game from the parser's events, each of which gives false if the line is no object.
///
/// `open_` is the stack of the objects and lists that have begun and not ended. Any that is being
/// passed over stands there as a null pointer. In `{"moves":[{"x":[1]}]}`, the 1 arrives when it
/// holds the game, its list of moves, the move, and a null pointer for the list under "x".
class GameBuilder final : public nlohmann::json_sax<Json> {
public:
    /// Both arguments, which are those of parseGameLine(), must outlive the builder.
    GameBuilder(std::span<const std::string_view> moveKeys,
                const std::function<void(const Json&)>& take)
        : moveKeys_(moveKeys), take_(take) {}

    /// Parses a line; a builder serves for only one.
    Json build(std::string_view line) {
        if (!Json::sax_parse(MeteredBytes{line.begin(), &spent_}, MeteredBytes{line.end(), &spent_},
                             this)) {
            throw InvalidArgumentException(
                msg("It is not one whole game, written as JSON in UTF-8."));
        }
        return std::move(game_);
    }

    // These are the parser's events, as its interface describes them. Each says whether to read on.
    /// @cond
    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_unsigned(std::uint64_t value) override { return add(value); }
    bool number_float(double value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return begin(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) override { return begin(Json::value_t::array); }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }

    bool key(std::string& name) override {
        Json* const object = open_.back();
        // With a list of moves after each stretch of other keys, there would be no limit to those.
        if (object == &game_ && name == "moves" && game_.contains(name)) {
            refuseShape();
        }
        const bool wanted = object == &move_ ? std::ranges::count(moveKeys_, name) > 0 //
                                             : object != nullptr;
        member_ = wanted ? &(*object)[name] : nullptr;
        if (object == &game_ && name == "moves") {
            moves_ = member_;
        }
        return true;
    }

    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }
    /// @endcond

private:
    /// Whether the next value is an item of the list of moves.
    [[nodiscard]] bool amongMoves() const {
        return moves_ != nullptr && open_.back() == moves_ && moves_->is_array();
    }

    /// Stores any value but a move, and gives where; null if it is passed over.
    template <typename Value> Json* store(const Value& value) {
        if (amongMoves()) {
            throw InvalidArgumentException(
                msg("The value of {key} cannot be read.", {{"key", inQuotes("moves")}}));
        }
        Json* const parent = open_.back();
        if (parent != nullptr && parent->is_array()) {
            return &parent->emplace_back(value);
        }
        return parent != nullptr && member_ != nullptr ? &(*member_ = value) : nullptr;
    }

    /// Takes a value that holds no others.
    template <typename Value> bool add(const Value& value) {
        if (!open_.empty()) {
            store(value);
        }
        return !open_.empty();
    }

    /// Opens an object or a list.
    bool begin(Json::value_t type) {
        const bool object = type == Json::value_t::object;
        if (open_.empty()) {
            open_.push_back(&game_);
            return object;
        }
        if (open_.size() > deepest) {
            refuseShape();
        }
        open_.push_back(object && amongMoves() ? &move_ : store(type));
        return true;
    }

    /// Closes the innermost one. A move that is taken renews the allowance of bytes.
    bool end() {
        if (open_.back() == &move_) {
            take_(move_);
            move_.clear();
            spent_ = 0;
        }
        open_.pop_back();
        return true;
    }

    std::span<const std::string_view> moveKeys_;
    const std::function<void(const Json&)>& take_;
    std::size_t spent_ = 0; ///< Bytes since the last move.
    Json game_ = Json::object();
    Json move_ = Json::object();
    std::vector<Json*> open_;
    Json* member_ = nullptr; ///< The place for the last key's value, if that is wanted.
    Json* moves_ = nullptr;  ///< The game's value for "moves", once that key has come.
};

} // namespace

nlohmann::json parseGameLine(std::string_view line, std::span<const std::string_view> moveKeys,
                             const std::function<void(const nlohmann::json&)>& take) {
    return GameBuilder(moveKeys, take).build(line);
}

} // namespace parlor::records

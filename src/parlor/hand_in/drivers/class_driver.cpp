/// @file
/// Lets Parlor use a student's class, which the compiler is told of as `STUDENTS_CLASS` in
/// `STUDENTS_FILE`. It judges nothing. Each call is compiled only if the class allows it, so a
/// missing member is reported as that, and not as an error of the compiler.
#include STUDENTS_FILE
#undef main

#include "capture.hpp"

#include <cstring>
#include <new>
#include <type_traits>

namespace parlor_driver {

/// The fields of a request or of a reply.
using Fields = std::vector<std::string>;

/// Runs before any of the student's code, and leaves that nothing to read.
[[gnu::constructor(101)]] void begin() { capture(nullptr); }

/// @cond
// Tests for one spelling of one constant, and runs a statement in which it is `constant`.
#define IF_IT_HAS(Type, NAME, statement)                                                           \
    if constexpr (requires { Type::NAME; }) {                                                      \
        const Type constant = Type::NAME;                                                          \
        statement;                                                                                 \
    }
#define FOR_BOTH(Type, Name, NAME, statement)                                                      \
    IF_IT_HAS(Type, Name, const char* name = #Name; statement)                                     \
    IF_IT_HAS(Type, NAME, const char* name = #Name; statement)
#define FOR_EACH_CONSTANT(Type, statement)                                                         \
    FOR_BOTH(Type, Rock, ROCK, statement)                                                          \
    FOR_BOTH(Type, Paper, PAPER, statement)                                                        \
    FOR_BOTH(Type, Scissors, SCISSORS, statement)                                                  \
    FOR_BOTH(Type, UserWin, USER_WIN, statement)                                                   \
    FOR_BOTH(Type, ComputerWin, COMPUTER_WIN, statement) FOR_BOTH(Type, Tie, TIE, statement)
// Makes a call and replies, if it is the one that was asked for and the class allows it.
#define OFFER(wanted, call)                                                                        \
    if constexpr (requires { game->call; }) {                                                      \
        if (request[1] == wanted) {                                                                \
            return answer([&] { return game->call; });                                             \
        }                                                                                          \
    }
#define OFFER_PROPERTY(name, Name)                                                                 \
    OFFER(#name, name()) OFFER(#name, get##Name()) OFFER("set" #Name, set##Name(number(0)))
/// @endcond

/// A value as the fields of a reply.
template <typename Value> Fields fieldsOf(const Value& value) {
    Fields fields;
    if constexpr (std::is_enum_v<Value>) {
        FOR_EACH_CONSTANT(Value, if (value == constant) { return {'.' + std::string(name)}; })
        fields.emplace_back(".?");
    } else if constexpr (std::is_same_v<Value, bool>) {
        fields.emplace_back(value ? "true" : "false");
    } else if constexpr (std::is_arithmetic_v<Value>) {
        fields.push_back(std::to_string(value));
    } else if constexpr (requires { std::string(value); }) {
        fields.emplace_back(value);
    } else if constexpr (requires { std::string(*value.begin()); }) {
        for (const auto& each : value) {
            fields.emplace_back(each);
        }
    }
    return fields;
}

/// Makes a call, and replies with what it gave.
template <typename Call> void answer(const Call& call) {
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        reply("ok");
    } else {
        reply("ok", fieldsOf(call()));
    }
}

/// The move that a field names.
template <typename Move> Move moveOf(const std::string& field) {
    if constexpr (std::is_enum_v<Move>) {
        FOR_EACH_CONSTANT(Move, if (field.substr(1) == name) { return constant; })
    }
    throw std::invalid_argument("there is no enum Move with Rock, Paper and Scissors");
}

/// Does what one request asks. An object is never deleted, so a faulty destructor harms nothing.
template <typename Game> void serve(Game*& game, const Fields& request) {
    const auto word = [&](std::size_t index) { return request[index + 2].c_str() + 1; };
    const auto number = [&](std::size_t index) { return std::stoi(word(index)); };
    // A field that is never given a value must not be 0 by luck.
    const auto dirtyRoom = [] { return std::memset(operator new(sizeof(Game)), 1, sizeof(Game)); };
    if constexpr (requires { new Game(); }) {
        if (request[1] == "new" && request.size() == 2) {
            return answer([&] { game = new (dirtyRoom()) Game; });
        }
    }
    if constexpr (requires { new Game(word(0), word(1), word(2)); }) {
        if (request[1] == "new" && request.size() == 5) {
            return answer([&] { game = new (dirtyRoom()) Game(word(0), word(1), word(2)); });
        }
    }
    OFFER("guess", guess(number(0), number(1), number(2)))
    OFFER("isWinner", isWinner())
    OFFER("newGame", newGame())
    std::string words[3];
    for (std::size_t index = 0; index < 3 && request.size() == 5; ++index) {
        words[index] = word(index);
    }
    OFFER("validateParameters", validateParameters(word(0), word(1), word(2)))
    OFFER("validateParameters", validateParameters(words[0], words[1], words[2]))
    OFFER("generateComputerPlay", generateComputerPlay())
    OFFER("findWinner", findWinner(moveOf<decltype(game->generateComputerPlay())>(request[2]),
                                   moveOf<decltype(game->generateComputerPlay())>(request[3])))
    OFFER_PROPERTY(userWins, UserWins)
    OFFER_PROPERTY(computerWins, ComputerWins)
    OFFER_PROPERTY(ties, Ties)
    OFFER_PROPERTY(betAmount, BetAmount)
    OFFER_PROPERTY(balance, Balance)
    reply("missing");
}

} // namespace parlor_driver

/// Answers each request.
int main() {
    STUDENTS_CLASS* games[2]{};
    while (true) {
        parlor_driver::Fields request(1);
        for (const char each : parlor_driver::request()) {
            each == '\t' ? request.push_back({}) : request.back().push_back(each);
        }
        try {
            parlor_driver::serve(games[request[0] == "0" ? 0 : 1], request);
        } catch (...) {
            parlor_driver::reply("threw", {parlor_driver::described()});
        }
    }
}

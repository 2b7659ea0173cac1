/// @file
/// The queue of arguments, and the last answer.
#include <parlor/web/arguments.hpp>

#include <deque>

namespace parlor::web {
namespace {

/// The arguments that have yet to be taken.
std::deque<std::string>& waiting() {
    static std::deque<std::string> arguments;
    return arguments;
}

} // namespace

std::string take() {
    std::string argument = std::move(waiting().at(0));
    waiting().pop_front();
    return argument;
}

const char* answer(std::string text) {
    static std::string last;
    return (last = std::move(text)).c_str();
}

} // namespace parlor::web

char* parlorArgument(std::size_t size) {
    return parlor::web::waiting().emplace_back(size, '\0').data();
}

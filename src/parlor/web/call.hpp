/// @file
/// Calling a method with values that came as JSON.
#pragma once

#include <parlor/web/json.hpp>

namespace parlor::web {

/// What a method belongs to, and the values that it takes.
template <typename Method> struct Signature;

/// @cond
template <typename Class, typename... Given> struct Signature<void (Class::*)(Given...)> {
    using Owner = Class;
    using Values = std::tuple<std::conditional_t<std::is_same_v<Given, std::string_view>,
                                                 std::string, std::decay_t<Given>>...>;
};
template <typename Class, typename... Given>
struct Signature<void (Class::*)(Given...) const> : Signature<void (Class::*)(Given...)> {};
/// @endcond

/// Calls a method with the values in a JSON array.
template <typename Method>
void call(Method method, typename Signature<Method>::Owner& owner, const Json& values) {
    std::size_t index = 0;
    std::apply(
        [&]<typename... Values>(Values... value) {
            ((value = fromJson<Values>(values.at(index++))), ...);
            (owner.*method)(value...);
        },
        typename Signature<Method>::Values());
}

} // namespace parlor::web

/// @file
/// The members of a plain struct by name, so that one piece of code can write, read or describe
/// any.
#pragma once

#include <parlor/core/text.hpp>

#include <tuple>
#include <type_traits>

namespace parlor::app {

/// What #PARLOR_MEMBERS has said of a type.
template <typename Type> struct Members;

/// Lists a struct's members in order. It does not compile unless every one is named.
#define PARLOR_MEMBERS(Type, ...)                                                                  \
    template <> struct Members<Type> {                                                             \
        static constexpr std::string_view typeName = #Type;                                        \
        static constexpr std::string_view names = #__VA_ARGS__;                                    \
        static auto of(auto& whole) {                                                              \
            auto& [__VA_ARGS__] = whole;                                                           \
            return std::tie(__VA_ARGS__);                                                          \
        }                                                                                          \
    };

/// A struct whose members have been listed.
template <typename Type>
concept Listed = requires { Members<std::remove_const_t<Type>>::names; };

/// Calls `visit` with each member's name and a reference to it.
template <Listed Type, typename Visit> void forEachMember(Type& whole, const Visit& visit) {
    using List = Members<std::remove_const_t<Type>>;
    const auto names = split(List::names, ',');
    auto name = names.begin();
    std::apply([&](auto&... members) { (visit(trim(*name++), members), ...); }, List::of(whole));
}

} // namespace parlor::app

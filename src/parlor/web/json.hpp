/// @file
/// Any plain value as JSON, and back.
#pragma once

#include <parlor/web/values.hpp>

#include <nlohmann/json.hpp>

namespace parlor::web {

using Json = nlohmann::json;

/// Whether a type is made from a template such as `std::vector`.
template <typename Type, template <typename...> typename Template> constexpr bool isA = false;

/// @cond
template <template <typename...> typename Template, typename... Parts>
constexpr bool isA<Template<Parts...>, Template> = true;
/// @endcond

/// A type's name in TypeScript, by which the kinds of a variant are also told apart.
template <typename Type> std::string kindOf() {
    if constexpr (isA<Type, std::vector>) {
        return kindOf<typename Type::value_type>() + "[]";
    } else {
        return std::string(split(app::Members<Type>::typeName, ':').back());
    }
}

/// Writes a struct by its members' names, an enumeration by its own, and a variant with its kind.
template <typename Type> Json toJson(const Type& value) {
    Json json;
    if constexpr (app::Listed<Type>) {
        app::forEachMember(
            value, [&](std::string_view name, const auto& member) { json[name] = toJson(member); });
    } else if constexpr (std::is_enum_v<Type>) {
        json = namesOf(value).at(static_cast<std::size_t>(value));
    } else if constexpr (isA<Type, std::vector>) {
        json = Json::array();
        for (const auto& item : value) {
            json.push_back(toJson(item));
        }
    } else if constexpr (isA<Type, std::optional>) {
        json = value ? toJson(*value) : Json();
    } else if constexpr (isA<Type, std::variant>) {
        std::visit(
            [&]<typename Kind>(const Kind& held) {
                json["kind"] = kindOf<Kind>();
                json["value"] = toJson(held);
            },
            value);
    } else if constexpr (requires { plain(value); }) {
        json = plain(value);
    } else {
        json = value;
    }
    return json;
}

/// Reads what toJson() wrote. A member that is missing keeps its default, so structs can grow.
template <typename Type> Type fromJson(const Json& json) {
    Type value{};
    if constexpr (app::Listed<Type>) {
        app::forEachMember(value, [&]<typename Member>(std::string_view name, Member& member) {
            if (json.contains(name)) {
                member = fromJson<Member>(json.at(name));
            }
        });
    } else if constexpr (std::is_enum_v<Type>) {
        value = records::named<Type>(namesOf(value), json.get<std::string>());
    } else if constexpr (isA<Type, std::vector>) {
        for (const Json& item : json) {
            value.push_back(fromJson<typename Type::value_type>(item));
        }
    } else if constexpr (isA<Type, std::optional>) {
        if (!json.is_null()) {
            value = fromJson<typename Type::value_type>(json);
        }
    } else if constexpr (isA<Type, std::variant>) {
        [&]<typename... Kinds>(std::variant<Kinds...>& held) {
            ((json.at("kind") == kindOf<Kinds>() ? void(held = fromJson<Kinds>(json.at("value")))
                                                 : void()),
             ...);
        }(value);
    } else if constexpr (requires { plain(value); }) {
        restore(value, json.get<decltype(plain(value))>());
    } else {
        json.get_to(value);
    }
    return value;
}

/// A value as the text of its JSON.
template <typename Type> std::string write(const Type& value) {
    return toJson(value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The value in some JSON text; what is malformed is refused with `std::invalid_argument`.
template <typename Type> Type read(std::string_view text) {
    try {
        return fromJson<Type>(Json::parse(text));
    } catch (const Json::exception& error) {
        throw std::invalid_argument(error.what());
    }
}

} // namespace parlor::web

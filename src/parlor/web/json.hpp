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

/// The text of some JSON, as it is put together. Building a `Json` for each struct would take a
/// good deal more code, all of which the page downloads.
class JsonText {
public:
    /// Adds a struct by its members' names, an enumeration by its own, and a variant with its kind.
    template <typename Type> void add(const Type& value) {
        if constexpr (app::Listed<Type>) {
            open('{');
            app::forEachMember(value, [this](std::string_view name, const auto& member) {
                addKey(name);
                add(member);
            });
            close('}');
        } else if constexpr (std::is_enum_v<Type>) {
            addPlain(namesOf(value).at(static_cast<std::size_t>(value)));
        } else if constexpr (isA<Type, std::vector>) {
            open('[');
            for (const auto& item : value) {
                add(item);
            }
            close(']');
        } else if constexpr (isA<Type, std::optional>) {
            value ? add(*value) : addPlain(nullptr);
        } else if constexpr (isA<Type, std::variant>) {
            open('{');
            std::visit(
                [this]<typename Kind>(const Kind& held) {
                    addKey("kind");
                    add(kindOf<Kind>());
                    addKey("value");
                    add(held);
                },
                value);
            close('}');
        } else if constexpr (requires { plain(value); }) {
            addPlain(plain(value));
        } else {
            addPlain(value);
        }
    }

    std::string text;

private:
    /// Adds a value that the library knows how to write.
    template <typename Type> void addPlain(const Type& value) {
        separate();
        text += Json(value).dump(-1, ' ', false, Json::error_handler_t::replace);
    }

    /// Adds a member's name, which needs no escaping.
    void addKey(std::string_view name) {
        open('"');
        text.append(name).append("\":");
    }

    /// Begins an item with a bracket or a quotation mark.
    void open(char mark) {
        separate();
        text += mark;
    }

    /// Ends an object or a list.
    void close(char bracket) { text += bracket; }

    /// Adds a comma if an item has just ended.
    void separate() {
        if (!text.empty() && text.back() != '{' && text.back() != '[' && text.back() != ':') {
            text += ',';
        }
    }
};

/// Reads what JsonText wrote. A member that is missing keeps its default, so structs can grow.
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
    JsonText json;
    json.add(value);
    return std::move(json.text);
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

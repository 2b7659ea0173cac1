/// @file
/// Cells as JSON, which an export and a browser's rows are both written in.
#pragma once

#include <parlor/records/fields.hpp>

#include <nlohmann/json.hpp>

namespace parlor::records {

/// A cell as it stands, or null if it is empty.
inline nlohmann::json jsonOf(const Cell& cell) {
    return std::visit(
        []<typename Type>(const Type& value) {
            if constexpr (std::is_same_v<Type, std::monostate>) {
                return nlohmann::json();
            } else {
                return nlohmann::json(value);
            }
        },
        cell);
}

/// The reverse. A fraction, a list or an object is refused with `std::invalid_argument`.
inline Cell cellOf(const nlohmann::json& value) {
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    if (value.is_number_integer()) {
        return value.get<std::int64_t>();
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (!value.is_null()) {
        throw std::invalid_argument("no field holds such a value");
    }
    return {};
}

} // namespace parlor::records

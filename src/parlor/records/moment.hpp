/// @file
/// Reading a time as an export, or a tool that has been through one, writes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace parlor::records {

/// The milliseconds since 1970 of a time in RFC 3339, such as `2030-01-31T15:00:00.25+05:30`.
/// It also takes ISO 8601's `,25`, `+0530` and `+05`. Gives nothing for text in any other form, and
/// throws `std::invalid_argument` for a time that does not exist or is outside 1970 to 9999.
std::optional<std::int64_t> readMoment(std::string_view text);

} // namespace parlor::records

/// @file
/// Parsing one line of an export, at a cost that no other JSON can raise.
#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <span>
#include <string_view>

namespace parlor::records {

/// Parses a line that must be one JSON object, and gives it with its list of `moves` emptied.
///
/// Each move goes to `take` as soon as it ends, with only those of its keys that are in `moveKeys`,
/// and `take` throws if it is no move. All else in a game is small, so the line is refused once
/// 64 kB pass without a move. The wrong file is thus refused near its start, whatever its shape.
nlohmann::json parseGameLine(std::string_view line, std::span<const std::string_view> moveKeys,
                             const std::function<void(const nlohmann::json&)>& take);

} // namespace parlor::records

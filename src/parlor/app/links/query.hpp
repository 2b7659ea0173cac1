/// @file
/// Flags as a link holds them.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace parlor::app {

/// Names and values, as they are once a query has been decoded.
using Query = std::vector<std::pair<std::string, std::string>>;

/// Joins two queries, in order.
inline Query operator+(Query first, const Query& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace parlor::app

/// @file
/// The history as JSON Lines. It is a stored format: add keys, but never change one.
#pragma once

#include <parlor/records/store.hpp>

namespace parlor::records {

/// Takes the next piece of a file, and says whether it wants more.
using Sink = std::function<bool(std::string_view)>;

/// Writes each game that can be read as one whole line of JSON, and gives how many could not.
std::int64_t exportGames(Store& store, const Sink& out);

/// The same to a stream. As a template, it keeps the streams out of a program that has none.
template <typename Stream>
    requires requires(Stream& stream) { stream.good(); }
std::int64_t exportGames(Store& store, Stream& out) {
    return exportGames(store, [&out](std::string_view piece) { return (out << piece).good(); });
}

/// Says that an export lacks some games.
Message describeLost(std::int64_t games);

} // namespace parlor::records

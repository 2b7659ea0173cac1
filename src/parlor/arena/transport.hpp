/// @file
/// Carrying a result from the process that worked it out back to the one that asked for it.
#pragma once

#include <string>

namespace parlor::arena {

/// A value as bytes. It is a `hand_in::Build`, a `classroom::Result` or a `classroom::Pairing`.
template <typename Value> std::string encode(const Value& value);

/// The value that was encoded.
template <typename Value> Value decode(const std::string& bytes);

} // namespace parlor::arena

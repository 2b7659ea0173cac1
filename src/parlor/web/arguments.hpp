/// @file
/// How text enters and leaves a WebAssembly module. The page writes each argument into room that
/// parlorArgument() makes, and then calls an entrance, which takes them in order.
#pragma once

#include <string>

namespace parlor::web {

/// Takes the oldest argument.
std::string take();

/// Keeps an answer until the next, and gives its address.
const char* answer(std::string text);

} // namespace parlor::web

/// Makes room for an argument of so many bytes.
extern "C" char* parlorArgument(std::size_t size);

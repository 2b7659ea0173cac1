/// @file
/// The translations that are built in, whose source `cmake/catalogues.cmake` writes from `po/`.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace parlor::cli {

/// What `msgfmt` made of each translation, by its code.
std::map<std::string, std::string_view> builtInCatalogues();

} // namespace parlor::cli

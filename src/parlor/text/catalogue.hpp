/// @file
/// A translation as plain data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::text {

/// Each message's wording, found by a number in place of its English, which spares the page from
/// downloading that twice.
struct Catalogue {
    std::vector<int> keys;
    std::vector<std::vector<std::string>> forms; ///< For each key, one for each plural form.
};

/// The key of a message's English, after any context and a byte 4: its 32-bit FNV-1a hash, halved.
/// `scripts/catalogues.ts` works out the same.
int keyOf(std::string_view english);

/// Reads the bytes that `msgfmt` writes, and refuses any others.
Catalogue readCompiled(std::string_view bytes);

} // namespace parlor::text

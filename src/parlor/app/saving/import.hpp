/// @file
/// Taking in a file of games from elsewhere.
#pragma once

#include <parlor/records/merge.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// The largest file that is imported, in millions of bytes.
inline constexpr int mostImportMegabytes = 50;

/// The same in bytes. A front end need read no more than one byte past it.
inline constexpr std::int64_t mostImportBytes = mostImportMegabytes * std::int64_t{1'000'000};

/// Refuses a file of too many bytes, so that it need not be read.
void checkImportSize(std::int64_t bytes);

/// Reads an export and replays each of its games, or refuses the first bad line by its number.
std::vector<records::ExportedGame> readExport(std::string_view file, const text::Language& tr);

/// Says what an import did.
std::vector<Message> describeImport(const records::Merged& merged);

} // namespace parlor::app

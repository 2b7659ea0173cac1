#pragma once

#include <map>
#include <string>

namespace parlor::test {

/// Throws unless a promise holds.
void require(bool holds);

/// Throws unless each line of some text is fit to print.
void requirePrintable(const std::string& text);

/// The bytes are a download, as a zip.
void fuzzArchive(const std::string& bytes);

/// The first line is a file's name, and the rest is its source code.
void fuzzSource(const std::string& text);

/// The first line is a column's title or a scale, and the rest is a gradebook.
void fuzzGradebook(const std::string& text);

/// Each parser's target, by the name of its folder of inputs. A target throws if it finds a fault.
const std::map<std::string, void (*)(const std::string&)>& fuzzTargets();

/// The text is the tries that the lab has kept of one assignment.
void fuzzWorkbook(const std::string& text);

/// The text is a response from the lab's Python.
void fuzzResponse(const std::string& text);

} // namespace parlor::test

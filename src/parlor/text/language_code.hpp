/// @file
/// Which of the languages on offer a user's code asks for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::text {

/// The codes on offer that suit one such as `es_MX.UTF-8` or `zh-Hans`, the closest first. One for
/// a region, as `zh_CN` is, does not suit another region or the traditional script.
std::vector<std::string> codesFor(std::string_view wanted, const std::vector<std::string>& offered);

/// Refuses a code that nothing on offer suits, with a list of what there is.
void requireOffered(std::string_view wanted, const std::vector<std::string>& offered);

} // namespace parlor::text

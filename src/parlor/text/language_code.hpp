/// @file
/// Which of the languages on offer a user's code asks for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::text {

/// The codes on offer that suit one such as `es_MX.UTF-8` or `zh-Hans`, the closest first. One for
/// a region, as `fr_CA` is, does not suit another region; but Chinese goes by its script, so that
/// `zh_CN` suits `zh_SG` and not `zh_TW`.
std::vector<std::string> codesFor(std::string_view wanted, const std::vector<std::string>& offered);

/// The codes on offer that suit any of a user's list, the most wanted first and each once. Browsers
/// follow `zh-TW` with `zh` unasked, so a plain `zh` keeps the script of the Chinese before it.
std::vector<std::string> codesForAny(const std::vector<std::string>& wanted,
                                     const std::vector<std::string>& offered);

/// Refuses a code that nothing on offer suits, with a list of what there is.
void requireOffered(std::string_view wanted, const std::vector<std::string>& offered);

} // namespace parlor::text

/// @file
/// Writing pages that need no script and no other file.
#pragma once

#include <string>
#include <string_view>

namespace parlor::text {

/// An element around some HTML; `tag` may have attributes after its name.
inline std::string element(const std::string& tag, const std::string& html) {
    return '<' + tag + '>' + html + "</" + tag.substr(0, tag.find(' ')) + '>';
}

/// An element around text, which stays text whatever markup it holds.
inline std::string words(const std::string& tag, std::string_view text) {
    std::string html;
    for (const char each : text) {
        html += each == '<' || each == '&' ? "&#" + std::to_string(each) + ';' : std::string{each};
    }
    return element(tag, html);
}

} // namespace parlor::text

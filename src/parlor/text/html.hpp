/// @file
/// Writing pages that need no script and no other file.
#pragma once

#include <parlor/text/language.hpp>

#include <algorithm>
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

/// The start of a page in a language, up to its title.
inline std::string pageStart(const Language& tr) {
    // An installed catalogue could give anything as its code.
    std::string code = tr.code();
    std::ranges::replace_if(code, [](char each) { return each < 'A' || each == '_'; }, '-');
    return "<!doctype html>\n<html lang=" + code + (tr.rightToLeft() ? " dir=rtl" : "") +
           "><meta charset=utf-8>";
}

} // namespace parlor::text

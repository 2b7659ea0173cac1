#include <parlor/text/language_code.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/language.hpp>

#include <algorithm>

namespace parlor::text {

std::vector<std::string> codesFor(std::string_view wanted,
                                  const std::vector<std::string>& offered) {
    std::string plain(wanted.substr(0, wanted.find_first_of(".@")));
    std::ranges::replace(plain, '-', '_');
    const auto parts = split(plain, '_');
    const auto has = [&parts](std::string_view tag) {
        return std::any_of(parts.begin() + 1, parts.end(),
                           [tag](std::string_view part) { return isWord(part, tag); });
    };
    const bool anyRegion = parts.size() == 1 || has("Hans");
    std::vector<std::string> suited;
    for (const std::string& code : offered) {
        const auto tags = split(code, '_');
        if (!isWord(parts[0], tags[0])) {
            continue;
        }
        if (tags.size() == 1 ? parts.size() == 1 : has(tags[1]) && !has("Hant")) {
            suited.insert(suited.begin(), code);
        } else if (tags.size() == 1 || anyRegion) {
            suited.push_back(code);
        }
    }
    return suited;
}

void requireOffered(std::string_view wanted, const std::vector<std::string>& offered) {
    if (codesFor(wanted, offered).empty()) {
        throw InvalidArgumentException(
            msg("The languages are: {codes}.", {{"codes", joined(offered, ", ")}}));
    }
}

} // namespace parlor::text
